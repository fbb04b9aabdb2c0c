#pragma once

#include "core/simd.hpp"
#include "kit/definition.hpp"

namespace bokgi::firestorm {

constexpr int kHighestLevel = 6;

struct Input {
  int power = 0;
  Grid ice;
  std::vector<int> levels;
};

inline void format(Format& f, Input& in) {
  f.size("N", in.power, {2, kHighestLevel});
  const Extent storms = f.rounds("Q", in.levels, {1, 1'000});
  f.grid("A", in.ice, {1 << in.power}, {1 << in.power}, {0, 100});
  f.grid("L", in.levels, {1}, storms, {0, in.power});
}

using Ice = std::int16_t;

/// Cells melt in runs of this many, which the compiler turns into vector code.
constexpr int kRun = 16;

/// The board lies row by row inside a frame of bare cells, so that no neighbour needs a bounds test.
struct Field {
  explicit Field(const Grid& start) : side(start.rows), ice(index({side + 1, kRun})), spare(ice) {
    for_each_spot([&](Spot spot) { ice[index(spot)] = static_cast<Ice>(start[spot]); });
  }

  int stride() const { return side + 1; }
  int index(Spot spot) const { return (spot.row + 1) * stride() + spot.column; }
  template <class Visit>
  void for_each_spot(const Visit& visit) const {
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) visit(Spot{row, column});
    }
  }
  Grid grid() const {
    Grid board(side, side);
    for_each_spot([&](Spot spot) { board[spot] = ice[index(spot)]; });
    return board;
  }

  int side;
  std::vector<Ice> ice;
  std::vector<Ice> spare;  ///< What a step writes to.
  int level = 0;
  const std::vector<std::uint16_t>* origins = nullptr;  ///< Of each cell, in this level's turn.
  std::optional<int> largest_lump;                      ///< At the end.
};

inline State state_of(const Field& field) {
  return grid_state(field.grid());
}

inline bool is_exposed(const Ice* cell, int stride) {
  return static_cast<Ice>((cell[-stride] > 0) + (cell[-1] > 0) + (cell[1] > 0) + (cell[stride] > 0)) < 3;
}

/// The cells of the largest lump, or of the first of several.
inline std::vector<Spot> largest_lump_of(Grid ice) {
  std::vector<Spot> largest;
  Flood flood;
  for (int at = 0; at < ice.size(); ++at) {
    if (ice.cells[at] <= 0) continue;
    flood.fill(ice, ice.spot(at), [&](Spot spot) { return ice[spot] > 0; });
    for (const Spot spot : flood.reached) ice[spot] = 0;
    if (flood.reached.size() > largest.size()) largest = flood.reached;
  }
  return largest;
}

struct Rules {
  /// Within a square.
  Rule<Spot(Spot, int)> destination = [](Spot from, int side) {
    return Spot{from.column, side - 1 - from.row};
  };
  Ice least_ice = 0;
  Rule<void(Field&, Ice)> melt = [](Field& field, Ice least) {
    const Ice* const ice = field.ice.data();
    Ice* const melted = field.spare.data();
    vectorised([=, stride = field.stride(), end = field.index({field.side, 0})]() BOKGI_KERNEL {
      for (int first = stride; first < end; first += kRun) {
        const Ice* const cells = ice + first;
        std::array<Ice, kRun> run;
        for (int at = 0; at < kRun; ++at)
          run[at] = cells[at] - ((cells[at] > least) & is_exposed(cells + at, stride));
        std::memcpy(melted + first, run.data(), sizeof run);
      }
    });
    field.ice.swap(field.spare);
  };
  Rule<int(const Grid&)> measure = [](const Grid& ice) {
    return static_cast<int>(largest_lump_of(ice).size());
  };
};

inline std::vector<std::uint16_t> plan_turn(const Rules& rules, const Field& field) {
  std::vector<std::uint16_t> origins(field.ice.size());
  const int side = 1 << field.level;
  field.for_each_spot([&](Spot from) {
    const Spot within{from.row & (side - 1), from.column & (side - 1)};
    const Spot to = rules.destination(within, side);
    origins[field.index({from.row - within.row + to.row, from.column - within.column + to.column})] =
        static_cast<std::uint16_t>(field.index(from));
  });
  return origins;
}

inline void rotate(Field& field) {
  const std::vector<std::uint16_t>& origins = *field.origins;
#pragma GCC unroll 8
  for (std::size_t at = 0; at < origins.size(); ++at) field.spare[at] = field.ice[origins[at]];
  field.ice.swap(field.spare);
}

inline Outcome play(const Rules& rules, const Input& in, Run<Field>& run) {
  Field field(in.ice);
  std::array<std::vector<std::uint16_t>, kHighestLevel + 1> turns;
  run.step("start", field);
  for (const int level : in.levels) {
    run.next_round();
    run.count(2 * in.ice.size());
    field.level = level;
    if (turns[level].empty()) turns[level] = plan_turn(rules, field);
    field.origins = &turns[level];
    if (level > 0) rotate(field);
    run.step("rotate", field);
    rules.melt(field, rules.least_ice);
    if (run.round() == std::ssize(in.levels)) field.largest_lump = rules.measure(field.grid());
    run.step("melt", field);
  }
  return answer_lines(std::array<std::int64_t, 2>{field.grid().sum(), field.largest_lump.value_or(0)});
}

}  // namespace bokgi::firestorm
