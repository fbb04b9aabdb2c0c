// Inputs aimed at the problem's corners, and the ways to make one smaller.
#include <algorithm>

#include "problems/shark-copy/shark_copy.hpp"

namespace bokgi::shark_copy {
namespace {

constexpr auto kMostFish = static_cast<std::int32_t>(kFishCount.contest.most);
constexpr auto kMostRounds = static_cast<std::int32_t>(kRounds.contest.most);
constexpr std::int32_t kMostFishOnPaper = 5;
constexpr std::int32_t kMostExtraRounds = 4;

Cell any_cell(Random& random) {
  return {random.within(kRow.contest), random.within(kColumn.contest)};
}

Input scattered(Random& random, std::int32_t fish, std::int32_t rounds) {
  Input input{{}, rounds, any_cell(random)};
  for (std::int32_t made = 0; made < fish; ++made)
    input.fish.push_back({any_cell(random), random.within(kHeading.contest)});
  return input;
}

std::int64_t final_fish(const Input& input) {
  return std::stoll(solve(input).value());
}

/// Cut to the rounds that end with at most `most` fish; the count never falls, so those come first.
Input kept_under(Input input, std::int64_t most) {
  std::int32_t too_many = legal_rounds(input) + 1;
  std::int32_t few_enough = 1;
  while (too_many - few_enough > 1) {
    input.rounds = (few_enough + too_many) / 2;
    (final_fish(input) <= most ? few_enough : too_many) = input.rounds;
  }
  input.rounds = few_enough;
  return input;
}

// Few enough for a program that keeps one object per fish.
constexpr std::int64_t kQuickFish = 600;

Input tiny(Random& random) {
  const std::int32_t fish = random.one_of({1, 1, 2, 2, 3, 5});
  return scattered(random, fish, random.between(1, 8));
}

Input modest(Random& random) {
  const std::int32_t fish = random.edgy(kFishCount.contest);
  return kept_under(scattered(random, fish, random.between(3, 16)), kQuickFish);
}

// Fish crowd one corner with the shark beside them, so its scent soon walls them in.
Input cornered(Random& random) {
  Input input = modest(random);
  const Cell corner{random.one_of({1, 4}), random.one_of({1, 4})};
  const auto near = [&](std::int32_t edge) { return random.one_in(2) ? edge : (edge == 1 ? 2 : 3); };
  for (Fish& fish : input.fish) fish.cell = {near(corner.row), near(corner.column)};
  input.shark = {near(corner.row), near(corner.column)};
  return kept_under(input, kQuickFish);
}

// Fish come in pairs mirrored in the diagonal that the shark is on, so routes tie.
Input tied(Random& random) {
  const std::int32_t pairs = random.between(1, kMostFish / 2);
  Input input = scattered(random, pairs, random.between(1, 8));
  input.shark.column = input.shark.row;
  for (std::int32_t at = 0; at < pairs; ++at) {
    const Fish fish = input.fish[at];
    input.fish.push_back({{fish.cell.column, fish.cell.row}, (11 - fish.heading) % 8 + 1});
  }
  return kept_under(input, kQuickFish);
}

// Most starts outgrow the limit within 30 rounds; in some the shark keeps up with the fish.
Input lasting(Random& random, std::int32_t rounds, std::int32_t most_fish, std::int64_t most_at_end) {
  while (true) {
    Input input = scattered(random, random.between(1, most_fish), rounds);
    if (legal_rounds(input) == rounds && final_fish(input) <= most_at_end) return input;
  }
}

Input long_and_quiet(Random& random) {
  return lasting(random, random.edgy({10, kMostRounds}), 2, kQuickFish);
}

// In nearly every long legal run the count stops changing, which hides a fault in a late round. About one
// start in 500 gains a fish every few rounds instead; between them, these four do so in every round.
Input creeping(Random& random) {
  const Input starts[] = {{{{{4, 4}, 4}, {{3, 4}, 8}}, 0, {3, 2}},
                          {{{{4, 4}, 6}, {{3, 3}, 7}}, 0, {1, 3}},
                          {{{{1, 3}, 7}, {{1, 3}, 6}}, 0, {2, 4}},
                          {{{{4, 3}, 1}, {{4, 3}, 6}}, 0, {3, 1}}};
  const std::int32_t rounds = random.between(2, kMostRounds);
  while (true) {
    Input input = starts[random.between(0, std::ssize(starts) - 1)];
    input.rounds = rounds - 1;
    const std::int64_t before = final_fish(input);
    ++input.rounds;
    if (final_fish(input) > before) return input;
  }
}

// Runs that last 100 rounds nearly all have few fish, so take the fullest of several.
Input hundred_rounds(Random& random) {
  Input fullest = lasting(random, kMostRounds, kMostFish, kMostContestFish);
  for (int tries = random.between(0, 30); tries > 0; --tries) {
    Input other = lasting(random, kMostRounds, 4, kMostContestFish);
    if (final_fish(other) > final_fish(fullest)) fullest = std::move(other);
  }
  return fullest;
}

Input crowded(Random& random) {
  const std::int32_t fish = random.edgy(kFishCount.contest);
  const Input input = scattered(random, fish, kMostRounds);
  return kept_under(input, random.one_of({3'000, 10'000, 70'000}));
}

Input near_million(Random& random) {
  while (true) {
    Input input = scattered(random, kMostFish, kMostRounds);
    input.rounds = legal_rounds(input);
    if (final_fish(input) > 900'000) return input;
  }
}

constexpr Generator<Input> kGenerators[] = {
    {{"tiny", Shape::Size::tiny, {"Up to 5 fish and 8 rounds", "물고기 5마리, 8라운드 이하"}}, tiny},
    {{"modest", Shape::Size::small, {"Up to 10 fish and 16 rounds", "물고기 10마리, 16라운드 이하"}}, modest},
    {{"cornered", Shape::Size::small, {"Fish shut into a corner", "구석에 갇히는 물고기"}}, cornered},
    {{"tied", Shape::Size::small, {"A symmetric start, where routes tie", "경로 점수가 같아지는 대칭 배치"}},
     tied},
    {{"quiet", Shape::Size::small, {"Many rounds with few fish", "물고기는 적고 라운드는 많은 입력"}},
     long_and_quiet},
    {{"creeping",
      Shape::Size::small,
      {"Few fish that still grow in the last round", "적은 물고기가 마지막 라운드에도 늘어나는 입력"}},
     creeping},
    {{"crowded", Shape::Size::large, {"Thousands of fish", "물고기 수천 마리 이상"}}, crowded},
    {{"long",
      Shape::Size::large,
      {"100 rounds within the limit on fish", "물고기 수 제한을 지키는 100라운드"}},
     hundred_rounds},
    {{"max",
      Shape::Size::large,
      {"10 fish that grow to nearly a million", "10마리가 백만 마리 가까이 불어나는 입력"}},
     near_million},
};

}  // namespace

std::span<const Generator<Input>> generators() {
  return kGenerators;
}

std::vector<Input> corners() {
  Random random(1);
  std::vector<Input> inputs;
  // The shark starts on every cell, with a fish under it; the fish take every heading.
  for (std::int32_t cell = 0; cell < 16; ++cell) {
    Input input = scattered(random, 1 + cell % kMostFish, 5);
    input.shark = {cell / 4 + 1, cell % 4 + 1};
    input.fish[0] = {input.shark, cell % 8 + 1};
    inputs.push_back(input);
  }
  inputs.push_back({std::vector<Fish>(kMostFish, {{1, 1}, 2}), 4, {4, 4}});
  inputs.push_back(lasting(random, kMostRounds, 2, kQuickFish));
  inputs.push_back({{{{2, 3}, 5}, {{1, 4}, 4}, {{1, 3}, 6}}, kMostRounds, {4, 4}});
  // 999,999 fish.
  inputs.push_back({{{{3, 2}, 1}, {{4, 1}, 1}, {{2, 4}, 2}}, 28, {4, 4}});
  // The worst known: the fullest run of 100 rounds, and the most fish-rounds and fish in one cell.
  inputs.push_back({{{{1, 1}, 1}, {{2, 1}, 5}, {{2, 1}, 6}}, kMostRounds, {1, 1}});
  inputs.push_back({{{{2, 1}, 4}, {{2, 1}, 7}}, 59, {3, 2}});
  return inputs;
}

bool offer_smaller(const Input& input, const Offer<Input>& offer) {
  for (std::int32_t rounds = 1; rounds < input.rounds; ++rounds) {
    if (offer({input.fish, rounds, input.shark})) return true;
  }
  const auto fish = static_cast<std::int32_t>(input.fish.size());
  const auto drop_fish = [&](std::int32_t first, std::int32_t count) {
    return offer({without(input.fish, first, count), input.rounds, input.shark});
  };
  // Fewer fish need more rounds to reach the same numbers.
  const auto trade_fish_for_rounds = [&](std::int32_t first, std::int32_t count) {
    Input traded{without(input.fish, first, count), std::min(kMostRounds, input.rounds + kMostExtraRounds),
                 input.shark};
    traded.rounds = legal_rounds(traded);
    return traded.rounds > input.rounds && offer(std::move(traded));
  };
  return for_each_cut(fish, 1, drop_fish) || for_each_cut(fish, kMostFishOnPaper, trade_fish_for_rounds);
}

}  // namespace bokgi::shark_copy
