// The statements of a C, C++ or Java program, each with the variables that can be named just before it.
#pragma once

#include <functional>
#include <vector>

#include "source/tree.hpp"

namespace bokgi::source {

struct Variable {
  enum class Kind {
    integer,
    integers,  ///< A C array of them, with `rank` dimensions.
    other,     ///< Anything else that may hold a board.
    unusable   ///< It only hides an outer variable of its name.
  };
  std::string_view name;
  Kind kind = Kind::other;
  int rank = 0;
  bool needs_instance = false;
  std::size_t declared_at = 0;  ///< An offset in the text, which tells it from others of its name.
};

using Scope = std::vector<Variable>;

/// Those that a declaration or a parameter introduces.
Scope variables_of(const Node& declaration);

/// Also gets declarations outside functions. Leaves out blocks as such, and lambdas and Java's constructors,
/// where too much is forbidden.
void for_each_statement(const Node& root, const std::function<void(const Node&, const Scope&)>& visit);

/// Inside its parentheses. None for a switch, or where it is always true.
const Node& condition_of(const Node& statement);

bool is_inside_function(const Node& node);
bool is_loop(const Node& node);

}  // namespace bokgi::source
