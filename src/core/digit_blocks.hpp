// The reader's fast path: finds the numbers in 64 bytes at once, and converts each without a loop.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "core/field.hpp"
#include "core/simd.hpp"

namespace bokgi {

constexpr std::ptrdiff_t kBlockBytes = 64;
constexpr std::ptrdiff_t kMostNumbersInBlock = kBlockBytes / 2;
/// Conversion loads eight bytes at a time, so it may look this far past a block.
constexpr std::size_t kBlockOverread = 8;

struct BlockCursor {
  const char* text;  ///< Never inside a number.
  std::int32_t* numbers;
  std::int64_t line;
};

/// The value of 1 to 8 digits.
inline std::uint64_t short_decimal(const char* digits, int length) {
  std::uint64_t word = 0;
  std::memcpy(&word, digits, sizeof word);
  word = (word << (64 - 8 * length)) & 0x0F0F0F0F0F0F0F0FU;
  word = (word * (10 * 0x100 + 1) >> 8) & 0x00FF00FF00FF00FFU;
  word = (word * (100 * 0x10000 + 1) >> 16) & 0x0000FFFF0000FFFFU;
  return word * (10000 * 0x100000000U + 1) >> 32;
}

/// Reads blocks of digits and ASCII spaces. Stops before the first block with anything else in it, or
/// with a number out of range, and leaves that to the careful path.
inline BlockCursor read_blocks(BlockCursor start, const char* text_end, const std::int32_t* numbers_end,
                               Range range) {
  return vectorised([=]() BOKGI_KERNEL {
    const auto least = static_cast<std::uint64_t>(range.least < 0 ? 0 : range.least);
    const std::uint64_t width = static_cast<std::uint64_t>(range.most) - least;
    BlockCursor cursor = start;
    while (text_end - cursor.text >= kBlockBytes && numbers_end - cursor.numbers >= kMostNumbersInBlock) {
      const char* block = cursor.text;
      std::uint8_t is_digit[kBlockBytes];
      std::uint8_t is_newline[kBlockBytes];
      std::uint8_t is_plain[kBlockBytes];
      for (int at = 0; at < kBlockBytes; ++at) {
        const auto byte = static_cast<std::uint8_t>(block[at]);
        is_digit[at] = flag(static_cast<std::uint8_t>(byte - '0') < 10);
        is_newline[at] = flag(byte == '\n');
        is_plain[at] = is_digit[at] | flag(static_cast<std::uint8_t>(byte - '\t') < 5) | flag(byte == ' ');
      }
      const std::uint64_t digits = pack_flags(is_digit);
      std::uint64_t starts = digits & ~(digits << 1);
      std::uint64_t ends = ~digits & (digits << 1);
      if (ends == 0 || ~pack_flags(is_plain) != 0) break;

      const int used = 63 - std::countl_zero(ends);
      std::int32_t* out = cursor.numbers;
      for (; ends != 0; starts &= starts - 1, ends &= ends - 1) {
        const int first = std::countr_zero(starts);
        const int length = std::countr_zero(ends) - first;
        std::uint64_t value = 0;
        if (length <= 8) [[likely]] {
          value = short_decimal(block + first, length);
        } else if (length <= 16) {
          value = short_decimal(block + first, length - 8) * 100'000'000 +
                  short_decimal(block + first + length - 8, 8);
        } else {
          return cursor;
        }
        if (value - least > width) return cursor;
        *out++ = static_cast<std::int32_t>(value);
      }
      const std::uint64_t newlines = pack_flags(is_newline) & ((std::uint64_t{1} << used) - 1);
      cursor = {block + used, out, cursor.line + std::popcount(newlines)};
    }
    return cursor;
  });
}

}  // namespace bokgi
