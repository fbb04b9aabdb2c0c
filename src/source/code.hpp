#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bokgi::source {

enum class Syntax : std::uint8_t { c, python, java, unknown };

/// A program as its compiler gets it.
struct Code {
  Syntax syntax = Syntax::unknown;
  std::string text;
  bool is_plain_c = false;  ///< Syntax::c covers C++ too.
};

/// From 1. Empty when there is no such line.
inline std::string_view line_of(std::string_view text, int number) {
  for (; number > 1; --number) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + 1);
  }
  return number == 1 ? text.substr(0, text.find('\n')) : std::string_view();
}

/// Without a Windows line end.
inline std::string_view line_to_show(std::string_view text, int number) {
  const std::string_view line = line_of(text, number);
  return line.substr(0, line.find_last_not_of('\r') + 1);
}

}  // namespace bokgi::source
