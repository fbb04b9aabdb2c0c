// Inputs aimed at the problem's corners.
#pragma once

#include <algorithm>

#include "kit/definition.hpp"
#include "problems/shark-copy/format.hpp"

namespace bokgi::shark_copy {

constexpr auto kMostFish = static_cast<std::int32_t>(kFishCount.contest.most);
constexpr auto kMostRounds = static_cast<std::int32_t>(kRounds.contest.most);

inline Cell any_cell(Random& random) {
  return {random.within(kRow.contest), random.within(kColumn.contest)};
}

inline Input scattered(Random& random, std::int32_t fish, std::int32_t rounds) {
  Input input{{}, rounds, any_cell(random)};
  for (std::int32_t made = 0; made < fish; ++made)
    input.fish.push_back({any_cell(random), random.within(kHeading.contest)});
  return input;
}

inline std::int64_t final_fish(const Input& input) {
  return std::stoll(solve(input).value());
}

/// Cut to the rounds that end with at most `most` fish; the count never falls, so those come first.
inline Input kept_under(Input input, std::int64_t most) {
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

inline Input tiny(Random& random) {
  const std::int32_t fish = random.one_of({1, 1, 2, 2, 3, 5});
  return scattered(random, fish, random.between(1, 8));
}

inline Input modest(Random& random) {
  const std::int32_t fish = random.edgy(kFishCount.contest);
  return kept_under(scattered(random, fish, random.between(3, 16)), kQuickFish);
}

// Fish crowd one corner with the shark beside them, so its scent soon walls them in.
inline Input cornered(Random& random) {
  Input input = modest(random);
  const Cell corner{random.one_of({1, 4}), random.one_of({1, 4})};
  const auto near = [&](std::int32_t edge) { return random.one_in(2) ? edge : (edge == 1 ? 2 : 3); };
  for (Fish& fish : input.fish) fish.cell = {near(corner.row), near(corner.column)};
  input.shark = {near(corner.row), near(corner.column)};
  return kept_under(input, kQuickFish);
}

// Fish come in pairs mirrored in the diagonal that the shark is on, so routes tie.
inline Input tied(Random& random) {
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
inline Input lasting(Random& random, std::int32_t rounds, std::int32_t most_fish, std::int64_t most_at_end) {
  while (true) {
    Input input = scattered(random, random.between(1, most_fish), rounds);
    if (legal_rounds(input) == rounds && final_fish(input) <= most_at_end) return input;
  }
}

inline Input long_and_quiet(Random& random) {
  return lasting(random, random.edgy({10, kMostRounds}), 2, kQuickFish);
}

// In nearly every long legal run the count stops changing, which hides a fault in a late round. About one
// start in 500 gains a fish every few rounds instead; between them, these four do so in every round.
inline Input creeping(Random& random) {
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
inline Input hundred_rounds(Random& random) {
  Input fullest = lasting(random, kMostRounds, kMostFish, kMostContestFish);
  for (int tries = random.between(0, 30); tries > 0; --tries) {
    Input other = lasting(random, kMostRounds, 4, kMostContestFish);
    if (final_fish(other) > final_fish(fullest)) fullest = std::move(other);
  }
  return fullest;
}

inline Input crowded(Random& random) {
  const std::int32_t fish = random.edgy(kFishCount.contest);
  const Input input = scattered(random, fish, kMostRounds);
  return kept_under(input, random.one_of({3'000, 10'000, 70'000}));
}

inline Input near_million(Random& random) {
  while (true) {
    Input input = scattered(random, kMostFish, kMostRounds);
    input.rounds = legal_rounds(input);
    if (final_fish(input) > 900'000) return input;
  }
}

inline Generators<Input> generators() {
  using Kind = Shape::Size;
  return {{"tiny", Kind::tiny, tiny},
          {"modest", Kind::small, modest},
          {"cornered", Kind::small, cornered},
          {"tied", Kind::small, tied},
          {"quiet", Kind::small, long_and_quiet},
          {"creeping", Kind::small, creeping},
          {"crowded", Kind::large, crowded},
          {"long", Kind::large, hundred_rounds},
          {"max", Kind::large, near_million}};
}

inline std::vector<Input> corners() {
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

}  // namespace bokgi::shark_copy
