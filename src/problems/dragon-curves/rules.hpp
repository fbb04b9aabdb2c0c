#pragma once

#include "kit/definition.hpp"

namespace bokgi::dragon_curves {

inline constexpr int kLast = 100;  ///< The greatest coordinate.

struct Dragon {
  int x = 0;
  int y = 0;
  int direction = 0;
  int generation = 0;
};

struct Input {
  std::vector<Dragon> dragons;
};

using Directions = std::vector<int>;
using Way = std::vector<Spot>;

struct Box {
  bool holds(Spot point) const {
    return point.row >= first.row && point.row <= last.row && point.column >= first.column &&
           point.column <= last.column;
  }

  void take_in(Spot point) {
    first = {std::min(first.row, point.row), std::min(first.column, point.column)};
    last = {std::max(last.row, point.row), std::max(last.column, point.column)};
  }

  Spot first;
  Spot last = first;
};

inline constexpr Box kBoard = {{0, 0}, {kLast, kLast}};

struct Plane {
  Box window;  ///< The part that is shown.
  Directions directions = {};
  std::vector<Way> curves = {};  ///< The last is the one in hand.
  Grid marks = Grid(kLast + 1, kLast + 1);
  std::vector<Spot> squares = {};  ///< Once they are counted, each by its top left corner.
};

inline State state_of(const Plane& plane) {
  const auto [first, last] = plane.window;
  Grid marks(last.row - first.row + 1, last.column - first.column + 1);
  for (int at = 0; at < marks.size(); ++at)
    marks.cells[at] = plane.marks[{first.row + at / marks.columns, first.column + at % marks.columns}];
  Numbers ends;
  if (!plane.curves.empty()) {
    const Way& way = plane.curves.back();
    ends.values = {way.front().column, way.front().row, way.back().column, way.back().row};
  }
  const Numbers directions = {{plane.directions.begin(), plane.directions.end()}};
  return grid_state(marks,
                    {{"ends", ends}, {"directions", directions}, {"squares", {{std::ssize(plane.squares)}}}});
}

struct Rules {
  std::array<Compass, 4> headings = {Compass::east, Compass::north, Compass::west, Compass::south};
  Rule<Spot(const Dragon&)> start = [](const Dragon& dragon) { return Spot{dragon.y, dragon.x}; };
  Rule<int(const Dragon&)> growths = [](const Dragon& dragon) { return dragon.generation; };
  Rule<Directions(const Directions&)> copy = [](const Directions& list) {
    return Directions(list.rbegin(), list.rend());
  };
  int turn = 1;  ///< What is added to each direction of the copy.
  Rule<void(Grid&, std::span<const Spot>)> mark = [](Grid& marks, std::span<const Spot> way) {
    for (const Spot point : way) {
      if (marks.holds(point)) marks[point] = 1;
    }
  };
  Rule<void(Plane&)> find_squares = [](Plane& plane) {
    const auto has = [&](int x, int y) { return plane.marks[{y, x}] != 0; };
    for (int y = 0; y < kLast; ++y) {
      for (int x = 0; x < kLast; ++x) {
        if (has(x, y) && has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1)) plane.squares.push_back({y, x});
      }
    }
  };
};

/// Makes the curve a generation at a time, and calls `show(step)` after each.
template <class Show>
void unfold(const Rules& rules, const Dragon& dragon, Directions& directions, Way& way, const Show& show) {
  const auto append = [&](int direction) {
    directions.push_back(direction);
    way.push_back(ahead(way.back(), rules.headings[direction]));
  };
  directions.clear();
  way = {rules.start(dragon)};
  append(dragon.direction);
  show("begin");
  for (int left = rules.growths(dragon); left > 0; --left) {
    for (const int direction : rules.copy(directions)) append((direction + rules.turn) % 4);
    // A page has no room for every generation of twenty long curves.
    if (directions.size() <= 64 || left == 1) show("grow");
  }
}

inline Box box_of(const Dragon& dragon) {
  Directions directions;
  Way way;
  unfold(Rules(), dragon, directions, way, [](std::string_view /*step*/) {});
  Box box{way.front()};
  for (const Spot point : way) box.take_in(point);
  return box;
}

/// The right curves and a margin, so that a run with mistakes shows the same points.
inline Box window_of(const Input& in) {
  Box window{{in.dragons[0].y, in.dragons[0].x}};
  for (const Dragon& dragon : in.dragons) {
    const auto [first, last] = box_of(dragon);
    window.take_in({std::max(first.row - 1, 0), std::max(first.column - 1, 0)});
    window.take_in({std::min(last.row + 1, kLast), std::min(last.column + 1, kLast)});
  }
  return window;
}

inline void format(Format& f, Input& in) {
  f.records(in.dragons, f.length("N", in.dragons, {1, 20}), [&](Dragon& dragon) {
    f.number("x", dragon.x, {0, kLast});
    f.number("y", dragon.y, {0, kLast});
    f.number("d", dragon.direction, {0, 3});
    f.number("g", dragon.generation, {0, 10});
    if (!f.checks()) return;
    const Box box = box_of(dragon);
    f.promise(kBoard.holds(box.first) && kBoard.holds(box.last), "g", "leaves-board", dragon.x, dragon.y);
  });
}

inline Outcome play(const Rules& rules, const Input& in, Run<Plane>& run) {
  Plane plane{run.is_observed() ? window_of(in) : kBoard};
  run.step("start", plane);
  for (const Dragon& dragon : in.dragons) {
    run.next_round();
    Way& way = plane.curves.emplace_back();
    unfold(rules, dragon, plane.directions, way, [&](std::string_view step) { run.step(step, plane); });
    rules.mark(plane.marks, way);
    run.count(2 * std::ssize(way));
    run.step("draw", plane);
  }
  rules.find_squares(plane);
  run.count(plane.marks.size());
  run.step("count", plane);
  return answer(std::ssize(plane.squares));
}

}  // namespace bokgi::dragon_curves
