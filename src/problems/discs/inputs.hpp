// Inputs aimed at the problem's corners.
#pragma once

#include <algorithm>
#include <numeric>

#include "kit/definition.hpp"
#include "problems/discs/format.hpp"

namespace bokgi::discs {

constexpr auto kMostValue = static_cast<std::int32_t>(kValue.contest.most);

struct Size {
  std::int32_t discs;
  std::int32_t slots;
  std::int32_t commands;
};
constexpr Size kLargest{kDiscs.contest.most, kSlots.contest.most, kCommands.contest.most};

inline Input board_of(Random& random, Size size, Range values) {
  Input input{size.discs, size.slots, std::vector<std::int32_t>(size.discs * size.slots), {}};
  for (std::int32_t& value : input.values) value = random.within(values);
  for (std::int32_t made = 0; made < size.commands; ++made) {
    input.commands.push_back(
        {random.edgy({2, size.discs}), random.between(0, 1), random.edgy({1, size.slots - 1})});
  }
  return input;
}

/// A band of values at the bottom of the range, at its top or anywhere.
inline Range any_band(Random& random, std::int32_t width) {
  const std::int32_t least = random.edgy({1, kMostValue - width});
  return {least, least + width};
}

inline Size modest_size(Random& random) {
  return {random.between(2, 7), random.between(2, 8), random.between(1, 10)};
}

inline Size any_size(Random& random) {
  return {random.edgy(kDiscs.contest), random.edgy(kSlots.contest), random.edgy(kCommands.contest)};
}

// Few values make matches everywhere; many leave rounds to nudge.
inline Input with_any_density(Random& random, Size size) {
  return board_of(random, size, any_band(random, random.one_of({2, 4, 9, 25, 80, kMostValue - 1})));
}

inline Input tiny(Random& random) {
  Size size{};
  do {
    size = {random.between(2, 5), random.between(2, 6), random.between(1, 4)};
  } while (3 + size.discs * size.slots + 3 * size.commands > 20);
  return board_of(random, size, {1, random.one_of({2, 3, 4, 6, 9})});
}

inline Input modest(Random& random) {
  return with_any_density(random, modest_size(random));
}

inline Input going_blank(Random& random) {
  const Size size = modest_size(random);
  return board_of(random, size, any_band(random, random.between(0, 2)));
}

// One dimension takes any legal value while the others stay short, so the input stays quick.
inline Input thin(Random& random) {
  Size size{random.between(2, 3), random.between(2, 4), random.between(1, 4)};
  const Size stretched = any_size(random);
  const std::int32_t dimension = random.between(0, 2);
  if (dimension == 0) size.discs = stretched.discs;
  if (dimension == 1) size.slots = stretched.slots;
  if (dimension == 2) size.commands = stretched.commands;
  return with_any_density(random, size);
}

inline Input extremes(Random& random) {
  Input input = board_of(random, modest_size(random), {1, 1});
  for (std::int32_t& value : input.values) value = random.edgy(kValue.contest);
  return input;
}

// Neighbouring discs draw from different residues, and so do neighbouring slots: no turn makes a match,
// and the first round must nudge. The sum is then steered to a whole mean, or one off it.
inline Input near_whole_mean(Random& random, Size size) {
  constexpr std::int32_t kResidues = 6;
  Input input = board_of(random, size, {0, random.one_of({1, 3, 20, 160})});
  const auto cells = static_cast<std::int32_t>(input.values.size());
  const std::int32_t base =
      random.one_in(2)
          ? 1
          : kMostValue - kResidues * (1 + *std::max_element(input.values.begin(), input.values.end()));
  for (std::int32_t at = 0; at < cells; ++at) {
    const std::int32_t slot = at % size.slots;
    const std::int32_t along = slot == size.slots - 1 ? 2 : slot % 2;
    input.values[at] = base + kResidues * input.values[at] + 3 * (at / size.slots % 2) + along;
  }
  const std::int32_t wanted = random.one_of({0, 0, 1, cells - 1});
  std::int32_t excess =
      (std::accumulate(input.values.begin(), input.values.end(), 0) + cells - wanted) % cells;
  for (std::int32_t at = 0; at < cells && excess > 0; ++at) {
    const std::int32_t room = input.values[at] - 1;
    const std::int32_t lowered = excess < kResidues && at + 1 >= std::min(cells, 4)
                                     ? std::min(room, excess)
                                     : std::min(room, excess) / kResidues * kResidues;
    input.values[at] -= lowered;
    excess -= lowered;
  }
  return input;
}

inline Input whole_mean(Random& random) {
  return near_whole_mean(random, modest_size(random));
}

inline Input whole_mean_large(Random& random) {
  return near_whole_mean(random, any_size(random));
}

// Each value mostly copies the one before it or inside it, which grows long winding groups.
inline Input groups(Random& random) {
  Input input = with_any_density(random, any_size(random));
  const std::int32_t rarity = random.one_of({2, 5, 30, 1000});
  for (std::int32_t at = 1; at < std::ssize(input.values); ++at) {
    if (random.one_in(rarity)) continue;
    input.values[at] = input.values[at >= input.slots && random.one_in(2) ? at - input.slots : at - 1];
  }
  return input;
}

inline Input any(Random& random) {
  return with_any_density(random, any_size(random));
}

inline Input largest(Random& random) {
  return board_of(random, kLargest, kValue.contest);
}

inline Generators<Input> generators() {
  using Kind = Shape::Size;
  return {{"tiny", Kind::tiny, tiny},
          {"modest", Kind::small, modest},
          {"blank", Kind::small, going_blank},
          {"thin", Kind::small, thin},
          {"extremes", Kind::small, extremes},
          {"mean", Kind::small, whole_mean},
          {"mean-large", Kind::large, whole_mean_large},
          {"groups", Kind::large, groups},
          {"any", Kind::large, any},
          {"max", Kind::large, largest}};
}

inline std::vector<Input> corners() {
  Random random(1);
  std::vector<Input> inputs;
  for (const Size size : {Size{2, 2, 1}, Size{2, 2, 50}, Size{50, 2, 3}, Size{2, 50, 3}, kLargest}) {
    for (const Range values : {Range{1, 1}, Range{kMostValue - 20, kMostValue}}) {
      inputs.push_back(board_of(random, size, values));
    }
  }
  Input farthest = board_of(random, {50, 50, 2}, {1, 30});
  farthest.commands = {{50, 0, 49}, {50, 1, 49}, {2, 1, 49}};
  inputs.push_back(farthest);
  for (int made = 0; made < 4; ++made) inputs.push_back(near_whole_mean(random, {50, 50, 1}));
  // Every legal N, M and T.
  for (std::int32_t length = 2; length <= 50; ++length) {
    inputs.push_back(board_of(random, {length, 3, 3}, {1, 9}));
    Input& ring = inputs.emplace_back(board_of(random, {2, length, 3}, {1, 9}));
    ring.values[0] = ring.values[length - 1] = 10;  // Only the ring's closing brings these two together.
    inputs.push_back(board_of(random, {3, 3, length}, {1, 4 * length}));
  }
  // The worst: the board stays full, and every command turns half the discs as far as they go. No two
  // neighbours ever meet: each value moves by 1 a round, stays over 50 from the mean, and differs from the
  // others of its disc and from all of the next.
  for (const std::int32_t direction : {0, 1}) {
    Input full{50, 50, {}, std::vector<Command>(50, {2, direction, 49})};
    for (std::int32_t at = 0; at < 50 * 50; ++at)
      full.values.push_back(at / 50 % 2 == 0 ? 1 + at % 50 : kMostValue - at % 50);
    inputs.push_back(full);
  }
  return inputs;
}

}  // namespace bokgi::discs
