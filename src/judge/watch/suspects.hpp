#pragma once

#include <span>
#include <vector>

#include "judge/watch/habits.hpp"
#include "source/outline.hpp"

namespace bokgi::judge {

struct Suspects {
  std::vector<int> lines;
  bool are_narrowed = false;  ///< Lines of the step that changed only other cells are left out.
};

/// The lines that nearly all these partings have in common, with what sets up the values that they use.
Suspects suspect_lines(std::span<const Parting> partings, const std::vector<source::Line>& outline,
                       const std::vector<Lens>& lenses);

/// A line that crashes, with those that decide where it reaches.
std::vector<int> lines_behind(int line, const std::vector<source::Line>& outline);

}  // namespace bokgi::judge
