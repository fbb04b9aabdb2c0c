#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input_errors.hpp"

namespace bokgi {

/// Reads whole numbers and words separated by any kind of space, in constant memory. Throws InputError.
class NumberReader {
 public:
  /// Fills part of a buffer and returns how much; 0 at the end.
  using Source = std::function<std::size_t(char* buffer, std::size_t capacity)>;

  /// `known_size` is the source's length in bytes, or 0 when that is not known.
  NumberReader(Source source, std::size_t known_size);
  /// The text must outlive the reader.
  explicit NumberReader(std::string_view text);

  std::int64_t next(const Wanted& wanted);
  /// The quick way, for mere digits that are at hand and in range. Otherwise it reads nothing.
  bool next_if_plain(Range range, std::int32_t& number) {
    constexpr std::ptrdiff_t kSafeDigits = 18;
    const char* at = at_;
    std::int64_t line = line_;
    for (; is_ascii_space(*at); ++at) line += *at == '\n' ? 1 : 0;
    const char* const first = at;
    std::int64_t value = 0;
    for (; is_digit(*at) && at - first < kSafeDigits; ++at) value = value * 10 + (*at - '0');
    if (at == first || !is_ascii_space(*at) || !range.holds(value)) return false;
    at_ = at;
    line_ = line;
    read_any_ = true;
    number = static_cast<std::int32_t>(value);
    return true;
  }
  /// Reads `wanted.list_size` numbers. The list grows with what arrives, never on that size alone.
  std::vector<std::int32_t> list(Wanted wanted);
  /// The index of the next word among `words`.
  std::int32_t one_of(const Wanted& wanted, std::span<const std::string_view> words);
  /// The same for `wanted.list_size` words.
  std::vector<std::int32_t> list_of(Wanted wanted, std::span<const std::string_view> words);
  /// Reads a word of `count` letters, and appends the index of each in `alphabet`.
  void letters(const Wanted& wanted, std::string_view alphabet, std::int32_t count,
               std::vector<std::int32_t>& indexes);
  /// Refuses anything but spaces up to the end.
  void finish();

  /// The line of the last number read, from 1.
  std::int64_t line() const { return line_; }
  std::size_t bytes_read() const { return delivered_ - static_cast<std::size_t>(end_ - at_); }

 private:
  static bool is_ascii_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
  static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

  bool has(std::size_t bytes);
  std::size_t space_length();
  std::string next_word();
  std::string needed_word(const Wanted& wanted, std::int32_t letters = 0);
  std::int64_t next_unusual(const Wanted& wanted);

  Source source_;
  std::size_t known_size_;
  std::size_t capacity_;
  std::unique_ptr<char[]> buffer_;
  const char* at_;
  const char* end_;  // Holds a NUL, which ends every scan.
  std::size_t delivered_ = 0;
  std::int64_t line_ = 1;
  bool exhausted_ = false;
  bool read_any_ = false;
};

}  // namespace bokgi
