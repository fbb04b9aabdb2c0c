// The discs in memory. Values never move: a turn changes only the disc's offset.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "bokgi/discs.hpp"
#include "core/simd.hpp"

namespace bokgi::discs {

/// Kernels work on this many slots at a time, and may read this far past the board.
constexpr std::int32_t kBlock = 64;

/// Discs `first`, `first + stride`, … below `end`, all from 0, turn `shift` slots clockwise; 0 ≤ shift < M.
struct Turn {
  std::int64_t first = 0;
  std::int64_t stride = 0;
  std::int64_t end = 0;
  std::int32_t shift = 0;
  bool clockwise = true;  ///< The way that it is shown to go.
};

template <class Value>
struct Board {
  explicit Board(const Input& input) : discs(input.discs), slots(input.slots), offsets(input.discs) {
    cells.reserve(input.values.size() + kBlock);
    cells.assign(input.values.begin(), input.values.end());
    cells.resize(input.values.size() + kBlock);
    recount();
  }

  std::int32_t size() const { return discs * slots; }
  std::int32_t cell(std::int32_t disc, std::int32_t slot) const {
    const std::int32_t stored = slot + offsets[disc];
    return disc * slots + (stored < slots ? stored : stored - slots);
  }

  void blank(std::int32_t index) {
    sum -= cells[index];
    --remaining;
    cells[index] = 0;
  }

  void recount() {
    vectorised([this]() BOKGI_KERNEL {
      std::int64_t total = 0;
      std::int32_t count = 0;
      for (const Value value : cells) {
        total += value;
        count += value != 0 ? 1 : 0;
      }
      sum = total;
      remaining = count;
    });
  }

  /// Disc by disc, as the slots now stand.
  std::vector<std::int64_t> in_slot_order() const {
    std::vector<std::int64_t> values(size());
    for (std::int32_t disc = 0; disc < discs; ++disc) {
      const auto first = cells.begin() + disc * slots;
      std::rotate_copy(first, first + offsets[disc], first + slots, values.begin() + disc * slots);
    }
    return values;
  }

  std::int32_t discs;
  std::int32_t slots;
  std::vector<Value> cells;           ///< 0 is a blank.
  std::vector<std::int32_t> offsets;  ///< Where each disc's slot 0 is stored.
  std::int64_t sum = 0;
  std::int64_t remaining = 0;
};

/// A set of discs that is cheap to walk however few it holds.
class DiscSet {
 public:
  explicit DiscSet(std::int32_t discs) : words_(discs / 64 + 1) {}

  void add(std::int64_t disc) { words_[disc / 64] |= std::uint64_t{1} << (disc % 64); }
  void add(std::int64_t first, std::int64_t end) {
    for (; first < end && first % 64 != 0; ++first) add(first);
    for (; first + 64 <= end; first += 64) words_[first / 64] = ~std::uint64_t{0};
    for (; first < end; ++first) add(first);
  }

  /// Adds `first`, `first + stride`, … below `end`, and the disc before each; `first` is not 0.
  void add_pairs(std::int64_t first, std::int64_t stride, std::int64_t end) {
    while (first < end) {
      const std::int64_t word = first / 64;
      std::uint64_t bits = 0;
      for (const std::int64_t stop = std::min(end, 64 * word + 64); first < stop; first += stride) {
        bits |= std::uint64_t{1} << (first & 63);
      }
      words_[word] |= bits | bits >> 1;
      if ((bits & 1U) != 0) add(64 * word - 1);
    }
  }

  /// Adds every disc that is in `other` together with the next one.
  void add_neighbours_in(const DiscSet& other) {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const std::uint64_t above = at + 1 < words_.size() ? other.words_[at + 1] : 0;
      words_[at] |= other.words_[at] & (other.words_[at] >> 1 | above << 63);
    }
  }

  /// Visits the discs in order and empties the set.
  template <class Visit>
  BOKGI_KERNEL void drain(const Visit& visit) {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      for_each_bit(words_[at],
                   [&](int bit) BOKGI_KERNEL { visit(static_cast<std::int32_t>(64 * at) + bit); });
      words_[at] = 0;
    }
  }

 private:
  std::vector<std::uint64_t> words_;
};

/// Where equal neighbours may be. An `erase` leaves none, so only a later turn or nudge adds to this.
struct Suspects {
  explicit Suspects(std::int32_t discs) : rings(discs), seams(discs) {}

  void add_all(std::int32_t discs) {
    rings.add(0, discs);
    seams.add(0, discs);
  }

  /// Turning every disc, or by no slots, moves no disc against its neighbour.
  void add_turned(const Turn& turn) {
    if (turn.stride == 1 || turn.shift == 0) return;
    seams.add_pairs(turn.first, turn.stride, turn.end);
  }

  DiscSet rings;  ///< Along the disc.
  DiscSet seams;  ///< Between the disc and the next one out.
};

}  // namespace bokgi::discs
