#pragma once

#include <algorithm>

#include "bokgi/dust.hpp"
#include "kit/format.hpp"

namespace bokgi::dust {

inline constexpr std::int64_t kMostCells = 25'000'000;
/// The least number of rows above the purifier, and below it.
inline constexpr std::int32_t kMargin = 2;

inline constexpr Bounds kRows{{6, 50}, {6, kMostCells / 2}};
inline constexpr Bounds kColumns{{6, 50}, {2, kMostCells / 6}};
inline constexpr Bounds kSeconds{{1, 1'000}, {1, 1'000'000'000}};
inline constexpr Bounds kCell{{kPurifier, 1'000}, {kPurifier, 1'000'000'000}};

/// The index of the first purifier cell.
inline std::int64_t find_purifier(const Input& input) {
  return std::find(input.cells.begin(), input.cells.end(), kPurifier) - input.cells.begin();
}

inline void format(Format& f, Input& input) {
  const Extent rows = f.size("R", input.rows, kRows);
  const Extent columns = f.size("C", input.columns, kColumns);
  const std::int64_t cells = std::int64_t{input.rows} * input.columns;
  f.cap("C", "R·C", cells, kMostCells);
  f.rounds("T", input.seconds, kSeconds);
  f.cap("T", "R·C·T", cells * input.seconds, 100'000'000'000);
  f.grid("A", input.cells, rows, columns, kCell);
  if (!f.checks()) return;

  const std::int64_t marked = std::count(input.cells.begin(), input.cells.end(), kPurifier);
  f.promise(marked == 2, "A", "purifier-count", marked);
  const std::int64_t first = find_purifier(input);
  const std::int64_t row = first / input.columns;
  const bool in_place = first % input.columns == 0 && row >= kMargin && row + 1 + kMargin < input.rows &&
                        input.cells[first + input.columns] == kPurifier;
  f.promise(in_place, "A", "purifier-place", kMargin + 1, input.rows - kMargin, row + 1,
            first % input.columns + 1);
}

}  // namespace bokgi::dust
