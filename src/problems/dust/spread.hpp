// The kernel that spreads all the dust at once.
#pragma once

#include <algorithm>
#include <cstdint>

#include "problems/dust/room.hpp"

namespace bokgi::dust {

/// Each cell gathers its neighbours' shares, in place. Shares are divided out once, a strip ahead of the
/// gathering, into a window that stays in the cache however many rows there are.
template <class Value, class Rules>
void spread_at_once(Room<Value>& room, const Rules& rules) {
  constexpr std::int32_t kLeastStrip = 128 * kBlock;
  const std::int32_t stride = room.stride();
  const std::int32_t end = room.end();
  const std::int32_t strip = std::min(end - room.first(), std::max(kLeastStrip, 4 * stride));
  room.scratch.resize(strip + 2 * stride);

  vectorised([&]() BOKGI_KERNEL {
    // While a strip starts at `first`, window[i] is the share of place first − stride + i.
    Value* const window = room.scratch.data();
    const auto divide = [&](const Value* __restrict values, Value* __restrict shares, std::int32_t count)
                            BOKGI_KERNEL {
                              for (std::int32_t at = 0; at < count; ++at)
                                shares[at] = rules.share(std::max<Value>(values[at], 0));
                            };
    const auto gather = [&](Value* __restrict values, const std::uint8_t* __restrict exits,
                            const Value* __restrict shares, std::int32_t count) BOKGI_KERNEL {
      for (std::int32_t at = 0; at < count; ++at) {
        const Value value = values[at];
        const auto gathered =
            static_cast<Value>(rules.kept(value, shares[at], exits[at]) + shares[at - stride] +
                               shares[at - 1] + shares[at + 1] + shares[at + stride]);
        values[at] = value < 0 ? value : gathered;
      }
    };
    Value* const cells = room.cells.data();
    divide(cells, window, 2 * stride);
    for (std::int32_t first = room.first(); first < end; first += strip) {
      if (first != room.first()) std::copy_n(window + strip, 2 * stride, window);
      const std::int32_t count = std::min(strip, end - first);
      divide(cells + first + stride, window + 2 * stride, count);
      gather(cells + first, room.exits.data() + first, window + stride, count);
    }
  });
}

}  // namespace bokgi::dust
