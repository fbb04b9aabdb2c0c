#pragma once

#include <cstddef>
#include <optional>

#include "judge/finding.hpp"

namespace bokgi::judge {

struct CheckRequest {
  Submission submission;
  SearchPlan plan;
  std::optional<Test> only_input;  ///< In place of the search; it is not shrunk.
  std::size_t workers = 1;
  PhaseReport report;
};

/// Builds, searches, shrinks and diagnoses. Faults of the tool or toolchain throw Failure.
Finding check(const Problem& problem, const CheckRequest& request);

}  // namespace bokgi::judge
