#pragma once

#include "kit/definition.hpp"

namespace bokgi::rain {

struct Wind {
  /// Directions count clockwise, from 1 for left.
  Compass heading() const { return static_cast<Compass>((direction + 5) % 8); }

  int direction = 1;
  int distance = 0;
};

struct Input {
  Grid water;
  std::vector<Wind> winds;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.water.rows, {2, 50});
  const Extent rounds = f.rounds("M", in.winds, {1, 100});
  f.grid("water", in.water, size, size, {0, 100});
  f.records(in.winds, rounds, [&](Wind& wind) {
    f.number("d", wind.direction, {1, 8});
    f.number("s", wind.distance, {1, 50});
  });
}

/// The cell that lies this many steps away, where the edges are joined.
inline Spot wrapped(const Grid& grid, Spot spot, Compass heading, int steps) {
  const Spot far = ahead(spot, heading, steps % grid.rows);
  return {(far.row + grid.rows) % grid.rows, (far.column + grid.rows) % grid.rows};
}

struct Field {
  Grid water;
  Grid barred;               ///< 1 where no cloud may form.
  std::vector<Spot> clouds;  ///< From `rain` until `form`, the cells that they rained on.
  Wind wind = {};
};

inline State state_of(const Field& field) {
  std::vector<int> cells;
  cells.reserve(field.clouds.size());
  for (const Spot cloud : field.clouds) cells.push_back(field.water.index(cloud));
  std::sort(cells.begin(), cells.end());
  Numbers clouds;
  for (const int cell : cells) {
    const Spot cloud = field.water.spot(cell);
    clouds.values.insert(clouds.values.end(), {cloud.row + 1, cloud.column + 1});
  }
  return grid_state(field.water, {{"clouds", clouds}});
}

inline void move(Field& field) {
  const int size = field.water.rows;
  const Spot shift = wrapped(field.water, {}, field.wind.heading(), field.wind.distance);
  const auto wrap = [=](int place) { return place < size ? place : place - size; };
  for (Spot& cloud : field.clouds) cloud = {wrap(cloud.row + shift.row), wrap(cloud.column + shift.column)};
}

inline int diagonals_with_water(const Grid& water, Spot cell) {
  const auto has_water = [&](int down, int right) {
    const Spot near{cell.row + down, cell.column + right};
    return water.holds(near) && water[near] > 0 ? 1 : 0;
  };
  return has_water(-1, -1) + has_water(-1, 1) + has_water(1, -1) + has_water(1, 1);
}

inline void form(Field& field, int least_water) {
  const int size = field.water.rows;
  field.clouds.clear();
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const Spot cell{row, column};
      if (field.barred[cell] != 0 || field.water[cell] < least_water) continue;
      field.water[cell] -= 2;
      field.clouds.push_back(cell);
    }
  }
}

struct Rules {
  // Wet cells hold water already, so their order does not matter.
  Rule<void(Grid&, std::span<const Spot>)> copy = [](Grid& water, std::span<const Spot> wet) {
    for (const Spot cell : wet) water[cell] += diagonals_with_water(water, cell);
  };
  Rule<void(Grid&)> lift_bars = [](Grid& barred) { std::fill(barred.cells.begin(), barred.cells.end(), 0); };
  Rule<void(Field&)> bar = [](Field& field) {
    for (const Spot wet : field.clouds) field.barred[wet] = 1;
  };
  int least_water_of_a_cloud = 2;
  Rule<bool(const Field&, std::int64_t)> is_over = [](const Field& /*field*/, std::int64_t winds_left) {
    return winds_left == 0;
  };
  Rule<std::int64_t(const Field&)> total = [](const Field& field) { return field.water.sum(); };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Field>& run) {
  const int size = in.water.rows;
  Field field{in.water, Grid(size, size), {{size - 2, 0}, {size - 2, 1}, {size - 1, 0}, {size - 1, 1}}};
  run.step("start", field);
  while (!rules.is_over(field, std::ssize(in.winds) - run.round())) {
    field.wind = in.winds[run.round()];
    run.next_round();
    run.count(field.water.size() + 6 * std::ssize(field.clouds));
    move(field);
    run.step("move", field);

    for (const Spot cloud : field.clouds) ++field.water[cloud];
    run.step("rain", field);

    rules.copy(field.water, field.clouds);
    run.step("copy", field);

    rules.lift_bars(field.barred);
    rules.bar(field);
    form(field, rules.least_water_of_a_cloud);
    run.step("form", field);
  }
  return answer(rules.total(field));
}

}  // namespace bokgi::rain
