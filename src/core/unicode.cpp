#include "core/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "core/text.hpp"

namespace bokgi {
namespace {

bool is_control(char32_t code) {
  const bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0) || reorders_text;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  return utf8::is_valid(bytes.begin(), bytes.end());
}

std::string to_utf8(std::string_view bytes) {
  // Some utfcpp releases throw on a sequence cut off by the end of the text; a final space prevents that.
  const std::string closed = std::string(bytes) + ' ';
  std::string text;
  utf8::replace_invalid(closed.begin(), closed.end(), std::back_inserter(text));
  text.pop_back();
  return text;
}

std::u32string code_points(std::string_view bytes) {
  // The Unicode Standard, 3.12.
  constexpr char32_t kSyllables = 0xAC00, kLeads = 0x1100, kVowels = 0x1161, kTails = 0x11A7;
  constexpr char32_t kLeadCount = 19, kVowelCount = 21, kTailCount = 28;
  const std::string text = to_utf8(bytes);
  std::u32string codes;
  for (auto at = text.begin(); at != text.end();) {
    const char32_t code = utf8::unchecked::next(at);
    const char32_t last = codes.empty() ? 0 : codes.back();
    if (last - kLeads < kLeadCount && code - kVowels < kVowelCount) {
      codes.back() = kSyllables + ((last - kLeads) * kVowelCount + code - kVowels) * kTailCount;
    } else if (last - kSyllables < kLeadCount * kVowelCount * kTailCount && code - kTails < kTailCount) {
      codes.back() += code - kTails;
    } else {
      codes += code;
    }
  }
  return codes;
}

std::string printable(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  std::string shown;
  for (auto at = text.begin(); at != text.end();) {
    const auto start = at;
    const std::uint32_t code = utf8::unchecked::next(at);
    if (code == '\r' && at != text.end() && *at == '\n') continue;
    if (is_control(code)) {
      shown += formatted(code < 0x100 ? "\\x{:02x}" : "\\u{:04x}", code);
    } else {
      shown.append(start, at);
    }
  }
  return shown;
}

std::size_t display_width(std::string_view line) {
  if (std::all_of(line.begin(), line.end(), [](unsigned char byte) { return byte < 0x80; }))
    return line.size();
  // fmt pads by display width, and no character takes more columns than bytes.
  const std::size_t padding = formatted("{:{}}", line, line.size()).size() - line.size();
  return line.size() - padding;
}

std::string excerpt(std::string_view bytes, std::size_t columns) {
  constexpr std::size_t kLongestCharacter = 4;
  std::string line = printable(bytes.substr(0, (columns + 1) * kLongestCharacter));
  std::replace_if(
      line.begin(), line.end(), [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
  if (display_width(line) <= columns) return line;
  while (!line.empty() && display_width(line) >= columns) {
    auto last = line.end();
    utf8::unchecked::prior(last);
    line.erase(last, line.end());
  }
  return line + "…";
}

}  // namespace bokgi
