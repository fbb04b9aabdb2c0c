// The wind's two loops, planned once as straight legs.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "problems/dust/room.hpp"

namespace bokgi::dust {

/// Dust at `start` moves to `start + step`, and so on for `moves` cells.
struct Leg {
  std::int32_t start = 0;
  std::int32_t step = 0;
  std::int32_t moves = 0;

  std::int32_t end() const { return start + step * moves; }
};

/// The legs are in the wind's order, and leave out the purifier.
struct Circuit {
  std::int32_t purifier = 0;
  std::array<Leg, 4> legs;

  std::int32_t home() const { return purifier; }
  std::int32_t outlet() const { return legs.front().start; }
  std::int32_t inlet() const { return legs.back().end(); }

  /// From the outlet to the inlet.
  template <class Visit>
  void for_each_place(const Visit& visit) const {
    visit(outlet());
    for (const Leg& leg : legs) {
      for (std::int32_t move = 1; move <= leg.moves; ++move) visit(leg.start + leg.step * move);
    }
  }
};

inline Circuit plan_circuit(const Layout& layout, std::int32_t home_row, std::int32_t edge_row) {
  const std::int32_t last = layout.columns - 1;
  const std::array<Spot, 5> corners{
      {{home_row, 0}, {home_row, last}, {edge_row, last}, {edge_row, 0}, {home_row, 0}}};

  Circuit circuit{layout.place(corners.front())};
  for (std::size_t at = 0; at < circuit.legs.size(); ++at) {
    const Spot from = corners[at];
    const Spot to = corners[at + 1];
    const std::int32_t moves = std::abs(to.row - from.row) + std::abs(to.column - from.column);
    circuit.legs[at] = {layout.place(from), (layout.place(to) - layout.place(from)) / moves, moves};
  }
  circuit.legs.front().start += circuit.legs.front().step;
  --circuit.legs.front().moves;
  --circuit.legs.back().moves;
  return circuit;
}

}  // namespace bokgi::dust
