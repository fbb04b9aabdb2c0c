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

/// The same by heading first, as cell sets; off the board is the empty set.
inline constexpr auto kNeighbourBit = [] {
  std::array<std::array<std::uint16_t, kCells>, kHeadings> table{};
  for (int cell = 0; cell < kCells; ++cell) {
    for (int heading = 0; heading < kHeadings; ++heading) {
      table[heading][cell] = static_cast<std::uint16_t>(cell_bit(kNeighbour[cell][heading]) & kAllCells);
    }
  }
  return table;
}();

/// For each cell, a bit for each heading that leads to one of the `open` cells.
BOKGI_KERNEL inline std::array<std::uint16_t, kCells> open_headings(std::uint16_t open) {
  std::array<std::uint16_t, kCells> headings{};
#pragma GCC unroll 1
  for (int cell = 0; cell < kCells; ++cell) {
    std::uint16_t bits = 0;
#pragma GCC unroll 8
    for (int heading = 0; heading < kHeadings; ++heading) {
      const auto neighbour = static_cast<std::uint16_t>(kNeighbourBit[heading][cell] & open);
      bits |= static_cast<std::uint16_t>(neighbour == 0 ? 0 : 0xFFFF) & (1U << heading);
    }
    headings[cell] = bits;
  }
  return headings;
}

template <class Test>
BOKGI_KERNEL inline CellSet cells_where(const Test& test) {
  std::uint8_t passes[kCells];
#pragma GCC unroll 1
  for (int cell = 0; cell < kCells; ++cell) passes[cell] = flag(test(cell));
  return static_cast<CellSet>(pack_flags<kCells>(passes));
}

// A group is the fish that share a cell and a heading.
constexpr int kGroups = kCells * kHeadings;

constexpr int group_of(int cell, int heading) {
  return cell * kHeadings + heading;
}

constexpr int cell_of(int group) {
  return static_cast<int>(static_cast<unsigned>(group) / kHeadings);
}

constexpr int heading_of(int group) {
  return group & (kHeadings - 1);
}

template <class Count>
struct School {
  /// Brings `in_cell` up to date with `groups`.
  void count_cells() {
    for (int cell = 0; cell < kCells; ++cell) {
      Count sum = 0;
      for (int heading = 0; heading < kHeadings; ++heading) sum += groups[group_of(cell, heading)];
      in_cell[cell] = sum;
    }
  }

  void clear(CellSet cells) {
    for_each_bit(cells, [&](int cell) {
      for (int heading = 0; heading < kHeadings; ++heading) groups[group_of(cell, heading)] = 0;
      in_cell[cell] = 0;
    });
  }

  /// Moves all of `other`'s fish here.
  void absorb(School& other) {
    for (int group = 0; group < kGroups; ++group) {
      groups[group] += other.groups[group];
      other.groups[group] = 0;
    }
    for (int cell = 0; cell < kCells; ++cell) {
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
    return cells_where([this](int cell) BOKGI_KERNEL { return in_cell[cell] != 0; });
  }

  std::array<Count, kGroups> groups{};
  std::array<Count, kCells + 1> in_cell{};  ///< in_cell[kOffBoard] stays 0, to pad lists of cells with.
};

/// Everything but the fish.
struct Hazards {
  int shark = 0;
  CellSet scented = 0;
  std::array<std::int32_t, kCells> scent_round{};  ///< Meaningful for scented cells.

  void add_scent(CellSet cells, std::int32_t round) {
    for_each_bit(cells, [&](int cell) { scent_round[cell] = round; });
    scented |= cells;
  }
};

}  // namespace bokgi::shark_copy
