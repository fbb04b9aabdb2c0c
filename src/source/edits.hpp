// The small edits that undo common slips.
#pragma once

#include <string>
#include <vector>

#include "source/code.hpp"

namespace bokgi::source {

/// Replaces a piece of one line.
struct Edit {
  struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
    auto operator<=>(const Span&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  int line = 0;
  Span span;
  std::string text;
  int rarity = 0;  ///< From 0, for the commonest slips.
  /// In C, C++ and Java: the statement or expression around it, of which a program can hold several versions.
  Span host;
  int host_line = 0;
  bool host_is_statement = false;

  std::string applied_to(std::string code) const {
    return code.replace(span.start, span.end - span.start, text);
  }
};

std::vector<Edit> small_edits(const Code& code);

}  // namespace bokgi::source
