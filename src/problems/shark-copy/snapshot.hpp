// One step of a run, as plain data for comparing and drawing.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "kit/run.hpp"
#include "problems/shark-copy/routes.hpp"

namespace bokgi::shark_copy {

struct FishCounts {
  Numbers in_cell;  ///< 16, row by row.
  Numbers facing;   ///< 16 × 8, at cell * kHeadings + heading.
  Numbers total;    ///< One number.
};

struct Snapshot {
  FishCounts fish;
  Hazards hazards;
  std::string remembered;                  ///< How many fish "copy" will add.
  std::vector<std::pair<int, int>> swims;  ///< At "swim": each group, and the one that it joined.
  /// At "hunt": every route in tie order, their scores, and the one taken (none if the shark stayed).
  struct {
    std::vector<Route> routes;
    Numbers scores;
    std::optional<std::size_t> taken;
  } hunt;
};

inline State state_of(const Snapshot& snapshot) {
  const Hazards& hazards = snapshot.hazards;
  Numbers scent;
  for (int cell = 0; cell < kCells; ++cell)
    scent.values.push_back((hazards.scented & cell_bit(cell)) != 0 ? 1 : 0);
  const Numbers shark{{hazards.shark / kSide + 1, hazards.shark % kSide + 1}};
  return {snapshot.fish.in_cell,
          {{"headings", snapshot.fish.facing}, {"scent", scent}, {"shark", shark}},
          kSide,
          kSide};
}

template <class Count>
std::string decimal(const Count& count) {
  if constexpr (std::is_integral_v<Count>) {
    return std::to_string(count);
  } else {
    return count.str();
  }
}

template <class Count>
Numbers exactly(const std::vector<Count>& counts) {
  static constexpr std::uint64_t kLargest = INT64_MAX;
  const bool small =
      std::all_of(counts.begin(), counts.end(), [](const Count& count) { return count <= kLargest; });
  Numbers numbers;
  for (const Count& count : counts) {
    if (small) {
      numbers.values.push_back(static_cast<std::int64_t>(count));
    } else {
      numbers.digits.push_back(decimal(count));
    }
  }
  return numbers;
}

// These two stay out of line, which keeps the tuned loop small.
template <class Count>
__attribute__((noinline)) Numbers scores_of(const std::vector<Route>& routes, const School<Count>& prey) {
  std::vector<Count> scores;
  scores.reserve(routes.size());
  for (const Route& route : routes) scores.push_back(route.score(prey));
  return exactly(scores);
}

template <class Count>
__attribute__((noinline)) Snapshot snapshot_of(const School<Count>& fish, const School<Count>& remembered,
                                               const Hazards& hazards) {
  return {{exactly<Count>({fish.in_cell.begin(), fish.in_cell.begin() + kCells}),
           exactly<Count>({fish.groups.begin(), fish.groups.end()}), exactly<Count>({fish.total()})},
          hazards,
          decimal(remembered.total())};
}

}  // namespace bokgi::shark_copy
