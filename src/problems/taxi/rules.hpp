#pragma once

#include "kit/definition.hpp"

namespace bokgi::taxi {

enum Cell { kOpen, kWall, kRider };
inline constexpr int kFailed = -1;
inline constexpr int kMostFuel = 500'000;

struct Rider {
  Spot origin;
  Spot goal;
};

struct Input {
  int fuel = 0;
  Grid map;
  Spot taxi;
  std::vector<Rider> riders;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.map.rows, {2, 20});
  const int cells = size.count * size.count;
  const Extent riders = f.length("M", in.riders, {1, cells});
  f.number("fuel", in.fuel, {1, kMostFuel});
  f.grid("cell", in.map, size, size, {kOpen, kWall});
  const auto open_cell = [&](Spot& spot) {
    f.position("row", spot.row, size, 1);
    f.position("column", spot.column, size, 1);
    f.promise(in.map[spot] == kOpen, "row", "on-wall", spot.row + 1, spot.column + 1);
  };
  open_cell(in.taxi);
  Grid waiting(size.count, size.count);
  f.records(in.riders, riders, [&](Rider& rider) {
    open_cell(rider.origin);
    open_cell(rider.goal);
    f.promise(++waiting[rider.origin] == 1, "row", "origin-twice", rider.origin.row + 1,
              rider.origin.column + 1);
    f.promise(rider.goal != rider.origin, "row", "goes-nowhere", rider.goal.row + 1, rider.goal.column + 1);
  });
}

struct Day {
  /// Finds the riders who are fewest moves away, but at least one.
  void look_around() {
    nearest.clear();
    search([&](Spot spot, int moves) {
      if (board[spot] != kRider) return false;
      nearest.push_back(spot);
      approach = moves;
      return true;
    });
  }
  template <class Suffices>
  void search(const Suffices& suffices) {
    flood.fill(
        board, taxi, [&](Spot spot) { return board[spot] != kWall; }, suffices);
  }

  const Input* in = nullptr;
  Grid board;
  Spot taxi;
  int fuel = 0;
  bool has_failed = false;
  // Of the latest fare.
  std::vector<Spot> nearest = {};  ///< In the order in which the search met them.
  const Rider* rider = nullptr;
  int approach = 0;
  std::optional<int> ride = {};
  Flood flood = {};
};

inline State state_of(const Day& day) {
  Numbers rider;
  if (day.rider != nullptr) rider.values = {day.rider->origin.row + 1, day.rider->origin.column + 1};
  return grid_state(
      day.board,
      {{"taxi", {{day.taxi.row + 1, day.taxi.column + 1}}}, {"fuel", {{day.fuel}}}, {"rider", rider}});
}

struct Rules {
  Rule<void(Day&)> find_nearest = [](Day& day) {
    if (day.board[day.taxi] != kRider) return day.look_around();
    day.nearest = {day.taxi};
    day.approach = 0;
  };
  Rule<Spot(const Day&)> break_tie = [](const Day& day) {
    return *std::min_element(day.nearest.begin(), day.nearest.end(), [](Spot a, Spot b) {
      return std::pair(a.row, a.column) < std::pair(b.row, b.column);
    });
  };
  Rule<int(const Day&)> answer_if_nobody_in_reach = [](const Day& /*day*/) { return kFailed; };
  Rule<std::optional<int>(Day&)> moves_to_goal = [](Day& day) {
    day.search([goal = day.rider->goal](Spot spot, int /*moves*/) { return spot == goal; });
    const int moves = day.flood.distances[day.rider->goal];
    return moves != Flood::kUnreached ? std::optional(moves) : std::nullopt;
  };
  Rule<bool(int, int)> affords_ride = [](int fuel, int moves) { return moves <= fuel; };
  Rule<int(int, int)> refund = [](int /*approach*/, int ride) { return 2 * ride; };

  // Each returns whether the day goes on.
  bool choose(Day& day) const {
    find_nearest(day);
    if (day.nearest.empty()) return false;
    const Spot origin = break_tie(day);
    day.rider = &*std::find_if(day.in->riders.begin(), day.in->riders.end(),
                               [&](const Rider& rider) { return rider.origin == origin; });
    return true;
  }
  static bool fetch(Day& day) {
    if (day.approach > day.fuel) return false;
    day.fuel -= day.approach;
    day.taxi = day.rider->origin;
    day.board[day.taxi] = kOpen;
    return true;
  }
  bool carry(Day& day) const {
    day.ride = moves_to_goal(day);
    if (!day.ride || !affords_ride(day.fuel, *day.ride)) return false;
    day.fuel -= *day.ride;
    day.taxi = day.rider->goal;
    return true;
  }
};

inline Outcome play(const Rules& rules, const Input& in, Run<Day>& run) {
  Day day{&in, in.map, in.taxi, in.fuel};
  for (const Rider& rider : in.riders) day.board[rider.origin] = kRider;
  const auto survives = [&](std::string_view step, bool goes_on) {
    day.has_failed = !goes_on;
    run.step(step, day);
    return goes_on;
  };
  run.step("start", day);
  while (run.round() < std::ssize(in.riders)) {
    run.next_round();
    run.count(3 * day.board.size());
    if (!survives("choose", rules.choose(day))) return answer(rules.answer_if_nobody_in_reach(day));
    if (!survives("fetch", Rules::fetch(day)) || !survives("carry", rules.carry(day))) return answer(kFailed);
    day.fuel += rules.refund(day.approach, day.ride.value_or(0));
    day.rider = nullptr;
    run.step("refund", day);
  }
  return answer(day.fuel);
}

}  // namespace bokgi::taxi
