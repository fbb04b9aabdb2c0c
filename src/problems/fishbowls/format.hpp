#pragma once

#include "bokgi/fishbowls.hpp"
#include "kit/format.hpp"

namespace bokgi::fishbowls {

inline constexpr Bounds kBowls = Bounds({4, 100}, {4, 10'000'000}).every(4);
inline constexpr Bounds kTolerance{{0, 10}, {0, 1'000'000'000}};
inline constexpr Bounds kCount{{1, 10'000}, {1, 1'000'000'000}};

inline void format(Format& f, Input& input) {
  const Extent bowls = f.length("N", input.counts, kBowls);
  f.number("K", input.tolerance, kTolerance);
  f.grid("count", input.counts, {1}, bowls, kCount);
}

}  // namespace bokgi::fishbowls
