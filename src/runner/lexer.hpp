// Just enough of C, Python and Java to tell code from comments and literals.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/source.hpp"

namespace bokgi::runner {

/// Copies of a text with parts turned into spaces. Offsets and line breaks are those of the original.
struct Masks {
  std::string statements;  ///< Without comments.
  std::string code;        ///< Without comments, and with nothing between the quotes of a literal.
};

Masks mask(std::string_view text, Syntax syntax);

bool is_word_byte(char byte);

void blank(std::string& text, std::size_t start, std::size_t end);

/// Names and numbers whole, and every other visible character alone. They point into `code`.
std::vector<std::string_view> tokens_of(std::string_view code);

}  // namespace bokgi::runner
