// Inputs aimed at the problem's corners.
#pragma once

#include <algorithm>

#include "kit/definition.hpp"
#include "problems/dust/format.hpp"

namespace bokgi::dust {

constexpr Range kAmounts{0, kCell.contest.most};

struct Size {
  std::int32_t rows;
  std::int32_t columns;
  std::int32_t seconds;
};
constexpr Size kLargest{kRows.contest.most, kColumns.contest.most, kSeconds.contest.most};

inline Range upper_rows(Size size) {
  return {kMargin, size.rows - kMargin - 2};
}

/// `amount()` fills the cells row by row.
template <class Amount>
Input room_with_purifier_at(std::int32_t upper, Size size, const Amount& amount) {
  Input input{size.rows, size.columns, size.seconds, {}};
  for (std::int32_t row = 0; row < size.rows; ++row) {
    for (std::int32_t column = 0; column < size.columns; ++column) {
      const bool purifier = column == 0 && (row == upper || row == upper + 1);
      input.cells.push_back(purifier ? kPurifier : amount());
    }
  }
  return input;
}

template <class Amount>
Input room_of(Random& random, Size size, const Amount& amount) {
  return room_with_purifier_at(random.edgy(upper_rows(size)), size, amount);
}

inline auto scattered(Random& random, std::int32_t rarity, Range amounts) {
  return [&random, rarity, amounts] { return random.one_in(rarity) ? random.within(amounts) : 0; };
}

inline Input with_any_density(Random& random, Size size) {
  const std::int32_t rarity = random.one_of({1, 1, 2, 8});
  return room_of(random, size, scattered(random, rarity, {0, random.one_of({9, 30, 200, 1'000, 1'000})}));
}

// The answer feels only the dust that reaches the purifier, which takes a few seconds from most cells.
inline Size modest_size(Random& random) {
  return {random.between(6, 9), random.between(6, 9), random.between(1, 16)};
}

inline Size any_size(Random& random) {
  return {random.edgy(kRows.contest), random.edgy(kColumns.contest), random.edgy(kSeconds.contest)};
}

inline Input tiny(Random& random) {
  const Size size{random.one_in(4) ? 7 : 6, 6, random.between(1, random.one_of({2, 4, 12}))};
  const std::int32_t rarity = random.one_of({1, 3, 6});
  return room_of(random, size, scattered(random, rarity, {1, random.one_of({9, 30, 99})}));
}

inline Input modest(Random& random) {
  return with_any_density(random, modest_size(random));
}

inline Input fives(Random& random) {
  const Size size = modest_size(random);
  const std::int32_t most_fives = random.one_of({1, 2, 6, 199});
  return room_of(random, size, [&] {
    const std::int32_t multiple = 5 * random.between(1, most_fives);
    return multiple + random.between(-1, 1);
  });
}

inline Input extremes(Random& random) {
  return room_of(random, modest_size(random), [&] { return random.edgy(kAmounts); });
}

// Less than 5 never spreads, so only the wind moves it: for up to a whole lap.
inline Input wind_only(Random& random) {
  Size size = modest_size(random);
  size.seconds = random.between(1, size.rows + 2 * size.columns);
  return room_of(random, size, scattered(random, random.between(1, 3), {1, 4}));
}

// One of R, C and T is stretched while the others stay short, so the input stays quick.
inline Input thin(Random& random) {
  Size size{6, 6, random.between(1, 8)};
  const std::int32_t dimension = random.between(0, 2);
  if (dimension == 0) size.rows = random.edgy(kRows.contest);
  if (dimension == 1) size.columns = random.edgy(kColumns.contest);
  if (dimension == 2) size.seconds = random.between(17, 80);
  return with_any_density(random, size);
}

// Dust from the far corners has the time to come all the way round.
inline Input lap(Random& random) {
  Size size = any_size(random);
  size.seconds = 2 * (size.rows + size.columns) + random.between(-8, 8);
  return with_any_density(random, size);
}

inline Input long_run(Random& random) {
  const Size size{random.between(6, 14), random.between(6, 14), random.edgy({100, kLargest.seconds})};
  return room_of(random, size, scattered(random, 1, {kAmounts.most / 2, kAmounts.most}));
}

inline Input any(Random& random) {
  return with_any_density(random, any_size(random));
}

inline Input largest(Random& random) {
  return room_of(random, kLargest, scattered(random, 1, kAmounts));
}

inline Generators<Input> generators() {
  using Kind = Shape::Size;
  return {{"tiny", Kind::tiny, tiny},       {"modest", Kind::small, modest},
          {"fives", Kind::small, fives},    {"extremes", Kind::small, extremes},
          {"wind", Kind::small, wind_only}, {"thin", Kind::small, thin},
          {"lap", Kind::large, lap},        {"long", Kind::large, long_run},
          {"any", Kind::large, any},        {"max", Kind::large, largest}};
}

inline std::vector<Input> corners() {
  Random random(1);
  std::vector<Input> inputs;
  for (const Size size :
       {Size{6, 6, 1}, Size{6, 6, 1'000}, Size{50, 6, 60}, Size{6, 50, 110}, Size{50, 50, 2}}) {
    for (const Range amounts : {Range{0, 0}, Range{4, 5}, Range{kAmounts.most, kAmounts.most}}) {
      inputs.push_back(room_of(random, size, scattered(random, 1, amounts)));
    }
  }
  const auto dense = scattered(random, 1, kAmounts);
  // Every purifier row, and every legal R and C.
  const Size tallest{kLargest.rows, 6, 3};
  for (std::int32_t upper = kMargin; upper_rows(tallest).holds(upper); ++upper) {
    inputs.push_back(room_with_purifier_at(upper, tallest, dense));
  }
  for (std::int32_t length = 6; length <= 50; ++length) {
    inputs.push_back(room_of(random, {length, 6, length}, dense));
    inputs.push_back(room_of(random, {6, length, length + 6}, dense));
  }
  // Dust still drains in the last second, so a run that stops early shows.
  inputs.push_back(room_of(random, {20, 20, kLargest.seconds}, scattered(random, 1, {900, kAmounts.most})));
  // The worst: the most dust, and enough to spread in nearly every cell to the end. No other corner is both
  // wide and long, since that costs a Python solution seconds.
  inputs.push_back(room_of(random, kLargest, [] { return static_cast<std::int32_t>(kAmounts.most); }));
  return inputs;
}

}  // namespace bokgi::dust
