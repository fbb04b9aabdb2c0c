// Which problem a file is for, by its path. A wrong guess would blame a right program, so doubt is kept.
#pragma once

#include <filesystem>
#include <vector>

#include "core/problem.hpp"

namespace bokgi::cli {

struct Clue {
  std::vector<const Problem*> problems;
  bool is_doubtful = false;  ///< The path may as well name a problem that is not in the set.

  /// Null unless it is clear.
  const Problem* problem() const { return problems.size() == 1 && !is_doubtful ? problems[0] : nullptr; }
};

/// From the nearest name, of the file or of a folder above it, that has a number, slug or Korean title.
Clue clue_in(const std::filesystem::path& path);

/// From one name alone.
Clue clue_in_name(std::string_view name);

}  // namespace bokgi::cli
