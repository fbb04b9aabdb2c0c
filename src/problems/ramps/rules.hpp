#pragma once

#include "kit/definition.hpp"

namespace bokgi::ramps {

struct Input {
  Grid heights;
  int ramp_length = 0;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.heights.rows, {2, 100});
  f.number("L", in.ramp_length, {1, size.count});
  f.grid("height", in.heights, size, size, {1, 10});
}

/// A row or a column, whose cells count from 0.
struct Road {
  Spot operator[](int cell) const { return way == Compass::east ? Spot{number, cell} : Spot{cell, number}; }

  Compass way = Compass::east;
  int number = 0;
};

struct Ramp {
  int first = 0;
  int last = 0;
  bool climbs = false;
};

enum class Obstacle { none, cliff, edge, uneven, taken };

struct Walk {
  int size() const { return in->heights.rows; }
  int height(int cell) const { return in->heights[road[cell]]; }
  int rise() const { return height(at + 1) - height(at); }

  const Input* in = nullptr;
  Grid covered;  ///< 1 under a ramp.
  Road road;
  int at = 0;
  std::vector<Ramp> laid;
  Ramp needed;  ///< The latest, whether it fitted or not.
  Obstacle obstacle = Obstacle::none;
  int passable = 0;
};

inline State state_of(const Walk& walk) {
  Numbers ramps;
  for (int cell = 0; cell < walk.size(); ++cell) ramps.values.push_back(walk.covered[walk.road[cell]]);
  return grid_state(walk.in->heights,
                    {{"ramps", ramps}, {"reached", {{walk.at + 1}}}, {"passable", {{walk.passable}}}});
}

struct Rules {
  std::vector<Compass> ways = {Compass::east, Compass::south};
  int highest_step = 1;
  /// It lies on the lower side, and touches the step.
  Rule<Ramp(const Walk&)> ramp_for = [](const Walk& walk) {
    const int length = walk.in->ramp_length;
    return walk.rise() > 0 ? Ramp{walk.at - length + 1, walk.at, true}
                           : Ramp{walk.at + 1, walk.at + length, false};
  };
  Rule<Obstacle(const Walk&, Ramp)> obstacle_to = [](const Walk& walk, Ramp ramp) {
    if (ramp.first < 0 || ramp.last >= walk.size()) return Obstacle::edge;
    Obstacle found = Obstacle::none;
    for (int cell = ramp.first; cell <= ramp.last; ++cell) {
      if (walk.height(cell) != walk.height(ramp.first)) return Obstacle::uneven;
      if (walk.covered[walk.road[cell]] != 0) found = Obstacle::taken;
    }
    return found;
  };
  Rule<void(Walk&)> take_up_ramps = [](Walk& walk) {
    for (int cell = 0; cell < walk.size(); ++cell) walk.covered[walk.road[cell]] = 0;
  };
};

/// Goes as far as it can, and returns what stops it.
inline Obstacle follow(const Rules& rules, Walk& walk) {
  walk.laid.clear();
  for (walk.at = 0; walk.at + 1 < walk.size(); ++walk.at) {
    if (walk.rise() == 0) continue;
    if (std::abs(walk.rise()) > rules.highest_step) return Obstacle::cliff;
    const Ramp ramp = walk.needed = rules.ramp_for(walk);
    if (const Obstacle obstacle = rules.obstacle_to(walk, ramp); obstacle != Obstacle::none) return obstacle;
    for (int cell = ramp.first; cell <= ramp.last; ++cell) walk.covered[walk.road[cell]] = 1;
    walk.laid.push_back(ramp);
  }
  return Obstacle::none;
}

inline Outcome play(const Rules& rules, const Input& in, Run<Walk>& run) {
  Walk walk{&in, Grid(in.heights.rows, in.heights.columns)};
  run.step("start", walk);
  for (const Compass way : rules.ways) {
    for (int number = 0; number < walk.size(); ++number) {
      run.next_round();
      walk.road = {way, number};
      walk.obstacle = follow(rules, walk);
      run.count(walk.size());
      run.step("walk", walk);
      if (walk.obstacle == Obstacle::none) {
        ++walk.passable;
        run.step("count", walk);
      }
      rules.take_up_ramps(walk);
    }
  }
  return answer(walk.passable);
}

}  // namespace bokgi::ramps
