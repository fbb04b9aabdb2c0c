// The board in memory: rows end to end, with walls round them so that no kernel tests a coordinate.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bokgi/dust.hpp"
#include "core/scene.hpp"
#include "core/simd.hpp"

namespace bokgi::dust {

inline constexpr std::int32_t kWall = -2;
/// Kernels work on whole blocks of this many places, so the last one runs on into the wall.
inline constexpr std::int32_t kBlock = 32;

/// Where each cell is stored. One wall place serves the end of a row and the start of the next.
struct Layout {
  std::int32_t rows = 0;
  std::int32_t columns = 0;

  std::int32_t stride() const { return columns + 1; }
  std::int32_t place(Spot spot) const { return (spot.row + 1) * stride() + spot.column; }
  Spot spot(std::int32_t place) const { return {place / stride() - 1, place % stride()}; }
  std::int32_t first() const { return stride(); }
  std::int32_t end() const { return first() + (rows * stride() + kBlock - 1) / kBlock * kBlock; }
  std::array<std::int32_t, 4> sides() const { return {-stride(), stride(), -1, 1}; }
};

template <class Value>
struct Room : Layout {
  explicit Room(const Input& input)
      : Layout{input.rows, input.columns}, cells(end() + stride(), kWall), exits(end()) {
    for (std::int32_t row = 0; row < rows; ++row) {
      std::copy_n(input.cells.begin() + row * columns, columns, cells.begin() + place({row, 0}));
    }
  }

  template <class TakesDust>
  void count_exits(const TakesDust& takes_dust) {
    vectorised([&]() BOKGI_KERNEL {
      const Value* __restrict values = cells.data();
      std::uint8_t* __restrict counts = exits.data();
      const std::array<std::int32_t, 4> steps = sides();
      for (std::int32_t at = first(), stop = end(); at < stop; ++at) {
        std::uint8_t count = 0;
        for (const std::int32_t step : steps) count += takes_dust(values[at + step]) ? 1 : 0;
        counts[at] = count;
      }
    });
  }

  std::int64_t dust() const {
    return vectorised([this]() BOKGI_KERNEL {
      std::int64_t sum = 0;
      for (const Value value : cells) sum += std::max<Value>(value, 0);
      return sum;
    });
  }

  std::vector<std::int64_t> row_by_row() const {
    std::vector<std::int64_t> values(rows * columns);
    for (std::int32_t row = 0; row < rows; ++row) {
      std::copy_n(cells.begin() + place({row, 0}), columns, values.begin() + row * columns);
    }
    return values;
  }

  std::vector<Value> cells;         ///< Dust, kPurifier or kWall.
  std::vector<std::uint8_t> exits;  ///< How many neighbours each place gives to.
  std::vector<Value> scratch;       ///< The `spread` rule's own.
};

}  // namespace bokgi::dust
