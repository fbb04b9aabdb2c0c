#pragma once

#include <bit>

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::lab {

enum Cell { kEmpty, kWall, kVirus };

struct Input {
  Grid map;
};

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("N", in.map.rows, {3, 8});
  const Extent columns = f.size("M", in.map.columns, {3, 8});
  f.grid("cell", in.map, rows, columns, {kEmpty, kVirus});
  f.promise(Range{2, 10}.holds(in.map.count(kVirus)), "cell", "virus-count", in.map.count(kVirus));
  f.promise(in.map.count(kEmpty) >= 3, "cell", "empty-count", in.map.count(kEmpty));
}

/// A bit for each cell of an 8 × 8 board, row by row.
using Cells = std::uint64_t;

constexpr Cells bit_of(Spot spot) {
  return Cells{1} << (8 * spot.row + spot.column);
}

constexpr Cells left_and_right_of(Cells cells) {
  constexpr Cells kFirstColumn = 0x0101010101010101;
  return (cells & ~kFirstColumn) >> 1 | (cells << 1 & ~kFirstColumn);
}

constexpr Cells above_and_below(Cells cells) {
  return cells >> 8 | cells << 8;
}

struct Lab {
  const Grid* map = nullptr;
  Cells empty = 0;
  Cells viruses = 0;  ///< Those of the input.
  Cells built = 0;
  Cells infected = 0;
  Cells front = 0;  ///< The viruses that spread next.
  int score = 0;    ///< Once it is counted.
};

inline State state_of(const Lab& lab) {
  Grid map = *lab.map;
  for (int at = 0; at < map.size(); ++at) {
    if ((lab.infected & bit_of(map.spot(at))) != 0) map.cells[at] = kVirus;
    if ((lab.built & bit_of(map.spot(at))) != 0) map.cells[at] = kWall;
  }
  return grid_state(map, {{"score", {{lab.score}}}});
}

using Visit = std::function<void(Cells walls)>;

struct Rules {
  Rule<Cells(const Lab&)> sites = [](const Lab& lab) { return lab.empty; };
  Rule<void(Cells, const Visit&)> choose = [](Cells free, const Visit& visit) {
    for_each_set(free, 3, visit);
  };
  Rule<void(Lab&, Cells)> build = [](Lab& lab, Cells walls) {
    lab.built = walls;
    lab.empty &= ~walls;
    lab.front = lab.viruses & ~walls;
  };
  Rule<Cells(Cells)> touching = [](Cells cells) { return left_and_right_of(cells) | above_and_below(cells); };
  Rule<int(const Lab&)> count = [](const Lab& lab) { return std::popcount(lab.empty); };
};

/// Calls `show(step, lab)` after each step.
template <class Show>
int score_of(const Rules& rules, Lab lab, Cells walls, const Show& show) {
  rules.build(lab, walls);
  show("build", lab);
  while ((lab.front = rules.touching(lab.front) & lab.empty) != 0) {
    lab.infected |= lab.front;
    lab.empty &= ~lab.front;
    show("spread", lab);
  }
  lab.score = rules.count(lab);
  show("count", lab);
  return lab.score;
}

inline Outcome play(const Rules& rules, const Input& in, Run<Lab>& run) {
  Lab lab{&in.map};
  for (int at = 0; at < in.map.size(); ++at) {
    if (in.map.cells[at] != kWall)
      (in.map.cells[at] == kEmpty ? lab.empty : lab.viruses) |= bit_of(in.map.spot(at));
  }
  run.step("start", lab);
  rules.choose(rules.sites(lab), [&](Cells walls) {
    run.count(in.map.size());
    run.consider(walls, score_of(rules, lab, walls, [](std::string_view /*step*/, const Lab& /*now*/) {}));
  });
  if (!run.best()) return answer(0);
  run.next_round();
  score_of(rules, lab, run.shown(), [&](std::string_view step, const Lab& now) { run.step(step, now); });
  return answer(run.best()->score);
}

}  // namespace bokgi::lab
