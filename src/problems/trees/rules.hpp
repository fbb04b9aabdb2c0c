#pragma once

#include "kit/definition.hpp"

namespace bokgi::trees {

struct Planted {
  Spot at;
  int age = 0;
};

struct Input {
  int years = 0;
  Grid supply;
  std::vector<Planted> trees;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.supply.rows, {1, 10});
  const Extent trees = f.length("M", in.trees, {1, std::int64_t{size.count} * size.count});
  f.rounds("K", in.years, {1, 1'000});
  f.grid("A", in.supply, size, size, {1, 100});
  Grid taken(size.count, size.count);
  f.records(in.trees, trees, [&](Planted& tree) {
    f.position("r", tree.at.row, size, 1);
    f.position("c", tree.at.column, size, 1);
    f.promise_own_cell(taken, tree.at, "r");
    f.number("age", tree.age, {1, 10});
  });
}

/// The trees of one age in one cell.
struct Cohort {
  int age = 0;
  std::int64_t count = 0;
};

struct Plot {
  std::int64_t food = 0;
  std::int64_t supply = 0;
  std::vector<Cohort> trees;  ///< Youngest first.
  std::vector<Cohort> dead;   ///< Until they rot.
};

struct Field {
  const Grid* map = nullptr;
  std::vector<Plot> plots;  ///< Row by row.
};

inline std::int64_t count_of(const std::vector<Cohort>& cohorts) {
  std::int64_t count = 0;
  for (const Cohort& cohort : cohorts) count += cohort.count;
  return count;
}

inline std::int64_t living(const Field& field) {
  std::int64_t count = 0;
  for (const Plot& plot : field.plots) count += count_of(plot.trees);
  return count;
}

inline State state_of(const Field& field) {
  Numbers food;
  Numbers trees;
  for (int at = 0; at < field.map->size(); ++at) {
    const Spot spot = field.map->spot(at);
    food.values.push_back(field.plots[at].food);
    for (const Cohort& cohort : field.plots[at].trees)
      trees.values.insert(trees.values.end(), {spot.row + 1, spot.column + 1, cohort.age, cohort.count});
  }
  return {food, {{"trees", trees}}, field.map->rows, field.map->columns};
}

struct Rules {
  Rule<Field(const Input&)> set_up = [](const Input& in) {
    Field field{&in.supply};
    for (const int supply : in.supply.cells) field.plots.push_back({.food = 5, .supply = supply});
    for (const Planted& tree : in.trees) field.plots[in.supply.index(tree.at)].trees = {{tree.age, 1}};
    return field;
  };
  Rule<void(Plot&)> feed = [](Plot& plot) {
    std::size_t kept = 0;
    for (const auto [age, count] : plot.trees) {
      const std::int64_t fed = plot.food >= age * count ? count : plot.food < age ? 0 : plot.food / age;
      plot.food -= fed * age;
      if (fed > 0) plot.trees[kept++] = {age + 1, fed};
      if (fed < count) plot.dead.push_back({age, count - fed});
    }
    plot.trees.resize(kept);
  };
  Rule<std::int64_t(const std::vector<Cohort>&)> food_from = [](const std::vector<Cohort>& dead) {
    std::int64_t food = 0;
    for (const Cohort& cohort : dead) food += cohort.age / 2 * cohort.count;
    return food;
  };
  Rule<void(Plot&, std::int64_t)> rot = [](Plot& plot, std::int64_t food) { plot.food += food; };
  Rule<std::int64_t(const Plot&)> parents = [](const Plot& plot) {
    std::int64_t parents_here = 0;
    for (const Cohort& cohort : plot.trees) parents_here += cohort.age % 5 == 0 ? cohort.count : 0;
    return parents_here;
  };
};

inline void seed_around(Field& field, Spot spot, std::int64_t parents) {
  for (int way = 0; way < 8; ++way) {
    const Spot near = ahead(spot, static_cast<Compass>(way));
    if (!field.map->holds(near)) continue;
    std::vector<Cohort>& trees = field.plots[field.map->index(near)].trees;
    if (trees.empty() || trees.front().age != 1) trees.insert(trees.begin(), {1, 0});
    trees.front().count += parents;
  }
}

inline Outcome play(const Rules& rules, const Input& in, Run<Field>& run) {
  Field field = rules.set_up(in);
  run.step("start", field);
  while (run.round() < in.years) {
    run.next_round();
    run.count(in.supply.size() + living(field));
    for (Plot& plot : field.plots) rules.feed(plot);
    run.step("feed", field);
    for (Plot& plot : field.plots) {
      if (!plot.dead.empty()) rules.rot(plot, rules.food_from(plot.dead));
      plot.dead.clear();
    }
    run.step("rot", field);
    for (int at = 0; at < in.supply.size(); ++at) {
      if (const std::int64_t parents = rules.parents(field.plots[at]); parents > 0)
        seed_around(field, in.supply.spot(at), parents);
    }
    run.step("seed", field);
    for (Plot& plot : field.plots) plot.food += plot.supply;
    run.step("refill", field);
  }
  return answer(living(field));
}

}  // namespace bokgi::trees
