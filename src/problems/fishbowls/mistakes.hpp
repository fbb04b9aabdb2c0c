#pragma once

#include <algorithm>
#include <numeric>
#include <tuple>
#include <vector>

#include "problems/fishbowls/rules.hpp"

namespace bokgi::fishbowls {

using Wide = std::int64_t;
using WrongRules = Rules<Wide, Replaceable>;
using WideShare = Replaceable<fifth_of<Wide>>;

/// Two neighbours; `second` is to the right of `first`, or above it.
struct Pair {
  std::int32_t first;
  std::int32_t second;
  bool upward;
};

inline std::int32_t level_of(const Pile& pile, std::int32_t index) {
  return spot_of(index, pile.width, pile.height).level;
}

/// Every pair in state order, the right neighbour before the upper one.
inline std::vector<Pair> pairs_of(const Layout& layout) {
  const std::int32_t block = layout.pile.block_size();
  std::vector<Pair> pairs;
  pairs.reserve(2 * layout.links.size());
  for (std::int32_t at = 0; at < layout.pile.size(); ++at) {
    if ((layout.links[at] & Layout::kNextColumn) != 0) pairs.push_back({at, at + layout.pile.height, false});
    if (at == layout.corner() && layout.joins_tail) pairs.push_back({at, block, false});
    if ((layout.links[at] & Layout::kNext) != 0) pairs.push_back({at, at + 1, at < block});
  }
  return pairs;
}

/// An exchange that updates the bowls pair by pair, in the order of `key(pile, pair)`.
template <class Key>
auto exchange_in_place(Key key) {
  // A run has two layouts, which outlive the rule's use, so each is sorted once.
  return [key, sorted = std::vector<std::pair<const Layout*, std::vector<Pair>>>{}](
             const Layout& layout, const Wide* before, Wide* after, const WideShare& share) mutable {
    auto known =
        std::find_if(sorted.begin(), sorted.end(), [&](const auto& entry) { return entry.first == &layout; });
    if (known == sorted.end()) {
      known = sorted.insert(known, {&layout, pairs_of(layout)});
      std::sort(known->second.begin(), known->second.end(),
                [&](const Pair& a, const Pair& b) { return key(layout.pile, a) < key(layout.pile, b); });
    }
    std::copy_n(before, layout.pile.size(), after);
    for (const Pair& pair : known->second) {
      const Wide fish = share(after[pair.first] - after[pair.second], pair.upward);
      after[pair.first] -= fish;
      after[pair.second] += fish;
    }
  };
}

inline void exchange_merging_equal_changes(const Layout& layout, const Wide* before, Wide* after,
                                           const WideShare& share) {
  std::vector<std::pair<std::int32_t, Wide>> changes;
  for (const Pair& pair : pairs_of(layout)) {
    const Wide fish = share(before[pair.first] - before[pair.second], pair.upward);
    if (fish != 0) changes.insert(changes.end(), {{pair.first, -fish}, {pair.second, fish}});
  }
  std::sort(changes.begin(), changes.end());
  changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
  std::copy_n(before, layout.pile.size(), after);
  for (const auto& [bowl, change] : changes) after[bowl] += change;
}

inline Wide floored_fifth(Wide difference) {
  return difference / 5 - (difference % 5 < 0 ? 1 : 0);
}

inline void top_up_live_minimum(Wide* row, std::int32_t bowls, Wide least) {
  auto holders = std::count(row, row + bowls, least);
  for (std::int32_t at = 0; at < bowls; ++at) {
    if (row[at] != least) continue;
    ++row[at];
    if (--holders == 0) holders = std::count(row, row + bowls, ++least);
  }
}

/// A flatten that puts the bowls down in the order of `key(column, level)`.
template <class Key>
auto flatten_by(Key key) {
  return [key](const Pile& pile) {
    const auto place = [&](std::int32_t index) {
      const Spot spot = spot_of(index, pile.width, pile.height);
      return key(spot.column, spot.level);
    };
    std::vector<std::int32_t> order(pile.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](std::int32_t a, std::int32_t b) { return place(a) < place(b); });
    return order;
  };
}

inline Layout without_tail(Pile pile) {
  Layout layout(std::move(pile));
  std::fill(layout.links.begin() + layout.pile.block_size(), layout.links.end(), 0);
  layout.joins_tail = false;
  return layout;
}

inline Mistakes<Input, WrongRules> mistakes() {
  using R = WrongRules;
  return {
      {"round-before-check", &R::stops, around([](auto& right, Standing standing, std::int64_t tolerance) {
         return standing.rounds_played > 0 && right(standing, tolerance);
       })},
      {"strict-tolerance", &R::stops,
       [](Standing standing, std::int64_t tolerance) { return standing.gap < tolerance; }},
      {"live-minimum", &R::top_up, top_up_live_minimum},
      {"tops-up-one-bowl", &R::top_up,
       [](Wide* row, int bowls, Wide least) { ++*std::find(row, row + bowls, least); }},
      {"roll-stops-early", &R::rolls_again, [](const Pile& pile) { return pile.height < pile.tail; }},
      {"roll-counter-clockwise", &R::roll_turn,
       [](Spot spot, int, int height) {
         return Spot{height - 1 - spot.level, spot.column + 1};
       }},
      {"roll-transposes", &R::roll_turn,
       [](Spot spot, int, int) {
         return Spot{spot.level, spot.column + 1};
       }},
      {"exchange-in-place", &R::exchange,
       exchange_in_place([](const Pile&, Pair pair) { return std::pair(pair.first, pair.upward); })},
      {"exchange-in-place-upper-first", &R::exchange,
       exchange_in_place([](const Pile&, Pair pair) { return std::pair(pair.first, !pair.upward); })},
      {"exchange-in-place-by-rows", &R::exchange, exchange_in_place([](const Pile& pile, Pair pair) {
         return std::tuple(level_of(pile, pair.first), pair.first, pair.upward);
       })},
      {"exchange-in-place-top-down", &R::exchange, exchange_in_place([](const Pile& pile, Pair pair) {
         const std::int32_t scanned = pair.upward ? pair.second : pair.first;
         return std::tuple(-level_of(pile, scanned), scanned, pair.upward);
       })},
      {"equal-transfers-merge", &R::exchange, exchange_merging_equal_changes},
      {"negative-floor", &R::share, [](Wide gap, bool) { return floored_fifth(gap); }},
      {"negative-floor-top-down", &R::share,
       [](Wide gap, bool upward) { return upward ? -floored_fifth(-gap) : floored_fifth(gap); }},
      {"exchange-twice", &R::share,
       around([](auto& right, Wide gap, bool upward) { return 2 * right(gap, upward); })},
      {"tail-left-out", &R::neighbours, without_tail},
      {"flatten-top-down", &R::flatten_order,
       flatten_by([](int column, int level) { return std::pair(column, -level); })},
      {"flatten-by-rows", &R::flatten_order,
       flatten_by([](int column, int level) { return std::pair(level, column); })},
      {"fold-until-odd", &R::folds_again, [](int, const Pile& pile) { return pile.width % 2 == 0; }},
      {"fold-once", &R::folds_again, [](int folds, const Pile&) { return folds < 1; }},
      {"fold-mirrors-only", &R::fold_turn,
       [](Spot spot, int width, int height) {
         return Spot{width - 1 - spot.column, height + spot.level};
       }},
      {"fold-without-turning", &R::fold_turn,
       [](Spot spot, int, int height) {
         return Spot{spot.column, height + spot.level};
       }},
  };
}

}  // namespace bokgi::fishbowls
