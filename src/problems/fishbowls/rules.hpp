// The rules and their loop. Under them every count stays between the input's least and greatest, so a Value
// that holds the greatest holds every count and every difference.
#pragma once

#include <algorithm>
#include <cstdint>

#include "kit/rule.hpp"
#include "problems/fishbowls/format.hpp"
#include "problems/fishbowls/plan.hpp"
#include "problems/fishbowls/runaway.hpp"
#include "problems/fishbowls/witness.hpp"

namespace bokgi::fishbowls {

template <class Value>
struct Spread {
  Value least;
  Value most;
};

/// Overwrites the padding after the row, with a count that changes neither end.
template <class Value>
Spread<Value> spread_of(Value* row, std::int32_t bowls) {
  return vectorised([=]() BOKGI_KERNEL {
    Spread<Value> spread{row[0], row[0]};
    std::fill_n(row + bowls, kLanes, spread.least);
    for (std::ptrdiff_t at = 0, end = padded(bowls); at < end; ++at) {
      spread.least = row[at] < spread.least ? row[at] : spread.least;
      spread.most = row[at] > spread.most ? row[at] : spread.most;
    }
    return spread;
  });
}

/// How things stand before a round.
struct Standing {
  std::int64_t gap = 0;
  std::int64_t rounds_played = 0;
};

inline bool within_tolerance(Standing standing, std::int64_t tolerance) {
  return standing.gap <= tolerance;
}

template <class Value>
void top_up_every_least(Value* row, std::int32_t bowls, Value least) {
  vectorised([=]() BOKGI_KERNEL {
    const Value lowest = least;
    for (std::ptrdiff_t at = 0, end = padded(bowls); at < end; ++at) row[at] += row[at] == lowest ? 1 : 0;
  });
}

inline bool block_fits_on_tail(const Pile& pile) {
  return pile.height <= pile.tail;
}

inline Spot quarter_turn_clockwise(Spot spot, std::int32_t width, std::int32_t /*height*/) {
  return {spot.level, width - spot.column};
}

inline bool folds_twice(std::int32_t folds_done, const Pile& /*pile*/) {
  return folds_done < 2;
}

inline Spot half_turn(Spot spot, std::int32_t width, std::int32_t height) {
  return {width - 1 - spot.column, 2 * height - 1 - spot.level};
}

inline Layout sides_that_touch(Pile pile) {
  return Layout(std::move(pile));
}

/// Division rounds towards zero, which is ⌊|a − b| / 5⌋ from the fuller bowl to the emptier.
template <class Value>
Value fifth_of(Value difference, bool /*upward*/) {
  return static_cast<Value>(difference / 5);
}

/// The indexes of the pile's bowls in the order they are put down; empty for state order itself.
inline std::vector<std::int32_t> columns_from_the_floor(const Pile& /*pile*/) {
  return {};
}

template <class Value, template <auto> class Slot>
struct Rules {
  Slot<within_tolerance> stops;
  Slot<top_up_every_least<Value>> top_up;
  Slot<block_fits_on_tail> rolls_again;
  Slot<quarter_turn_clockwise> roll_turn;
  Slot<folds_twice> folds_again;
  Slot<half_turn> fold_turn;
  Slot<sides_that_touch> neighbours;
  Slot<fifth_of<Value>> share;
  Slot<exchange_at_once<Value, Slot<fifth_of<Value>>>> exchange;
  Slot<columns_from_the_floor> flatten_order;
};

template <class Value, template <auto> class Slot>
Outcome play_planned(const Rules<Value, Slot>& rules, const Plan& plan, const Input& input,
                     Run<Snapshot>& run) {
  const auto bowls = static_cast<std::int32_t>(input.counts.size());
  Bowls<Value> row_storage(bowls, plan.tallest());
  Bowls<Value> pile_storage(bowls, plan.tallest());
  Value* const row = row_storage.data();
  Value* const laid = pile_storage.data();
  std::copy(input.counts.begin(), input.counts.end(), row);

  Witness witness(run, input.tolerance);
  [[maybe_unused]] RunawayGuard guard;
  if (run.is_observed()) witness.counted("start", {row, row + bowls});

  run.count(bowls);
  while (true) {
    const Spread<Value> spread = spread_of(row, bowls);
    if (rules.stops(Standing{spread.most - spread.least, run.round()}, input.tolerance))
      return answer(run.round());
    if constexpr (kMayBeWrong<Slot>) {
      if (const auto ending = guard.ending({row, row + bowls}, spread.least, spread.most)) return {*ending};
    }
    run.next_round();
    run.count(5 * std::int64_t{bowls});  // A round handles each bowl about five times.

    rules.top_up(row, bowls, spread.least);
    if (run.is_observed()) witness.counted("top-up", {row, row + bowls});

    for (const Half half : {Half::rolling, Half::folding}) {
      const Layout& layout = plan.layout(half);
      layout.pile.lay(row, laid);
      if (run.is_observed()) {
        build_pile(rules, half, bowls, [&](std::string_view step, const Pile& stage) {
          if (run.is_observed()) witness.piled(step, stage);
        });
      }

      rules.exchange(layout, laid, row, rules.share);
      if (run.is_observed()) witness.counted("exchange", {row, row + bowls});

      layout.flatten(row, laid);
      if (run.is_observed()) witness.flattened(layout, half == Half::folding);
    }
  }
}

template <class Value, template <auto> class Slot>
Outcome play(const Rules<Value, Slot>& rules, const Input& input, Run<Snapshot>& run) {
  return play_planned(rules, Plan(rules, static_cast<std::int32_t>(input.counts.size())), input, run);
}

Outcome play_tuned(const Input& input, Run<Snapshot>& run);

}  // namespace bokgi::fishbowls
