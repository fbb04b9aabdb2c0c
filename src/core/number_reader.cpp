#include "core/number_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "core/digit_blocks.hpp"
#include "core/unicode.hpp"

namespace bokgi {
namespace {

constexpr std::size_t kLargestBuffer = std::size_t{64} << 10;
constexpr std::size_t kLongestWord = 64;
constexpr std::size_t kListStep = 4096;

// What web pages and editors put between numbers: the no-break, en, em, figure, thin, narrow and
// ideographic spaces, and the line separator.
constexpr std::string_view kWideSpaces[] = {"\u00A0", "\u2002", "\u2003", "\u2007",
                                            "\u2009", "\u202F", "\u3000", "\u2028"};
// The byte-order mark and the zero-width space. They show no gap, so they never separate two numbers.
constexpr std::string_view kInvisibles[] = {"\uFEFF", "\u200B"};
constexpr std::size_t kLongestSpace = 3;

void trim_invisibles(std::string& word) {
  for (std::size_t before = 0; before != word.size();) {
    before = word.size();
    for (const std::string_view mark : kInvisibles) {
      if (word.starts_with(mark)) word.erase(0, mark.size());
      if (word.ends_with(mark)) word.resize(word.size() - mark.size());
    }
  }
}

}  // namespace

NumberReader::NumberReader(Source source, std::size_t known_size)
    : source_(std::move(source)),
      known_size_(known_size),
      capacity_(known_size == 0 ? kLargestBuffer : std::min(kLargestBuffer, known_size + kLongestSpace)),
      buffer_(new char[capacity_ + 1 + kBlockOverread]),
      at_(buffer_.get()),
      end_(at_) {
  buffer_[0] = '\0';
}

NumberReader::NumberReader(std::string_view text)
    : NumberReader(
          [text](char* buffer, std::size_t capacity) mutable {
            const std::size_t copied = text.copy(buffer, capacity);
            text.remove_prefix(copied);
            return copied;
          },
          text.size()) {}

bool NumberReader::has(std::size_t bytes) {
  while (static_cast<std::size_t>(end_ - at_) < bytes && !exhausted_) {
    const auto kept = static_cast<std::size_t>(end_ - at_);
    std::memmove(buffer_.get(), at_, kept);
    const std::size_t added = source_(buffer_.get() + kept, capacity_ - kept);
    exhausted_ = added == 0;
    delivered_ += added;
    buffer_[kept + added] = '\0';
    at_ = buffer_.get();
    end_ = at_ + kept + added;
  }
  return static_cast<std::size_t>(end_ - at_) >= bytes;
}

std::size_t NumberReader::space_length() {
  if (static_cast<unsigned char>(*at_) < 0x80) return is_ascii_space(*at_) ? 1 : 0;
  has(kLongestSpace);
  const std::string_view rest(at_, static_cast<std::size_t>(end_ - at_));
  for (const std::string_view space : kWideSpaces) {
    if (rest.starts_with(space)) return space.size();
  }
  return 0;
}

// Empty at the end of the input, where the line stays that of the last word.
std::string NumberReader::next_word() {
  const std::int64_t last_line = line_;
  std::string word;
  while (word.empty() && has(1)) {
    if (const std::size_t length = space_length(); length > 0) {
      line_ += *at_ == '\n' ? 1 : 0;
      at_ += length;
      continue;
    }
    // A long word is cut, between characters, so that an endless one is refused at once.
    const auto goes_on = [&] {
      const bool inside_character = (*at_ & 0xC0) == 0x80;
      return word.size() < kLongestWord + (inside_character ? kLongestSpace : 0) && space_length() == 0;
    };
    while (has(1) && goes_on()) word += *at_++;
    if (word.find('\0') != std::string::npos || !is_utf8(word)) refuse_not_text(line_);
    if (word.size() < kLongestWord) trim_invisibles(word);
  }
  if (word.empty()) line_ = last_line;
  return word;
}

std::string NumberReader::needed_word(const Wanted& wanted, std::int32_t letters) {
  std::string word = next_word();
  if (word.empty()) refuse_missing(line_, wanted, !read_any_, letters);
  read_any_ = true;
  return word;
}

std::int32_t NumberReader::one_of(const Wanted& wanted, std::span<const std::string_view> words) {
  const std::string word = needed_word(wanted);
  const auto found = std::find(words.begin(), words.end(), word);
  if (found == words.end()) refuse_word(line_, wanted, 0, word);
  return static_cast<std::int32_t>(found - words.begin());
}

std::vector<std::int32_t> NumberReader::list_of(Wanted wanted, std::span<const std::string_view> words) {
  // A guess from a word's two ends saves searching, where words are of one length and a single blank apart.
  const auto ends_of = [](std::string_view word) {
    return static_cast<unsigned char>(8 * word.front() + word.back());
  };
  std::array<std::uint8_t, 256> guesses = {};
  for (std::size_t at = 0; at < words.size(); ++at)
    guesses[ends_of(words[at])] = static_cast<std::uint8_t>(at);
  const std::size_t length = words.front().size();
  std::vector<std::int32_t> indexes(wanted.list_size);
  for (std::int32_t& index : indexes) {
    ++wanted.position;
    if (*at_ == ' ' && static_cast<std::size_t>(end_ - at_) > length + 1 && is_ascii_space(at_[length + 1])) {
      const std::string_view word(at_ + 1, length);
      index = guesses[ends_of(word)];
      if (std::equal(word.begin(), word.end(), words[index].begin(), words[index].end(), std::equal_to<>())) {
        at_ += length + 1;
        continue;
      }
    }
    index = one_of(wanted, words);
  }
  return indexes;
}

void NumberReader::letters(const Wanted& wanted, std::string_view alphabet, std::int32_t count,
                           std::vector<std::int32_t>& indexes) {
  const std::string word = needed_word(wanted, count);
  if (std::ssize(word) != count || word.find_first_not_of(alphabet) != std::string::npos)
    refuse_word(line_, wanted, count, word);
  for (const char letter : word) indexes.push_back(static_cast<std::int32_t>(alphabet.find(letter)));
}

std::int64_t NumberReader::next_unusual(const Wanted& wanted) {
  const std::string word = needed_word(wanted);
  const bool has_plus = word[0] == '+' && is_digit(word[1]);
  const char* const word_end = word.data() + word.size();
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(word.data() + (has_plus ? 1 : 0), word_end, value);
  if (stop != word_end) refuse_word(line_, wanted, 0, word);
  if (error != std::errc{} || word.size() >= kLongestWord || !wanted.range.holds(value)) {
    refuse_out_of_range(line_, wanted, word);
  }
  return value;
}

std::int64_t NumberReader::next(const Wanted& wanted) {
  has(1);
  std::int32_t value = 0;
  return next_if_plain(wanted.range, value) ? value : next_unusual(wanted);
}

std::vector<std::int32_t> NumberReader::list(Wanted wanted) {
  const auto size = static_cast<std::size_t>(wanted.list_size);
  std::vector<std::int32_t> numbers;
  if (known_size_ > bytes_read()) numbers.reserve(std::min(size, (known_size_ - bytes_read()) / 2));
  for (std::size_t done = 0; done < size;) {
    if (numbers.size() < std::min(size, done + kMostNumbersInBlock))
      numbers.resize(std::min(size, done + kListStep));
    wanted.position = static_cast<std::int64_t>(done) + 1;
    numbers[done++] = static_cast<std::int32_t>(next(wanted));
    const BlockCursor cursor =
        read_blocks({at_, numbers.data() + done, line_}, end_, numbers.data() + numbers.size(), wanted.range);
    at_ = cursor.text;
    line_ = cursor.line;
    done = static_cast<std::size_t>(cursor.numbers - numbers.data());
  }
  return numbers;
}

void NumberReader::finish() {
  if (const std::string word = next_word(); !word.empty()) refuse_extra(line_, word);
}

}  // namespace bokgi
