#pragma once

#include "kit/definition.hpp"

namespace bokgi::gears {

inline constexpr int kGears = 4;
inline constexpr int kTeeth = 8;
enum Tooth { kTop = 0, kRight = 2, kLeft = 6 };

struct Command {
  int gear = 0;
  int direction = 0;  ///< 1 is clockwise, -1 counter-clockwise.
};

struct Input {
  Grid teeth;  ///< A row for each gear.
  std::vector<Command> commands;
};

inline void format(Format& f, Input& in) {
  f.letters("tooth", in.teeth, {kGears}, {kTeeth}, "01");
  f.records(in.commands, f.rounds("K", in.commands, {1, 100}), [&](Command& command) {
    f.position("g", command.gear, {kGears}, 1);
    f.number("d", command.direction, Bounds(-1, 1).every(2));
  });
}

using Directions = std::array<int, kGears>;  ///< 0 for a gear that stays still.

struct World {
  Grid teeth;
  Command command = {};
  Directions directions = {};
};

inline State state_of(const World& world) {
  return grid_state(world.teeth, {{"directions", {{world.directions.begin(), world.directions.end()}}}});
}

/// Calls `visit(inner, outer)` for each gear, outwards from `start`. False ends that side.
inline void outwards(int start, const std::function<bool(int inner, int outer)>& visit) {
  for (const int side : {-1, 1}) {
    for (int gear = start + side; gear >= 0 && gear < kGears && visit(gear - side, gear);) gear += side;
  }
}

struct Rules {
  Rule<bool(const Grid&, int, int)> grips = [](const Grid& teeth, int left, int right) {
    return teeth[{left, kRight}] != teeth[{right, kLeft}];
  };
  Rule<Directions(const Rules&, const Grid&, Command)> spread = [](const Rules& rules, const Grid& teeth,
                                                                   Command command) {
    Directions directions{};
    directions[command.gear] = command.direction;
    outwards(command.gear, [&](int inner, int outer) {
      if (rules.drives(teeth, inner, outer)) directions[outer] = -directions[inner];
      return directions[outer] != 0;
    });
    return directions;
  };
  Rule<void(Grid&, int, int)> turn = [](Grid& teeth, int gear, int direction) {
    const auto top = teeth.cells.begin() + teeth.index({gear, kTop});
    std::rotate(top, top + (kTeeth - direction) % kTeeth, top + kTeeth);
  };
  std::array<int, kGears> points = {1, 2, 4, 8};

  bool drives(const Grid& teeth, int a, int b) const { return grips(teeth, std::min(a, b), std::max(a, b)); }
  int score(const Grid& teeth) const {
    int total = 0;
    for (int gear = 0; gear < kGears; ++gear) total += teeth[{gear, kTop}] * points[gear];
    return total;
  }
};

inline Outcome play(const Rules& rules, const Input& in, Run<World>& run) {
  World world{in.teeth};
  run.step("start", world);
  for (const Command& command : in.commands) {
    run.next_round();
    run.count(in.teeth.size());
    world.command = command;
    world.directions = rules.spread(rules, world.teeth, command);
    run.step("spread", world);
    for (int gear = 0; gear < kGears; ++gear) rules.turn(world.teeth, gear, world.directions[gear]);
    run.step("turn", world);
  }
  return answer(rules.score(world.teeth));
}

}  // namespace bokgi::gears
