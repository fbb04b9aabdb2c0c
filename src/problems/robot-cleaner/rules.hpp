#pragma once

#include "kit/definition.hpp"

namespace bokgi::robot_cleaner {

enum Cell { kDirty, kWall, kClean };

struct Input {
  Grid map;
  Spot start;
  int direction = 0;  ///< Quarters clockwise from north.
};

inline bool is_on_border(const Grid& map, Spot spot) {
  return spot.row == 0 || spot.row == map.rows - 1 || spot.column == 0 || spot.column == map.columns - 1;
}

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("N", in.map.rows, {3, 50});
  const Extent columns = f.size("M", in.map.columns, {3, 50});
  f.end_line();
  f.position("r", in.start.row, rows, 0);
  f.position("c", in.start.column, columns, 0);
  f.number("d", in.direction, {0, 3});
  f.grid("cell", in.map, rows, columns, {kDirty, kWall});
  if (!f.checks()) return;
  for (const Spot floor : in.map.all(kDirty))
    f.promise(!is_on_border(in.map, floor), "cell", "open-border", floor.row, floor.column);
  f.promise(in.map[in.start] == kDirty, "cell", "start-on-wall", in.start.row, in.start.column);
}

struct Room {
  Spot front() const { return ahead(robot, heading); }
  Spot behind() const { return ahead(robot, heading, -1); }
  bool sees_dirt() const {
    return std::any_of(kSides.begin(), kSides.end(),
                       [&](Compass side) { return map[ahead(robot, side)] == kDirty; });
  }

  Grid map;
  Spot robot;
  Compass heading = Compass::north;
  int cleaned = 0;
};

inline State state_of(const Room& room) {
  return grid_state(room.map,
                    {{"robot", {{room.robot.row, room.robot.column, static_cast<int>(room.heading) / 2}}},
                     {"cleaned", {{room.cleaned}}}});
}

struct Rules {
  int quarters_of_a_turn = -1;
  Rule<void(const Rules&, Room&)> face_dirt = [](const Rules& rules, Room& room) {
    do {
      room.heading = turned(room.heading, rules.quarters_of_a_turn);
    } while (room.map[room.front()] != kDirty);
  };
  Rule<bool(const Room&)> may_back = [](const Room& room) { return room.map[room.behind()] != kWall; };
  Rule<void(Room&, Run<Room>&)> back = [](Room& room, Run<Room>& run) {
    room.robot = room.behind();
    run.step("back", room);
  };
  /// Returns whether the robot goes on.
  Rule<bool(const Rules&, Room&, Run<Room>&)> move = [](const Rules& rules, Room& room, Run<Room>& run) {
    if (room.sees_dirt()) {
      rules.face_dirt(rules, room);
      run.step("turn", room);
      room.robot = room.front();
      run.step("advance", room);
    } else if (rules.may_back(room)) {
      rules.back(room, run);
    } else {
      run.step("stop", room);
      return false;
    }
    return true;
  };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Room>& run) {
  Room room{in.map, in.start, turned(Compass::north, in.direction)};
  run.step("start", room);
  do {
    run.next_round();
    if (room.map[room.robot] == kDirty) {
      room.map[room.robot] = kClean;
      ++room.cleaned;
      run.step("clean", room);
    }
  } while (rules.move(rules, room, run));
  run.count(room.map.size() + 6 * run.round());
  return answer(room.cleaned);
}

}  // namespace bokgi::robot_cleaner
