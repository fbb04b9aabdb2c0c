// The user's file, made fit for its compiler. Line numbers never change on the way.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "runner/solution.hpp"

namespace bokgi::runner {

using source::line_of;
using source::Syntax;

struct Source {
  std::string_view language;  ///< As in judge::Traits.
  Syntax syntax = Syntax::unknown;
  std::string name;  ///< The file's own name, printable.
  std::string text;  ///< What the compiler gets.
  bool is_lab = false;
  bool lossy = false;      ///< The file is not UTF-8, and does not say what it is.
  std::string statements;  ///< The file with comments, and code that the preprocessor drops, blanked out.
  std::string code;        ///< The same with the insides of string and character literals blanked too.
};

Source source_of(const Submission& submission, std::string bytes);

/// The same file with other text, which is UTF-8 if the language needs that.
Source with_text(Source source, std::string text);

Failure not_utf8(const Source& source, int line);

/// The number, from 1, of the line that holds `offset`.
int line_at(std::string_view text, std::size_t offset);

}  // namespace bokgi::runner
