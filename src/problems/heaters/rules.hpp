#pragma once

#include "kit/definition.hpp"

namespace bokgi::heaters {

enum Cell { kNothing, kBlowsRight, kBlowsLeft, kBlowsUp, kBlowsDown, kProbe };

inline constexpr int kLastRound = 100;
inline constexpr int kMostWanted = 1000;

struct Wall {
  Compass side() const { return is_on_right != 0 ? Compass::east : Compass::north; }

  Spot cell;
  int is_on_right = 0;
};

struct Input {
  Grid layout;
  int wanted = 0;
  std::vector<Wall> walls;
};

struct Heater {
  Spot at;
  Compass heading = Compass::north;
};

inline std::vector<Heater> heaters_of(const Grid& layout) {
  constexpr Compass kHeadings[] = {Compass::east, Compass::west, Compass::north, Compass::south};
  std::vector<Heater> heaters;
  for (int at = 0; at < layout.size(); ++at) {
    const int cell = layout.cells[at];
    if (cell != kNothing && cell != kProbe)
      heaters.push_back({layout.spot(at), kHeadings[cell - kBlowsRight]});
  }
  return heaters;
}

/// Which steps stay on the grid and cross no wall.
class Plan {
 public:
  Plan(int rows, int columns) : walled_sides_(rows, columns) {}

  bool is_open(Spot from, Compass side) const {
    return walled_sides_.holds(ahead(from, side)) && (walled_sides_[from] & bit_of(side)) == 0;
  }
  void shut(Spot cell, Compass side) {
    walled_sides_[cell] |= bit_of(side);
    walled_sides_[ahead(cell, side)] |= bit_of(turned(side, 2));
  }

 private:
  static int bit_of(Compass side) { return 1 << static_cast<int>(side); }

  Grid walled_sides_;
};

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("R", in.layout.rows, {2, 20});
  const Extent columns = f.size("C", in.layout.columns, {2, 20});
  f.number("K", in.wanted, {1, kMostWanted});
  f.grid("cell", in.layout, rows, columns, {kNothing, kProbe});
  const std::vector<Heater> heaters = f.checks() ? heaters_of(in.layout) : std::vector<Heater>();
  f.promise(!heaters.empty() && in.layout.count(kProbe) > 0, "cell", "needs-both");
  Plan plan(rows.count, columns.count);
  f.records(in.walls, f.length("W", in.walls, {0, in.layout.size()}), [&](Wall& wall) {
    f.position("x", wall.cell.row, rows, 1);
    f.position("y", wall.cell.column, columns, 1);
    f.number("t", wall.is_on_right, {0, 1});
    if (!f.checks()) return;
    f.promise(plan.is_open(wall.cell, wall.side()), "t", "misplaced-wall", wall.cell.row + 1,
              wall.cell.column + 1, wall.is_on_right);
    plan.shut(wall.cell, wall.side());
  });
  for (const Heater& heater : heaters)
    f.promise(plan.is_open(heater.at, heater.heading), "cell", "blocked-heater", heater.at.row + 1,
              heater.at.column + 1);
}

using Pairs = std::vector<std::pair<int, int>>;  ///< Of cells, by their indexes.

/// All that is the same in every round.
struct House {
  const Input* in = nullptr;
  std::vector<Heater> heaters;
  std::vector<Spot> probes;
  Grid wind;  ///< What `blow` adds.
  Pairs neighbours = {};
  std::vector<int> edge = {};
};

struct Air {
  Spot coldest_probe() const {
    return *std::min_element(house->probes.begin(), house->probes.end(),
                             [&](Spot a, Spot b) { return heat[a] < heat[b]; });
  }

  const House* house = nullptr;
  Grid heat;
  int answer = 0;  ///< Once it is known.
};

inline State state_of(const Air& air) {
  return grid_state(air.heat, {{"walls", {{std::ssize(air.house->in->walls)}}}});
}

/// From the first cell to the second. Division rounds towards zero, so either may be the warmer.
inline int flow_between(int first, int second) {
  return (first - second) / 4;
}

struct Rules {
  Rule<bool(const Plan&, Spot, Compass, Compass)> passes_diagonally = [](const Plan& plan, Spot from,
                                                                         Compass aside, Compass forward) {
    return plan.is_open(from, aside) && plan.is_open(ahead(from, aside), forward);
  };
  Rule<void(std::vector<Spot>&, Spot)> reach = [](std::vector<Spot>& front, Spot cell) {
    if (std::find(front.begin(), front.end(), cell) == front.end()) front.push_back(cell);
  };
  Rule<bool(const Plan&, const Grid&, Spot, Compass)> mixes = [](const Plan& plan, const Grid& /*layout*/,
                                                                 Spot cell, Compass side) {
    return plan.is_open(cell, side);
  };
  Rule<void(const Pairs&, const Grid&, Grid&)> mix = [](const Pairs& neighbours, const Grid& before,
                                                        Grid& heat) {
    for (const auto& [first, second] : neighbours) {
      const int flow = flow_between(before.cells[first], before.cells[second]);
      heat.cells[first] -= flow;
      heat.cells[second] += flow;
    }
  };
  Rule<int(bool, bool)> coolings = [](bool in_edge_row, bool in_edge_column) {
    return in_edge_row || in_edge_column ? 1 : 0;
  };
  int cools_above = 0;
  int answer_if_never = kLastRound + 1;
};

inline void add_wind(const Rules& rules, const Plan& plan, Heater heater, Grid& wind) {
  const Compass forward = heater.heading;
  std::vector<Spot> front = {ahead(heater.at, forward)};
  std::vector<Spot> next;
  for (int strength = 5; strength > 0; --strength, front.swap(next), next.clear()) {
    for (const Spot cell : front) {
      wind[cell] += strength;
      if (strength == 1) continue;
      if (plan.is_open(cell, forward)) rules.reach(next, ahead(cell, forward));
      for (const Compass aside : {turned(forward, -1), turned(forward, 1)}) {
        if (rules.passes_diagonally(plan, cell, aside, forward))
          rules.reach(next, ahead(ahead(cell, aside), forward));
      }
    }
  }
}

inline House house_of(const Rules& rules, const Input& in) {
  const Grid& layout = in.layout;
  Plan plan(layout.rows, layout.columns);
  for (const Wall& wall : in.walls) plan.shut(wall.cell, wall.side());
  House house{&in, heaters_of(layout), layout.all(kProbe), Grid(layout.rows, layout.columns)};
  for (const Heater heater : house.heaters) add_wind(rules, plan, heater, house.wind);
  for (int at = 0; at < layout.size(); ++at) {
    const Spot cell = layout.spot(at);
    for (const Compass side : {Compass::east, Compass::south}) {
      if (rules.mixes(plan, layout, cell, side))
        house.neighbours.emplace_back(at, layout.index(ahead(cell, side)));
    }
    const int times = rules.coolings(cell.row == 0 || cell.row == layout.rows - 1,
                                     cell.column == 0 || cell.column == layout.columns - 1);
    house.edge.insert(house.edge.end(), times, at);
  }
  return house;
}

/// Tells `measured` the coldest probe's temperature after each round.
template <class Measured>
int heat_up(const Rules& rules, const Input& in, Run<Air>& run, const Measured& measured) {
  const House house = house_of(rules, in);
  Air air{&house, Grid(in.layout.rows, in.layout.columns)};
  std::vector<int>& heat = air.heat.cells;
  Grid before;
  run.step("start", air);
  while (air.answer == 0) {
    run.next_round();
    run.count(4 * std::ssize(heat) + 25 * std::ssize(house.heaters));
    std::transform(heat.begin(), heat.end(), house.wind.cells.begin(), heat.begin(), std::plus());
    run.step("blow", air);
    before = air.heat;
    rules.mix(house.neighbours, before, air.heat);
    run.step("mix", air);
    for (const int cell : house.edge) heat[cell] -= heat[cell] > rules.cools_above ? 1 : 0;
    const int coldest = air.heat[air.coldest_probe()];
    measured(coldest);
    if (coldest >= in.wanted) {
      air.answer = static_cast<int>(run.round());
    } else if (run.round() == kLastRound) {
      air.answer = rules.answer_if_never;
    }
    run.step("cool", air);
  }
  return air.answer;
}

inline Outcome play(const Rules& rules, const Input& in, Run<Air>& run) {
  return answer(heat_up(rules, in, run, [](int /*coldest*/) {}));
}

}  // namespace bokgi::heaters
