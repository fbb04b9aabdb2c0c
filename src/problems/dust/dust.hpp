// The input format, and the functions that the files of this folder supply to problem.cpp.
#pragma once

#include <algorithm>

#include "bokgi/dust.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/search_inputs.hpp"

namespace bokgi::dust {

inline constexpr std::int64_t kMostCells = 25'000'000;
inline constexpr std::int64_t kMostWork = 100'000'000'000;
/// The least number of rows above the purifier, and below it.
inline constexpr std::int32_t kMargin = 2;

inline constexpr Field kRows{"R", {"the number of rows", "행 수"}, {6, 50}, {6, kMostCells / 2}};
inline constexpr Field kColumns{"C", {"the number of columns", "열 수"}, {6, 50}, {2, kMostCells / 6}};
inline constexpr Field kSeconds{"T", {"the number of seconds", "시간(초)"}, {1, 1'000}, {1, 1'000'000'000}};
inline constexpr Field kCell{"A",
                             {"a cell's dust, or -1 for the purifier", "칸의 먼지 양, 공기청정기는 -1"},
                             {kPurifier, 1'000},
                             {kPurifier, 1'000'000'000}};

/// The index of the first purifier cell.
inline std::int64_t find_purifier(const Input& input) {
  return std::find(input.cells.begin(), input.cells.end(), kPurifier) - input.cells.begin();
}

struct Format {
  using Input = dust::Input;

  static void describe(auto& format, auto& input) {
    format.number(kRows, input.rows);
    format.number(kColumns, input.columns);
    const std::int64_t cells = std::int64_t{input.rows} * input.columns;
    require_at_most(format, kColumns, "R·C", cells, kMostCells);
    format.number(kSeconds, input.seconds);
    require_at_most(format, kSeconds, "R·C·T", cells * input.seconds, kMostWork);
    format.end_line();
    format.grid(kCell, input.cells, input.rows, input.columns);
    require_purifier(format, input);
  }

 private:
  static void require_purifier(auto& format, const Input& input) {
    const std::int64_t marked = std::count(input.cells.begin(), input.cells.end(), kPurifier);
    format.require(marked == 2, kCell,
                   {"expected exactly two cells of -1 (the purifier), but found {}",
                    "-1(공기청정기)은 정확히 두 칸이어야 합니다. 입력된 칸 수: {}"},
                   marked);
    const std::int64_t first = find_purifier(input);
    const std::int64_t row = first / input.columns;
    const bool in_place = first % input.columns == 0 && row >= kMargin && row + 1 + kMargin < input.rows &&
                          input.cells[first + input.columns] == kPurifier;
    format.require(
        in_place, kCell,
        {"expected the two cells of -1 one above the other in column 1, within rows {} to {}, but the first is at row {}, column {}",
         "-1 두 칸은 1열의 {}~{}행 안에서 위아래로 붙어 있어야 합니다. 첫 번째 -1의 위치: {}행 {}열"},
        kMargin + 1, input.rows - kMargin, row + 1, first % input.columns + 1);
  }
};

Outcome play(const Input& input, const Watch& watch);
Outcome play_mistaken(const Input& input, MistakeSet mistakes, const Watch& watch);
std::span<const Mistake> mistakes();
std::span<const Generator<Input>> generators();
std::vector<Input> corners();
bool offer_smaller(const Input& input, const Offer<Input>& offer);
RulePage rule_page();
const Problem& problem();

}  // namespace bokgi::dust
