#pragma once

#include "source/code.hpp"

namespace bokgi::source {

/// Copies of a text with parts turned into spaces. Offsets and line breaks are those of the original.
struct Masks {
  /// Without comments, or lines that a simple condition such as `#ifndef ONLINE_JUDGE` keeps from the
  /// compiler.
  std::string statements;
  std::string code;  ///< Nor anything between the quotes of a literal.
};

Masks mask(const Code& code);

}  // namespace bokgi::source
