// The kernel that moves every value towards the mean.
#pragma once

#include <algorithm>
#include <cstdint>

#include "problems/discs/board.hpp"

namespace bokgi::discs {

/// The exact mean as two whole numbers: v < mean is v < ⌈mean⌉, and v > mean is v > ⌊mean⌋.
template <class Value>
struct Pivot {
  Value gain_below;
  Value lose_above;
};

/// `nudged(value, pivot)` is the new value. Returns whether any changed.
///
/// Two values become equal only by closing in on the mean, where both end on ⌊mean⌋ or ⌈mean⌉. So only
/// discs that now hold such a value become suspects.
template <class Value, class Nudged>
bool nudge_all(Board<Value>& board, Pivot<Value> towards, const Nudged& nudged, Suspects& suspects) {
  // Short enough that a stretch's change fits any Value.
  constexpr std::int32_t kStretch = 8 * kBlock;
  const bool changed = vectorised([&]() BOKGI_KERNEL {
    const Pivot<Value> pivot = towards;
    const std::int32_t size = board.size();
    Value any_change = 0;
    for (std::int32_t first = 0; first < size; first += kStretch) {
      Value* __restrict values = board.cells.data() + first;
      const std::int32_t length = std::min(kStretch, size - first);
      Value gain = 0;
      Value at_mean = 0;
      for (std::int32_t at = 0; at < length; ++at) {
        const Value value = nudged(values[at], pivot);
        const auto change = static_cast<Value>(value - values[at]);
        values[at] = value;
        gain += change;
        any_change |= change;
        at_mean |=
            static_cast<Value>((value == pivot.gain_below ? -1 : 0) | (value == pivot.lose_above ? -1 : 0));
      }
      board.sum += gain;
      if (at_mean != 0) suspects.rings.add(first / board.slots, (first + length - 1) / board.slots + 1);
    }
    return any_change != 0;
  });
  suspects.seams.add_neighbours_in(suspects.rings);
  return changed;
}

}  // namespace bokgi::discs
