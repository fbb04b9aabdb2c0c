#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

#include "core/field.hpp"

namespace bokgi {

/// SplitMix64 with our own distributions: the standard ones differ between libraries, and a seed must
/// give the same input everywhere. For the same reason, never draw twice in one argument list or
/// arithmetic expression: their order of evaluation is unspecified. Braced lists are safe.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
  }

  std::int32_t between(std::int64_t least, std::int64_t most) {
    const auto choices = static_cast<std::uint64_t>(most - least + 1);
    return static_cast<std::int32_t>(least + static_cast<std::int64_t>(bits() % choices));
  }
  std::int32_t within(Range range) { return between(range.least, range.most); }
  bool one_in(int chances) { return between(1, chances) == 1; }
  std::int32_t one_of(std::initializer_list<std::int32_t> choices) {
    return choices.begin()[between(0, static_cast<std::int64_t>(choices.size()) - 1)];
  }

  /// Half the time an end of the range or its neighbour, else anything in it.
  std::int32_t edgy(Range range) {
    if (range.least == range.most || one_in(2)) return within(range);
    const int inward = one_in(4) ? 1 : 0;
    return static_cast<std::int32_t>(one_in(2) ? range.least + inward : range.most - inward);
  }

  template <class List>
  void shuffle(List& list) {
    for (auto left = static_cast<std::int64_t>(list.size()); left > 1; --left) {
      std::swap(list[left - 1], list[between(0, left - 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace bokgi
