// One step of a run, as plain data for comparing and drawing.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/recorder.hpp"
#include "problems/shark-copy/routes.hpp"

namespace bokgi::shark_copy {

struct FishCounts {
  Numbers in_cell;  ///< 16, row by row.
  Numbers facing;   ///< 16 × 8, at cell * kHeadings + heading.
  Numbers total;    ///< One number.
};

struct Sea {
  FishCounts fish;
  Hazards hazards;
};

struct Snapshot {
  std::int64_t round = 0;
  std::string_view step;
  Sea before;  ///< Empty at "start".
  Sea after;
  FishCounts remembered;  ///< From "cast" on: the fish that "copy" will add.
  /// At "swim": where the fish of each cell and heading went, as the same kind of index; -1 if nowhere.
  std::array<std::int16_t, kCells * kHeadings> swam_to{};
  // At "hunt": every route in tie order, their scores, and the one taken (none if the shark stayed).
  std::vector<Route> routes;
  Numbers scores;
  std::optional<std::size_t> taken;
};

State state_of(const Snapshot& snapshot);
Scene draw(const Snapshot& snapshot);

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

template <class Count>
FishCounts counts_of(const School<Count>& school) {
  return {exactly<Count>({school.in_cell.begin(), school.in_cell.begin() + kCells}),
          exactly<Count>({school.groups.begin(), school.groups.end()}), exactly<Count>({school.total()})};
}

// These two stay out of line, which keeps the tuned loop small.
template <class Count>
__attribute__((noinline)) void note_routes(Snapshot& snapshot, const std::vector<Route>& routes,
                                           const School<Count>& prey, std::optional<std::size_t> taken) {
  std::vector<Count> scores;
  scores.reserve(routes.size());
  for (const Route& route : routes) scores.push_back(route.score(prey));
  snapshot.routes = routes;
  snapshot.scores = exactly(scores);
  snapshot.taken = taken;
}

template <class Count>
__attribute__((noinline)) void show(Recorder<Snapshot>& recorder, std::int64_t round, std::string_view step,
                                    const School<Count>& live, const School<Count>& remembered,
                                    const Hazards& hazards) {
  Snapshot& snapshot = recorder.snapshot;
  snapshot.before = std::exchange(snapshot.after, {counts_of(live), hazards});
  if (step != "copy") snapshot.remembered = counts_of(remembered);
  recorder.show(round, step);
}

}  // namespace bokgi::shark_copy
