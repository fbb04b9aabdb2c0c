// The kernel that finds equal neighbours and blanks them all at once.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "problems/discs/board.hpp"

namespace bokgi::discs {

/// For narrow discs, where a whole kBlock would be mostly wasted.
constexpr int kShortBlock = 16;

/// Which ends of the board touch.
struct Contacts {
  bool last_slot_touches_first;
  bool last_disc_touches_first;
};

/// The cells that will be blanked: a bit each, so that a board full of matches costs little memory.
class Doomed {
 public:
  explicit Doomed(std::int32_t cells) : words_(cells / 64 + 2) {}

  /// Bit i of `bits` stands for cell `first + i`.
  void add(std::int32_t first, std::uint64_t bits) {
    const int shift = first % 64;
    add_word(first / 64, bits << shift);
    add_word(first / 64 + 1, bits >> 1 >> (63 - shift));
  }

  /// Visits the cells and forgets them. Returns whether there were any.
  template <class Visit>
  BOKGI_KERNEL bool drain(const Visit& visit) {
    const bool any = !used_.empty();
    for (const std::int32_t word : used_) {
      for_each_bit(words_[word], [&](int bit) BOKGI_KERNEL { visit(64 * word + bit); });
      words_[word] = 0;
    }
    used_.clear();
    return any;
  }

 private:
  void add_word(std::int32_t word, std::uint64_t bits) {
    if (bits == 0) return;
    if (words_[word] == 0) used_.push_back(word);
    words_[word] |= bits;
  }

  std::vector<std::uint64_t> words_;
  std::vector<std::int32_t> used_;
};

/// Whether any of the first `length` pairs is equal and not blank; `length` is at most Block.
template <int Block, class Value>
BOKGI_KERNEL inline bool has_match(const Value* left, const Value* right, std::int32_t length) {
  // Sliding along this table gives a mask for any length.
  static constexpr auto kOnesThenZeros = [] {
    std::array<Value, std::size_t{2} * Block> table{};
    std::fill_n(table.begin(), Block, Value{-1});
    return table;
  }();
  const Value* wanted = kOnesThenZeros.data() + Block - length;
  Value any = 0;
#pragma GCC unroll 1
  for (int at = 0; at < Block; ++at)
    any |= static_cast<Value>(left[at] == right[at] ? left[at] : 0) & wanted[at];
  return any != 0;
}

/// Dooms cells `a + i` and `b + i`, for each i below `length` where they are equal and not blank.
template <int Block, class Value>
BOKGI_KERNEL inline void doom_matches(const Value* cells, std::int32_t a, std::int32_t b, std::int32_t length,
                                      Doomed& doomed) {
  const auto doom_block = [&](std::uint64_t wanted) BOKGI_KERNEL {
    std::uint8_t matches[kBlock];
    for (int at = 0; at < kBlock; ++at)
      matches[at] = (cells[a + at] == cells[b + at] ? cells[a + at] : 0) != 0 ? 0xFF : 0;
    const std::uint64_t bits = pack_flags(matches) & wanted;
    doomed.add(a, bits);
    doomed.add(b, bits);
  };
  // Matches are rare, so first ask only whether a block has one.
  if constexpr (Block == kBlock) {
    for (; length >= kBlock; a += kBlock, b += kBlock, length -= kBlock) {
      const Value* left = cells + a;
      const Value* right = cells + b;
      Value any = 0;
      for (int at = 0; at < kBlock; ++at) any |= static_cast<Value>(left[at] == right[at] ? left[at] : 0);
      if (any != 0) [[unlikely]]
        doom_block(~std::uint64_t{0});
    }
  }
  if (has_match<Block>(cells + a, cells + b, length)) [[unlikely]]
    doom_block((std::uint64_t{1} << length) - 1);
}

template <int Block, class Value>
BOKGI_KERNEL inline void doom_suspects(const Board<Value>& board, Suspects& suspects, Contacts contacts,
                                       Doomed& doomed) {
  const Value* const cells = board.cells.data();
  const std::int32_t* const offsets = board.offsets.data();
  const std::int32_t slots = board.slots;
  const std::int32_t last_disc = board.discs - 1;
  suspects.rings.drain([&](std::int32_t disc) BOKGI_KERNEL {
    const std::int32_t first = disc * slots;
    // Stored order is a ring too; where slot M does not touch slot 1, it is cut at the offset.
    const std::int32_t cut = contacts.last_slot_touches_first ? slots : offsets[disc];
    if (cut > 0) {
      doom_matches<Block>(cells, first, first + 1, cut - 1, doomed);
      doom_matches<kShortBlock>(cells, first + slots - 1, first, 1, doomed);
    }
    if (cut < slots) doom_matches<Block>(cells, first + cut, first + cut + 1, slots - cut - 1, doomed);
  });
  suspects.seams.drain([&](std::int32_t inner) BOKGI_KERNEL {
    if (inner == last_disc && !contacts.last_disc_touches_first) return;
    const std::int32_t outer = inner == last_disc ? 0 : inner + 1;
    const std::int32_t gap = offsets[outer] - offsets[inner];
    const std::int32_t lead = gap + (slots & (gap >> 31));
    doom_matches<Block>(cells, inner * slots, outer * slots + lead, slots - lead, doomed);
    doom_matches<Block>(cells, inner * slots + slots - lead, outer * slots, lead, doomed);
  });
}

/// Returns whether anything was erased, and leaves no suspects.
template <class Value>
bool erase_at_once(Board<Value>& board, Suspects& suspects, Contacts contacts, Doomed& doomed) {
  return vectorised([&]() BOKGI_KERNEL {
    if (board.slots <= kShortBlock) {
      doom_suspects<kShortBlock>(board, suspects, contacts, doomed);
    } else {
      doom_suspects<kBlock>(board, suspects, contacts, doomed);
    }
    return doomed.drain([&](std::int32_t cell) BOKGI_KERNEL { board.blank(cell); });
  });
}

}  // namespace bokgi::discs
