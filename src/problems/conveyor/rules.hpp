#pragma once

#include "kit/definition.hpp"

namespace bokgi::conveyor {

struct Input {
  int length = 0;
  int limit = 0;
  std::vector<int> durabilities;
};

inline void format(Format& f, Input& in) {
  f.size("N", in.length, {2, 100});
  f.number("K", in.limit, {1, 2 * std::int64_t{in.length}});
  f.grid("A", in.durabilities, {1}, {2 * in.length}, {1, 1'000});
}

/// Positions count from 0, the entry.
struct Belt {
  int size() const { return 2 * length; }
  int exit() const { return length - 1; }
  int cell_at(int position) const { return first + position - (first + position < size() ? 0 : size()); }
  int durability(int position) const { return cells[cell_at(position)]; }
  void wear(int position) { worn += --cells[cell_at(position)] == 0 ? 1 : 0; }
  void carry() {
    first = (first == 0 ? size() : first) - 1;
    for (int& position : robots) ++position;
  }
  void unload() {
    if (!robots.empty() && robots.front() == exit()) robots.erase(robots.begin());
  }

  int length = 0;
  int limit = 0;
  std::vector<int> cells;        ///< They stay in place here, and `first` moves instead.
  int first = 0;                 ///< The cell at the entry.
  int worn = 0;                  ///< How many cells have durability 0.
  std::vector<int> robots = {};  ///< Their positions, oldest first.
};

inline State state_of(const Belt& belt) {
  std::vector<int> durabilities = belt.cells;
  std::rotate(durabilities.begin(), durabilities.begin() + belt.first, durabilities.end());
  Numbers robots;
  for (const int position : belt.robots) robots.values.push_back(position + 1);
  return row_state(durabilities, {{"robots", robots}});
}

inline void load(Belt& belt) {
  if (belt.durability(0) == 0) return;
  belt.robots.push_back(0);
  belt.wear(0);
}

struct Rules {
  Rule<void(Belt&)> turn = [](Belt& belt) {
    belt.carry();
    belt.unload();
  };
  Rule<bool(const Belt&, int)> may_walk = [](const Belt& belt, int robot) {
    const int next = belt.robots[robot] + 1;
    const bool is_taken = robot > 0 && belt.robots[robot - 1] == next;
    return next <= belt.exit() && !is_taken && belt.durability(next) > 0;
  };
  Rule<void(Belt&, int&)> step_on = [](Belt& belt, int& position) { belt.wear(++position); };
  Rule<void(const Rules&, Belt&)> walk = [](const Rules& rules, Belt& belt) {
    for (int robot = 0; robot < std::ssize(belt.robots); ++robot) {
      if (rules.may_walk(belt, robot)) rules.step_on(belt, belt.robots[robot]);
    }
    belt.unload();
  };
  Rule<void(const Rules&, Belt&, Run<Belt>&)> round = [](const Rules& rules, Belt& belt, Run<Belt>& run) {
    rules.turn(belt);
    run.step("turn", belt);
    rules.walk(rules, belt);
    run.step("walk", belt);
    load(belt);
    run.step("load", belt);
  };
  Rule<int(const Belt&)> count_worn = [](const Belt& belt) { return belt.worn; };
  Rule<bool(int, int)> stops = [](int worn, int limit) { return worn >= limit; };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Belt>& run) {
  Belt belt{in.length, in.limit, in.durabilities};
  run.step("start", belt);
  do {
    // Only a mistake gets this far, and no count can change any more.
    if (belt.worn == belt.size()) throw NoAnswer{Outcome::Kind::hang};
    run.next_round();
    rules.round(rules, belt, run);
  } while (!rules.stops(rules.count_worn(belt), in.limit));
  run.count(in.length * run.round());
  return answer(run.round());
}

}  // namespace bokgi::conveyor
