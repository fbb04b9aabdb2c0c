#pragma once

#include "kit/definition.hpp"

namespace bokgi::tornado {

struct Input {
  Spot centre() const { return {sand.rows / 2, sand.rows / 2}; }

  Grid sand;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.sand.rows, Bounds(3, 499).every(2));
  f.grid("sand", in.sand, size, size, {0, 1'000});
  f.promise(in.sand[in.centre()] == 0, "sand", "centre-not-zero", in.sand[in.centre()]);
}

struct Leg {
  Compass heading = Compass::west;
  int length = 0;
};

/// Measured from the cell that is scattered.
struct Share {
  int ahead = 0;
  int aside = 0;
  int percent = 0;
};

inline constexpr std::array<Share, 9> kShares = {{{-1, -1, 1},
                                                  {-1, 1, 1},
                                                  {0, -2, 2},
                                                  {0, 2, 2},
                                                  {0, -1, 7},
                                                  {0, 1, 7},
                                                  {1, -1, 10},
                                                  {1, 1, 10},
                                                  {2, 0, 5}}};

struct Parcel {
  Spot to;
  int amount = 0;
};

/// One for each share, and last the rest.
using Parcels = std::array<Parcel, kShares.size() + 1>;

inline Grid square_of(const Grid& grid, Spot corner, int side) {
  Grid square(side, side);
  for (int row = 0; row < side; ++row) {
    std::copy_n(grid.cells.begin() + grid.index({corner.row + row, corner.column}), side,
                square.cells.begin() + square.index({row, 0}));
  }
  return square;
}

struct Desert {
  /// What a frame keeps. A large grid has too many moves to copy it for each, and too many cells to read.
  Desert in_view() const {
    constexpr int kWidestWhole = 21;
    constexpr int kWindow = 7;
    const int side = sand.rows <= kWidestWhole ? sand.rows : kWindow;
    const auto first = [&](int middle) { return std::clamp(middle - side / 2, 0, sand.rows - side); };
    const Spot window{first(tornado.row), first(tornado.column)};
    return {square_of(sand, window, side), way, tornado, heading, lost, parcels, window};
  }

  Grid sand;
  std::span<const Leg> way;
  Spot tornado;
  Compass heading = Compass::west;
  std::int64_t lost = 0;
  Parcels parcels = {};  ///< Of the latest scatter.
  Spot corner = {};      ///< Where `sand` begins on the whole grid.
};

inline State state_of(const Desert& desert) {
  return grid_state(desert.sand, {{"tornado", {{desert.tornado.row + 1, desert.tornado.column + 1}}},
                                  {"lost", {{desert.lost}}}});
}

inline void share_out(int sand, Spot cell, Compass heading, Parcels& parcels) {
  const Spot step = ahead({}, heading);
  const auto place = [&](int ahead, int aside) {
    return Spot{cell.row + ahead * step.row + aside * step.column,
                cell.column + ahead * step.column + aside * step.row};
  };
  int rest = sand;
#pragma GCC unroll 9
  for (std::size_t at = 0; at < kShares.size(); ++at) {
    parcels[at] = {place(kShares[at].ahead, kShares[at].aside), sand * kShares[at].percent / 100};
    rest -= parcels[at].amount;
  }
  parcels.back() = {place(1, 0), rest};
}

/// Returns how much is lost.
inline int drop(Grid& sand, Parcels& parcels) {
  int lost = 0;
#pragma GCC unroll 10
  for (const Parcel parcel : parcels) (sand.holds(parcel.to) ? sand[parcel.to] : lost) += parcel.amount;
  return lost;
}

struct Rules {
  Rule<std::vector<Leg>(int)> way = [](int side) {
    std::vector<Leg> legs(2 * side - 1);
    for (int at = 0; at < std::ssize(legs); ++at)
      legs[at] = {turned(Compass::west, -at), std::min(at / 2 + 1, side - 1)};
    return legs;
  };
  Rule<void(int, Spot, Compass, Parcels&)> split = share_out;
  Rule<int(Grid&, Parcels&)> land = drop;
};

inline Outcome play(const Rules& rules, const Input& in, Run<Desert>& run) {
  const std::vector<Leg> way = rules.way(in.sand.rows);
  Desert desert{in.sand, way, in.centre()};
  const auto view = [&] { return desert.in_view(); };
  run.step("start", view);
  for (const Leg leg : way) {
    desert.heading = leg.heading;
    for (int left = leg.length; left > 0; --left) {
      run.next_round();
      const Spot cell = desert.tornado = ahead(desert.tornado, leg.heading);
      run.step("move", view);

      rules.split(std::exchange(desert.sand[cell], 0), cell, leg.heading, desert.parcels);
      desert.lost += rules.land(desert.sand, desert.parcels);
      run.step("scatter", view);
    }
  }
  run.count(std::ssize(desert.parcels) * run.round());
  return answer(desert.lost);
}

}  // namespace bokgi::tornado
