#include "bokgi/dust.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "problems/oracle.hpp"

namespace bokgi::dust {
namespace {

Input room(Random& random, int rows, int columns, int seconds, Range amounts) {
  Input input{rows, columns, seconds, std::vector<std::int32_t>(rows * columns)};
  for (std::int32_t& amount : input.cells) amount = random.within(amounts);
  const int upper = random.edgy({2, rows - 4});
  input.cells[upper * columns] = input.cells[(upper + 1) * columns] = kPurifier;
  return input;
}

std::string text_of(const Input& input) {
  std::string text = formatted("{} {} {}\n", input.rows, input.columns, input.seconds);
  for (const std::int32_t amount : input.cells) text += std::to_string(amount) + ' ';
  return text;
}

std::vector<std::vector<std::int64_t>> states_of(const Input& input) {
  std::vector<std::vector<std::int64_t>> states;
  solve(input, [&](const Step& step) { states.push_back(step.state.values); }).value();
  return states;
}

TEST(Dust, SpreadsToTwoThreeOrFourNeighbours) {
  // 14 is in a corner, 10 by a wall and the purifier, 29 in the open; 4 is too little.
  const Input input{6, 3, 1, {0, 0, 14, 0, 0, 0, -1, 0, 0, -1, 0, 0, 10, 29, 0, 0, 0, 4}};
  EXPECT_EQ(states_of(input)[1],
            (std::vector<std::int64_t>{0, 2, 10, 0, 0, 2, -1, 0, 0, -1, 5, 0, 11, 11, 5, 2, 5, 4}));
}

TEST(Dust, BlowsRoundBothLoopsAndLeavesTheMiddle) {
  const Input input{6, 3, 1, {1, 2, 3, 4, 1, 2, -1, 3, 4, -1, 1, 2, 3, 4, 1, 2, 3, 4}};
  EXPECT_EQ(states_of(input)[2],
            (std::vector<std::int64_t>{2, 3, 2, 1, 1, 4, -1, 0, 3, -1, 0, 1, 2, 4, 2, 3, 4, 1}));
  EXPECT_EQ(solve(input).value(), 33);
}

TEST(Dust, EverySizeAroundAVectorOrAStripAgreesWithTheModel) {
  Random random(1);
  std::vector<std::string> inputs;
  for (const int columns : {2, 3, 7, 14, 15, 16, 30, 31, 32, 63, 64, 127, 1'022, 1'023, 1'024, 1'500}) {
    for (const int rows : {6, 8, 9, 31, 32, 33, 64, 65, 129, 1'400}) {
      if (rows * columns > 14'000) continue;
      // The total feels a fault only once it has ridden to the purifier.
      const int seconds = std::min(2 * (rows + columns), 200);
      inputs.push_back(
          text_of(room(random, rows, columns, seconds, {0, random.one_of({30'000, 1'000'000})})));
    }
  }
  expect_model_agrees("dust", inputs);
}

// Amounts can rise 4 above the greatest in the input.
TEST(Dust, EveryIntegerWidthBoundaryAgreesWithTheModel) {
  Random random(2);
  std::vector<std::string> inputs;
  for (const int most : {32'760, 32'763, 32'764, 32'765, 32'767, 32'768, 65'535, 65'536, 1'000'000'000}) {
    for (const int band : {1, 6, most})
      inputs.push_back(text_of(room(random, 12, 20, 60, {most - band, most})));
  }
  expect_model_agrees("dust", inputs);
}

TEST(Dust, RunsThatSettleAgreeWithTheModel) {
  Random random(3);
  std::vector<std::string> inputs;
  for (int made = 0; made < 60; ++made) {
    const int rows = random.between(6, 16);
    const int columns = made % 4 == 0 ? random.between(120, 300) : random.between(2, 16);
    const int seconds = random.between(250, 1'100);
    inputs.push_back(text_of(room(random, rows, columns, seconds, {0, random.one_of({4, 5, 9, 1'000})})));
  }
  expect_model_agrees("dust", inputs);
}

TEST(Dust, ASettledRoomKeepsOnlyWhatIsOffTheLoops) {
  // Each loop of a 6 × 6 room encloses one row of 4 cells.
  Random random(4);
  EXPECT_EQ(solve(room(random, 6, 6, 1'000'000'000, {4, 4})).value(), 2 * 4 * 4);
}

// The seams between strips fall elsewhere in the mirrored room, and whole boards are compared.
TEST(Dust, TurningTheRoomUpsideDownMirrorsTheBoard) {
  Random random(5);
  const auto flipped = [](auto cells, int rows, int columns) {
    for (int row = 0; row < rows / 2; ++row) {
      const auto first = cells.begin() + row * columns;
      std::swap_ranges(first, first + columns, cells.begin() + (rows - 1 - row) * columns);
    }
    return cells;
  };
  for (int made = 0; made < 40; ++made) {
    const int rows = random.between(6, 120);
    const int columns = made % 8 == 0 ? random.between(1'000, 1'500) : random.between(2, 120);
    const Input input = room(random, rows, columns, 4, {0, 1'000});
    const Input mirrored{rows, columns, input.seconds, flipped(input.cells, rows, columns)};
    ASSERT_EQ(states_of(mirrored).back(), flipped(states_of(input).back(), rows, columns));
  }
}

TEST(Dust, AcceptsThePurifierOnlyInItsPlace) {
  constexpr int kRows = 7;
  constexpr int kColumns = 2;
  for (int first = 0; first < kRows * kColumns; ++first) {
    for (int second = first; second < kRows * kColumns; ++second) {
      Input input{kRows, kColumns, 1, std::vector<std::int32_t>(kRows * kColumns)};
      input.cells[first] = input.cells[second] = kPurifier;
      const bool legal = (first == 4 && second == 6) || (first == 6 && second == 8);
      EXPECT_EQ(static_cast<bool>(solve(input)), legal) << first << ' ' << second;
    }
  }
}

TEST(Dust, TheLibraryNamesTheFieldAtFault) {
  Random random(6);
  EXPECT_EQ(solve({6, 6, 1, {0}}).error().kind, Error::Kind::malformed);
  EXPECT_EQ(solve({6, 6, 1, std::vector<std::int32_t>(36, kPurifier)}).error().field, "A");
  EXPECT_EQ(solve({5'001, 5'000, 1, {}}).error().field, "C");
  EXPECT_EQ(solve({5'000, 5'000, 4'001, {}}).error().field, "T");
  EXPECT_EQ(validate(room(random, 6, 5, 1, {0, 0})).value_or(Error{}).field, "C");
  EXPECT_EQ(validate(room(random, 6, 6, 1, {1'001, 1'001})).value_or(Error{}).field, "A");
}

}  // namespace
}  // namespace bokgi::dust
