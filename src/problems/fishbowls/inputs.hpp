// Inputs aimed at the problem's corners.
#pragma once

#include <algorithm>

#include "kit/definition.hpp"
#include "problems/fishbowls/format.hpp"

namespace bokgi::fishbowls {

constexpr auto kMostBowls = static_cast<std::int32_t>(kBowls.contest.most);
constexpr auto kMostFish = static_cast<std::int32_t>(kCount.contest.most);

inline std::int32_t any_bowls(Random& random) {
  return 4 * random.between(1, kMostBowls / 4);
}

/// A band of `width` counts at the bottom of the range, at its top or anywhere.
inline Range any_band(Random& random, std::int32_t width) {
  const std::int32_t least = random.edgy({1, kMostFish - width});
  return {least, least + width};
}

inline Input row_of(Random& random, std::int32_t bowls, Range counts) {
  Input input{random.edgy(kTolerance.contest), std::vector<std::int32_t>(bowls)};
  for (std::int32_t& count : input.counts) count = random.within(counts);
  return input;
}

inline Input tiny(Random& random) {
  const std::int32_t bowls = random.one_of({4, 4, 8, 8, 12, 16});
  Input input = row_of(random, bowls, {1, random.one_of({4, 9, 20, 40, 99})});
  if (!random.one_in(3)) input.tolerance = random.between(0, 3);
  return input;
}

inline Input any_layout(Random& random) {
  const std::int32_t bowls = any_bowls(random);
  return row_of(random, bowls, any_band(random, random.one_of({12, 40, 300, 3000, kMostFish - 1})));
}

// The gap is exactly K, just under it or just over it.
inline Input nearly_level(Random& random) {
  const std::int32_t tolerance = random.within(kTolerance.contest);
  const Range band = any_band(random, std::max(0, tolerance + random.between(-1, 2)));
  const std::int32_t bowls = random.one_in(2) ? 4 : any_bowls(random);
  Input input = row_of(random, bowls, band);
  input.tolerance = tolerance;
  input.counts[0] = static_cast<std::int32_t>(band.least);
  input.counts[1] = static_cast<std::int32_t>(band.most);
  random.shuffle(input.counts);
  return input;
}

inline Input extremes(Random& random) {
  const std::int32_t bowls = random.one_in(2) ? 4 * random.between(1, 4) : any_bowls(random);
  Input input = row_of(random, bowls, {1, 1});
  for (std::int32_t& count : input.counts) count = random.edgy(kCount.contest);
  return input;
}

// A level row but for one bowl, often the first or the last.
inline Input spike(Random& random) {
  const std::int32_t level = random.edgy(kCount.contest);
  const std::int32_t bowls = any_bowls(random);
  Input input = row_of(random, bowls, {level, level});
  const std::int32_t odd_one = random.edgy({0, bowls - 1});
  input.counts[odd_one] = random.one_in(2) ? random.edgy(kCount.contest)
                                           : std::clamp(level + random.between(-30, 30), 1, kMostFish);
  return input;
}

// Climbs towards the row that needs the most rounds.
inline Input slowest_of(Random& random, std::int32_t bowls) {
  Input best{0, std::vector<std::int32_t>(bowls, 1)};
  std::int64_t most_rounds = 0;
  for (int tries = 0; tries < 60; ++tries) {
    Input changed = best;
    const std::int32_t first = random.between(0, bowls - 1);
    const std::int32_t end = random.between(first + 1, bowls);
    std::fill(changed.counts.begin() + first, changed.counts.begin() + end, random.edgy(kCount.contest));
    if (const std::int64_t rounds = solve(changed).value(); rounds >= most_rounds) {
      most_rounds = rounds;
      best = std::move(changed);
    }
  }
  return best;
}

inline Input slow(Random& random) {
  return slowest_of(random, any_bowls(random));
}

inline Input largest(Random& random) {
  Input input = row_of(random, kMostBowls, kCount.contest);
  input.tolerance = 0;
  return input;
}

inline Generators<Input> generators() {
  using Kind = Shape::Size;
  return {{"tiny", Kind::tiny, tiny},           {"layouts", Kind::small, any_layout},
          {"level", Kind::small, nearly_level}, {"extremes", Kind::small, extremes},
          {"spike", Kind::small, spike},        {"slow", Kind::large, slow},
          {"max", Kind::large, largest}};
}

inline std::vector<Input> corners() {
  std::vector<Input> inputs{{0, {1, 1, 1, 1}},
                            {0, {kMostFish, kMostFish, kMostFish, kMostFish}},
                            {10, {1, 11, 1, 11}},
                            {10, {1, 12, 1, 12}},
                            {0, {kMostFish, kMostFish - 1, kMostFish, kMostFish}},
                            {0, {1, kMostFish, kMostFish, 1}}};
  Random random(1);
  for (std::int32_t bowls = 4; bowls <= kMostBowls; bowls += 4) {
    inputs.push_back(row_of(random, bowls, {1, 60}));
    inputs.push_back(row_of(random, bowls, kCount.contest));
  }
  // The worst known: 19 rounds of 100 bowls.
  constexpr std::int32_t kF = kMostFish;
  inputs.push_back(
      {0, {1,  1,  1,    kF,   1,    kF, 224,  kF,   kF,   1,    kF, kF, kF, kF, 1,    2011, kF,
           1,  kF, kF,   kF,   6596, 1,  1,    1,    5871, kF,   kF, kF, kF, kF, kF,   kF,   kF,
           kF, kF, kF,   kF,   kF,   kF, kF,   kF,   kF,   kF,   kF, 1,  1,  1,  7975, kF,   kF,
           kF, kF, kF,   kF,   kF,   kF, kF,   kF,   kF,   1659, 1,  kF, 1,  1,  1,    3109, 1,
           1,  1,  1,    8902, 1,    1,  6801, 8826, kF,   1357, 1,  kF, kF, kF, 3510, 4597, 6270,
           1,  1,  7148, kF,   kF,   kF, 1,    1,    1,    1,    1,  1,  1,  1,  1}});
  return inputs;
}

}  // namespace bokgi::fishbowls
