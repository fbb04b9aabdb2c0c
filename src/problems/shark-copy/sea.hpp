// The board and what is on it. Cells are 0..15 row by row; headings are 0..7, clockwise from west.
#pragma once

#include <array>
#include <cstdint>

#include "bokgi/shark_copy.hpp"
#include "core/simd.hpp"

namespace bokgi::shark_copy {

constexpr int kSide = 4;
constexpr int kCells = kSide * kSide;
constexpr int kHeadings = 8;
constexpr int kOffBoard = kCells;

enum Heading : std::uint8_t { kWest = 0, kNorth = 2, kEast = 4, kSouth = 6 };

/// One bit per cell.
using CellSet = std::uint32_t;
constexpr CellSet kAllCells = (1U << kCells) - 1;

constexpr CellSet cell_bit(int cell) {
  return 1U << cell;
}

constexpr int cell_index(Cell cell) {
  return (cell.row - 1) * kSide + cell.column - 1;
}

/// kNeighbour[cell][heading], or kOffBoard.
inline constexpr auto kNeighbour = [] {
  constexpr int kRowStep[kHeadings] = {0, -1, -1, -1, 0, 1, 1, 1};
  constexpr int kColumnStep[kHeadings] = {-1, -1, 0, 1, 1, 1, 0, -1};
  std::array<std::array<std::uint8_t, kHeadings>, kCells> table{};
  for (int cell = 0; cell < kCells; ++cell) {
    for (int heading = 0; heading < kHeadings; ++heading) {
      const int row = cell / kSide + kRowStep[heading];
      const int column = cell % kSide + kColumnStep[heading];
      const bool on_board = row >= 0 && row < kSide && column >= 0 && column < kSide;
      table[cell][heading] = static_cast<std::uint8_t>(on_board ? row * kSide + column : kOffBoard);
    }
  }
  return table;
}();

/// One counter per cell and heading.
template <class Count>
struct School {
  void add(int cell, int heading, const Count& fish) {
    facing[cell][heading] += fish;
    in_cell[cell] += fish;
  }

  void clear(CellSet cells) {
    for_each_bit(cells, [&](int cell) {
      facing[cell].fill(0);
      in_cell[cell] = 0;
    });
  }

  /// Moves all of `other`'s fish here.
  void absorb(School& other) {
    for (int cell = 0; cell < kCells; ++cell) {
      for (int heading = 0; heading < kHeadings; ++heading) {
        facing[cell][heading] += other.facing[cell][heading];
        other.facing[cell][heading] = 0;
      }
      in_cell[cell] += other.in_cell[cell];
      other.in_cell[cell] = 0;
    }
  }

  Count total() const {
    Count sum = 0;
    for (int cell = 0; cell < kCells; ++cell) sum += in_cell[cell];
    return sum;
  }

  CellSet occupied() const {
    CellSet cells = 0;
    for (int cell = 0; cell < kCells; ++cell) cells |= in_cell[cell] != 0 ? cell_bit(cell) : 0;
    return cells;
  }

  std::array<std::array<Count, kHeadings>, kCells> facing{};
  std::array<Count, kCells + 1> in_cell{};  ///< in_cell[kOffBoard] stays 0, to pad lists of cells with.
};

/// Everything but the fish.
struct Hazards {
  int shark = 0;
  CellSet scented = 0;
  std::array<std::int32_t, kCells> scent_round{};  ///< Meaningful for scented cells.
};

}  // namespace bokgi::shark_copy
