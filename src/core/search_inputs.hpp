// What a problem uses to make inputs for the judge and to shrink them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/problem.hpp"
#include "core/random.hpp"

namespace bokgi {

template <class Input>
struct Generator {
  Shape shape;
  Input (*make)(Random& random);
};

/// Offers a smaller input; true means that it was taken, and offering must stop. Inputs past the contest
/// limits are dropped on the way, so a shrinker need not avoid them.
template <class Input>
using Offer = std::function<bool(Input)>;

/// Calls `cut(first, count)` for runs of a list of `size` items, longest first, until it returns true.
/// Every run is a whole number of `unit` items, and at least `keep` items remain.
template <class Cut>
bool for_each_cut(std::int32_t size, std::int32_t keep, const Cut& cut, std::int32_t unit = 1) {
  for (std::int32_t units = (size - keep) / unit; units > 0; units /= 2) {
    const std::int32_t count = units * unit;
    for (std::int32_t first = size - count;; first = std::max(0, first - count)) {
      if (cut(first, count)) return true;
      if (first == 0) break;
    }
  }
  return false;
}

template <class Item>
std::vector<Item> without(std::vector<Item> list, std::int64_t first, std::int64_t count) {
  list.erase(list.begin() + first, list.begin() + first + count);
  return list;
}

/// A grid of `width` columns with a run of columns removed.
std::vector<std::int32_t> without_columns(const std::vector<std::int32_t>& grid, std::int32_t width,
                                          std::int32_t first, std::int32_t count);

/// Calls `use` with simpler lists until it returns true: all values ranked, shifted or halved together,
/// then runs of them set to `least`. Values below `least` are markers and stay as they are.
bool for_each_simpler(const std::vector<std::int32_t>& values, std::int32_t least,
                      const std::function<bool(std::vector<std::int32_t>)>& use);

}  // namespace bokgi
