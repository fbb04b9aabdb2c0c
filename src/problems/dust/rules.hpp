// The right rules. Under them the greatest share never grows: a cell keeps a − n·⌊a/5⌋ and gets n shares.
// So no amount passes the greatest input by more than 4.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/rule.hpp"
#include "problems/dust/spread.hpp"
#include "problems/dust/wind.hpp"

namespace bokgi::dust {

inline constexpr std::int32_t kParts = 5;

inline std::int64_t every_second(std::int64_t seconds) {
  return seconds;
}

inline bool spread_comes_first() {
  return true;
}

template <class Value>
bool unless_wall_or_purifier(Value neighbour) {
  return neighbour >= 0;
}

/// The amount is never negative, and unsigned division takes fewer instructions.
template <class Value>
Value a_fifth(Value amount) {
  return static_cast<Value>(static_cast<std::make_unsigned_t<Value>>(amount) / unsigned{kParts});
}

template <class Value>
Value less_what_it_gave(Value amount, Value share, std::uint8_t exits) {
  return static_cast<Value>(amount - share * exits);
}

/// The rules of one cell, which every way of spreading calls.
template <class Value, template <auto> class Slot>
struct Giving {
  Slot<unless_wall_or_purifier<Value>> takes_dust;
  Slot<a_fifth<Value>> share;
  Slot<less_what_it_gave<Value>> kept;
};

inline bool after_every_spread(std::int64_t /*seconds_left*/) {
  return true;
}

inline std::int32_t first_one_found(std::int32_t row) {
  return row;
}

inline std::size_t both_loops() {
  return 2;
}

inline bool always_along_row(bool /*is_upper*/) {
  return true;
}

/// Each corner is then emptied before it is filled.
inline std::size_t last_leg_first(std::size_t turn) {
  return 3 - turn;
}

template <class Value>
void slide_one_cell(Value* cells, const Leg& leg) {
  if (std::abs(leg.step) == 1) {
    Value* const lowest = cells + (leg.step > 0 ? leg.start : leg.end() + 1);
    std::memmove(lowest + leg.step, lowest, leg.moves * sizeof(Value));
    return;
  }
  const std::int32_t start = leg.start;
  const std::int32_t step = leg.step;
  for (std::int32_t at = leg.end(); at != start; at -= step) cells[at] = cells[at - step];
}

/// The cells in and around the purifier, as they were before the wind.
template <class Value>
struct Vent {
  Value inlet;
  Value purifier;
  Value outlet;
};

template <class Value>
Value swallows_without_trace(Vent<Value> vent) {
  return vent.purifier;
}

template <class Value>
Value clean_air(Vent<Value> /*vent*/) {
  return 0;
}

template <class Value>
std::int64_t dust_alone(const Room<Value>& room) {
  return room.dust();
}

template <class Value, template <auto> class Slot>
struct Rules {
  Slot<every_second> rounds;
  Slot<spread_comes_first> spreads_first;

  Giving<Value, Slot> giving;
  Slot<spread_at_once<Value, Giving<Value, Slot>>> spread;

  Slot<after_every_spread> blows;
  Slot<first_one_found> upper_row;
  Slot<both_loops> loops;
  Slot<always_along_row> leaves_along_row;
  Slot<last_leg_first> leg_order;
  Slot<slide_one_cell<Value>> slide;
  Slot<swallows_without_trace<Value>> purifier_after;
  Slot<clean_air<Value>> outlet_after;

  Slot<dust_alone<Value>> total;
};

}  // namespace bokgi::dust
