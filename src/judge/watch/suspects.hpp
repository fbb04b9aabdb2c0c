#pragma once

#include <span>
#include <vector>

#include "judge/watch/habits.hpp"
#include "judge/watch/watched.hpp"
#include "source/outline.hpp"

namespace bokgi::judge {

struct Suspects {
  std::vector<int> lines;
  bool are_narrowed = false;  ///< Lines of the step that changed only other cells are left out.
};

/// The lines that nearly all these partings have in common, with what sets up the values that they use.
Suspects suspect_lines(std::span<const Parting> partings, const std::vector<source::Line>& outline,
                       const std::vector<Lens>& lenses);

/// Those that run after the first stop, up to the second.
std::set<int> lines_between(const WatchedRun& run, std::size_t from, std::size_t to);

/// Each with the rest of its statement, less those that have no room for a slip.
std::vector<int> whole_statements(const std::set<int>& lines, const std::vector<source::Line>& outline);

/// The same, with the tables and starting values that they use.
std::vector<int> with_constants(std::set<int> lines, const std::vector<source::Line>& outline);

/// A line that crashes, with those that decide where it reaches.
std::vector<int> lines_behind(int line, const std::vector<source::Line>& outline);

/// Those that set a name which the suspects read, other than by counting a loop.
std::set<int> lines_that_set_up(const std::set<int>& suspects, const std::vector<source::Line>& outline);

/// These lines and their neighbours, since a slip can often be undone from the line beside it.
std::vector<int> lines_around(const std::set<int>& places, const std::vector<source::Line>& outline);

void point_at(std::vector<int> lines, const std::vector<source::Line>& outline, Watched& watched);

}  // namespace bokgi::judge
