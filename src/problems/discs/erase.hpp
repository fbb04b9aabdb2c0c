// The kernel that finds equal neighbours and blanks them all at once.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "problems/discs/board.hpp"

namespace bokgi::discs {

/// For narrow discs, where a whole kBlock would be mostly wasted.
constexpr int kShortBlock = 16;
constexpr int kShortestBlock = 8;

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

/// Cell `a + i` touches cell `b + i`, for each i below `length`.
struct Border {
  std::int32_t a;
  std::int32_t b;
  std::int32_t length;
};

/// Not 0 when the two are equal and not blank.
template <class Value>
BOKGI_KERNEL inline Value match(Value left, Value right) {
  return left == right ? left : Value{0};
}

/// Dooms the matches whose bits are `wanted` in the block at the start of `border`. Matches are rare, and
/// inlined this would crowd the scan out of the registers.
template <class Value>
__attribute__((noinline)) void doom_matches(const Value* cells, Border border, std::uint64_t wanted,
                                            Doomed& doomed) {
  std::uint8_t matches[kBlock];
  for (int at = 0; at < kBlock; ++at)
    matches[at] = flag(match(cells[border.a + at], cells[border.b + at]) != 0);
  const std::uint64_t bits = pack_flags(matches) & wanted;
  doomed.add(border.a, bits);
  doomed.add(border.b, bits);
}

/// Leaves less than a block of `border`.
template <class Value>
BOKGI_KERNEL inline void scan_whole_blocks(const Value* cells, Border& border, Doomed& doomed) {
  for (; border.length >= kBlock; border = {border.a + kBlock, border.b + kBlock, border.length - kBlock}) {
    const Value* left = cells + border.a;
    const Value* right = cells + border.b;
    Value any = 0;
    for (int at = 0; at < kBlock; ++at) any |= match(left[at], right[at]);
    if (any != 0) [[unlikely]]
      doom_matches(cells, border, ~std::uint64_t{0}, doomed);
  }
}

/// Dooms every match. The borders' ends share one test, which on narrow discs is most of the work.
/// Unless Block is kBlock, no border is longer than it.
template <int Block, class Value, class... Borders>
BOKGI_KERNEL inline void scan(const Value* cells, Doomed& doomed, Borders... borders) {
  if constexpr (Block == kBlock) (scan_whole_blocks(cells, borders, doomed), ...);
  // Sliding along this table gives a mask for any length.
  static constexpr auto kOnesThenZeros = [] {
    std::array<Value, std::size_t{2} * Block> table{};
    std::fill_n(table.begin(), Block, Value{-1});
    return table;
  }();
  const auto match_at = [&](const Border& border, int at) BOKGI_KERNEL {
    const Value* wanted = kOnesThenZeros.data() + Block - border.length;
    return static_cast<Value>(match((cells + border.a)[at], (cells + border.b)[at]) & wanted[at]);
  };
  Value any = 0;
#pragma GCC unroll 1
  for (int at = 0; at < Block; ++at) any |= (match_at(borders, at) | ...);
  if (any != 0) [[unlikely]]
    (doom_matches(cells, borders, (std::uint64_t{1} << borders.length) - 1, doomed), ...);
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
      scan<Block>(cells, doomed, Border{first, first + 1, cut - 1});
      scan<kShortestBlock>(cells, doomed, Border{first + slots - 1, first, 1});
    }
    if (cut < slots) scan<Block>(cells, doomed, Border{first + cut, first + cut + 1, slots - cut - 1});
  });
  suspects.seams.drain([&](std::int32_t inner) BOKGI_KERNEL {
    if (inner == last_disc && !contacts.last_disc_touches_first) return;
    const std::int32_t outer = inner == last_disc ? 0 : inner + 1;
    const std::int32_t gap = offsets[outer] - offsets[inner];
    const std::int32_t lead = gap + (slots & (gap >> 31));
    scan<Block>(cells, doomed, Border{inner * slots, outer * slots + lead, slots - lead},
                Border{inner * slots + slots - lead, outer * slots, lead});
  });
}

/// Returns whether anything was erased, and leaves no suspects.
template <class Value>
bool erase_at_once(Board<Value>& board, Suspects& suspects, Contacts contacts, Doomed& doomed) {
  return vectorised([&]() BOKGI_KERNEL {
    if (board.slots <= kShortestBlock) {
      doom_suspects<kShortestBlock>(board, suspects, contacts, doomed);
    } else if (board.slots <= kShortBlock) {
      doom_suspects<kShortBlock>(board, suspects, contacts, doomed);
    } else {
      doom_suspects<kBlock>(board, suspects, contacts, doomed);
    }
    return doomed.drain([&](std::int32_t cell) BOKGI_KERNEL { board.blank(cell); });
  });
}

}  // namespace bokgi::discs
