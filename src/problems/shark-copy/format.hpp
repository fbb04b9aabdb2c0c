#pragma once

#include "bokgi/shark_copy.hpp"
#include "kit/format.hpp"

namespace bokgi::shark_copy {

inline constexpr std::uint64_t kMostContestFish = 1'000'000;

inline constexpr Bounds kFishCount{{1, 10}, {1, 1'000'000}};
inline constexpr Bounds kRounds{{1, 100}, {1, 10'000}};
inline constexpr Bounds kRow{1, 4};
inline constexpr Bounds kColumn{1, 4};
inline constexpr Bounds kHeading{1, 8};

/// How many of the input's rounds end with at most kMostContestFish fish.
std::int32_t legal_rounds(const Input& input);

inline void format(Format& f, Input& input) {
  const auto describe_cell = [&](Cell& cell) {
    f.number("row", cell.row, kRow);
    f.number("column", cell.column, kColumn);
  };
  const Extent fish_count = f.length("M", input.fish, kFishCount);
  f.rounds("S", input.rounds, kRounds);
  f.records(input.fish, fish_count, [&](Fish& fish) {
    describe_cell(fish.cell);
    f.number("heading", fish.heading, kHeading);
  });
  describe_cell(input.shark);
  if (!f.checks_contest()) return;
  const std::int32_t legal = legal_rounds(input);
  f.promise(legal == input.rounds, "S", "too-many-fish", legal + 1);
}

}  // namespace bokgi::shark_copy
