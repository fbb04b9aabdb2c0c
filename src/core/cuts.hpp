// Ways to take a run of items out of a list.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace bokgi {

/// Calls `cut(first, count)` for runs of a list of `size` items, longest first, until it returns true.
/// Every run is a whole number of `unit` items, and at least `keep` items remain.
template <class Cut>
bool for_each_cut(std::int32_t size, std::int32_t keep, const Cut& cut, std::int32_t unit = 1) {
  for (std::int32_t units = (size - keep) / unit; units > 0; units /= 2) {
    const std::int32_t count = units * unit;
    for (std::int32_t first = size - count;; first = std::max(0, first - count)) {
      if (cut(first, count)) return true;
      if (first == 0) break;
    }
  }
  return false;
}

template <class Item>
std::vector<Item> without(std::vector<Item> list, std::int64_t first, std::int64_t count) {
  list.erase(list.begin() + first, list.begin() + first + count);
  return list;
}

}  // namespace bokgi
