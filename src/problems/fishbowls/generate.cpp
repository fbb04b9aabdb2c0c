// Inputs aimed at the problem's corners, and the ways to make one smaller.
#include <algorithm>

#include "problems/fishbowls/fishbowls.hpp"

namespace bokgi::fishbowls {
namespace {

constexpr auto kMostBowls = static_cast<std::int32_t>(kBowls.contest.most);
constexpr auto kMostFish = static_cast<std::int32_t>(kCount.contest.most);

std::int32_t any_bowls(Random& random) {
  return 4 * random.between(1, kMostBowls / 4);
}

/// A band of `width` counts at the bottom of the range, at its top or anywhere.
Range any_band(Random& random, std::int32_t width) {
  const std::int32_t least = random.edgy({1, kMostFish - width});
  return {least, least + width};
}

Input row_of(Random& random, std::int32_t bowls, Range counts) {
  Input input{random.edgy(kTolerance.contest), std::vector<std::int32_t>(bowls)};
  for (std::int32_t& count : input.counts) count = random.within(counts);
  return input;
}

Input tiny(Random& random) {
  const std::int32_t bowls = random.one_of({4, 4, 8, 8, 12, 16});
  Input input = row_of(random, bowls, {1, random.one_of({4, 9, 20, 40, 99})});
  if (!random.one_in(3)) input.tolerance = random.between(0, 3);
  return input;
}

Input any_layout(Random& random) {
  const std::int32_t bowls = any_bowls(random);
  return row_of(random, bowls, any_band(random, random.one_of({12, 40, 300, 3000, kMostFish - 1})));
}

// The gap is exactly K, just under it or just over it.
Input nearly_level(Random& random) {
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

Input extremes(Random& random) {
  const std::int32_t bowls = random.one_in(2) ? 4 * random.between(1, 4) : any_bowls(random);
  Input input = row_of(random, bowls, {1, 1});
  for (std::int32_t& count : input.counts) count = random.edgy(kCount.contest);
  return input;
}

// A level row but for one bowl, often the first or the last.
Input spike(Random& random) {
  const std::int32_t level = random.edgy(kCount.contest);
  const std::int32_t bowls = any_bowls(random);
  Input input = row_of(random, bowls, {level, level});
  const std::int32_t odd_one = random.edgy({0, bowls - 1});
  input.counts[odd_one] = random.one_in(2) ? random.edgy(kCount.contest)
                                           : std::clamp(level + random.between(-30, 30), 1, kMostFish);
  return input;
}

// Climbs towards the row that needs the most rounds.
Input slowest_of(Random& random, std::int32_t bowls) {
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

Input slow(Random& random) {
  return slowest_of(random, any_bowls(random));
}

Input largest(Random& random) {
  Input input = row_of(random, kMostBowls, kCount.contest);
  input.tolerance = 0;
  return input;
}

constexpr Generator<Input> kGenerators[] = {
    {{"tiny", Shape::Size::tiny, {"Up to 16 bowls with few fish", "어항 16개 이하, 적은 물고기"}}, tiny},
    {{"layouts",
      Shape::Size::small,
      {"Any of the 25 legal numbers of bowls", "가능한 어항 수 25가지 중 하나"}},
     any_layout},
    {{"level", Shape::Size::small, {"A starting gap at or next to K", "처음 차이가 K이거나 그 근처"}},
     nearly_level},
    {{"extremes", Shape::Size::small, {"Counts at both ends of their range", "범위 양 끝의 물고기 수"}},
     extremes},
    {{"spike", Shape::Size::small, {"A level row but for one bowl", "어항 하나만 다른 줄"}}, spike},
    {{"slow", Shape::Size::large, {"A row that needs many rounds", "라운드가 많이 필요한 줄"}}, slow},
    {{"max",
      Shape::Size::large,
      {"100 bowls, counts to 10,000, K = 0", "어항 100개, 물고기 10,000마리까지, K = 0"}},
     largest},
};

}  // namespace

std::span<const Generator<Input>> generators() {
  return kGenerators;
}

std::vector<Input> corners() {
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

bool offer_smaller(const Input& input, const Offer<Input>& offer) {
  const auto drop_bowls = [&](std::int32_t first, std::int32_t count) {
    return offer({input.tolerance, without(input.counts, first, count)});
  };
  return for_each_cut(static_cast<std::int32_t>(input.counts.size()), 4, drop_bowls, 4) ||
         for_each_simpler(input.counts, 1, [&](auto counts) {
           return offer({input.tolerance, std::move(counts)});
         });
}

}  // namespace bokgi::fishbowls
