#pragma once

#include <set>
#include <string>
#include <vector>

#include "source/code.hpp"

namespace bokgi::source {

/// What a line does, as far as its text shows. A statement of several lines is described at its first.
struct Line {
  std::string function;  ///< Empty outside any.
  std::set<std::string> reads;
  std::set<std::string> writes;
  std::set<std::string> calls;  ///< Among the reads.
  int last = 0;                 ///< Where the statement that begins here ends, less any body; else 0.
  bool is_table = false;        ///< It gives a variable a list of constants.
  bool is_constant = false;     ///< Outside any function or loop, it gives a variable a number other than 0.
  bool makes_collection = false;
  int guard = 0;  ///< The line of the innermost loop or test that it stands in.
  bool is_loop = false;
  bool is_return = false;
  bool jumps = false;      ///< It has a `break` or a `continue`.
  bool is_bare = true;     ///< It only calls, returns or declares names, and so has no room for a slip.
  bool is_header = false;  ///< Of a function, or an import.
};

/// Indexed by line number.
std::vector<Line> outline(const Code& code);

}  // namespace bokgi::source
