#pragma once

#include <cstddef>

#include "judge/finding.hpp"

namespace bokgi::judge {

struct CheckRequest {
  SearchPlan plan;
  bool exam = false;  ///< A case count, numbered answers, and the exam's memory and stack.
  std::size_t workers = 1;
  PhaseReport report;
  /// How far to look into a failure. The last three differ only for a fault that has no name.
  enum class Goal { verdict, step, lines, edit } goal = Goal::edit;
  /// Gets all but the edit, if the search for one is still to come, and says whether to make it. It takes
  /// longer than the rest.
  std::function<bool(const Finding&)> before_mending;
};

/// Searches, shrinks and explains. Passes on any Failure that the program throws.
Finding check(const Problem& problem, const Program& program, const Clock& clock,
              const CheckRequest& request);

}  // namespace bokgi::judge
