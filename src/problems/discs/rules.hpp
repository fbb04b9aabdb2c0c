// The right rules. Under them no value leaves the input's range, so a Value that holds the greatest
// input holds everything.
#pragma once

#include <cstdint>

#include "core/rule.hpp"
#include "problems/discs/erase.hpp"
#include "problems/discs/nudge.hpp"

namespace bokgi::discs {

inline std::int64_t counted_from_one(std::int64_t number) {
  return number - 1;
}

inline std::int64_t every_multiple(std::int64_t multiple) {
  return multiple;
}

inline std::int64_t all_discs(std::int64_t discs) {
  return discs;
}

inline bool zero_is_clockwise(std::int32_t direction) {
  return direction == 0;
}

inline std::int32_t as_commanded(std::int32_t distance) {
  return distance;
}

template <class Value>
void turn_by_offsets(Board<Value>& board, const Turn& turn) {
  const std::int32_t slots = board.slots;
  const std::int32_t shift = turn.shift;
  for (std::int64_t disc = turn.first; disc < turn.end; disc += turn.stride) {
    const std::int32_t offset = board.offsets[disc] - shift;
    board.offsets[disc] = offset + (slots & (offset >> 31));
  }
}

inline bool after_every_turn(std::int64_t /*commands_left*/) {
  return true;
}

inline bool rings_close() {
  return true;
}

inline bool ends_stay_apart() {
  return false;
}

template <class Value>
bool only_real_erasures(bool erased, Board<Value>& /*board*/, Contacts /*contacts*/) {
  return erased;
}

inline bool when_nothing_erased(bool erased) {
  return !erased;
}

inline bool when_values_remain(std::int64_t remaining) {
  return remaining > 0;
}

inline std::int64_t remaining_values(std::int64_t remaining, std::int64_t /*cells*/) {
  return remaining;
}

struct Mean {
  std::int64_t floor;
  std::int64_t ceiling;
};

inline Mean exact_mean(std::int64_t sum, std::int64_t count) {
  return {sum / count, (sum + count - 1) / count};
}

template <class Value>
Pivot<Value> equal_values_stay(Mean mean) {
  return {static_cast<Value>(mean.ceiling), static_cast<Value>(mean.floor)};
}

template <class Value>
bool unless_blank(Value value) {
  return value != 0;
}

template <class Value>
Value one_step_closer(Value value, Pivot<Value> pivot) {
  return static_cast<Value>(value + (value < pivot.gain_below ? 1 : 0) - (value > pivot.lose_above ? 1 : 0));
}

template <class Value, template <auto> class Slot>
struct Rules {
  Slot<counted_from_one> disc_index;
  Slot<every_multiple> stride;
  Slot<all_discs> disc_end;
  Slot<zero_is_clockwise> is_clockwise;
  Slot<as_commanded> distance;
  Slot<turn_by_offsets<Value>> turn;

  Slot<after_every_turn> settles;
  Slot<rings_close> last_slot_touches_first;
  Slot<ends_stay_apart> last_disc_touches_first;
  Slot<erase_at_once<Value>> erase;
  Slot<only_real_erasures<Value>> counts_as_erasure;

  Slot<when_nothing_erased> nudges;
  Slot<when_values_remain> has_mean;
  Slot<remaining_values> divisor;
  Slot<exact_mean> mean;
  Slot<equal_values_stay<Value>> pivot;
  Slot<unless_blank<Value>> is_nudged;
  Slot<one_step_closer<Value>> nudged;
};

}  // namespace bokgi::discs
