// The right rules. Under them every count stays between the input's least and greatest, so a Value
// that holds the greatest holds every count and every difference.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/rule.hpp"
#include "problems/fishbowls/exchange.hpp"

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

inline bool checks_before_every_round(std::int64_t /*rounds_played*/) {
  return true;
}

inline bool within_tolerance(std::int64_t gap, std::int64_t tolerance) {
  return gap <= tolerance;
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

inline std::int32_t whole_tail(const Pile& pile) {
  return pile.tail;
}

/// Division rounds towards zero, which is ⌊|a − b| / 5⌋ from the fuller bowl to the emptier.
template <class Value>
Value fifth_of(Value difference, bool /*upward*/) {
  return static_cast<Value>(difference / 5);
}

template <class Value>
Value once(Value fish) {
  return fish;
}

/// The indexes of the pile's bowls in the order they are put down; empty for state order itself.
inline std::vector<std::int32_t> columns_from_the_floor(const Pile& /*pile*/) {
  return {};
}

template <class Value, template <auto> class Slot>
struct Flow {
  Slot<fifth_of<Value>> share;
  Slot<once<Value>> per_pair;

  BOKGI_KERNEL Value operator()(Value own, Value other, bool upward) const {
    return per_pair(share(static_cast<Value>(own - other), upward));
  }
};

template <class Value, template <auto> class Slot>
struct Rules {
  Slot<checks_before_every_round> checks;
  Slot<within_tolerance> is_level;
  Slot<top_up_every_least<Value>> top_up;
  Slot<block_fits_on_tail> rolls_again;
  Slot<quarter_turn_clockwise> roll_turn;
  Slot<folds_twice> folds_again;
  Slot<half_turn> fold_turn;
  Slot<whole_tail> sharing_tail;
  Flow<Value, Slot> flow;
  Slot<exchange_at_once<Value, Flow<Value, Slot>>> exchange;
  Slot<columns_from_the_floor> flatten_order;
};

}  // namespace bokgi::fishbowls
