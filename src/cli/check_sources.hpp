#pragma once

#include <optional>
#include <vector>

#include "cli/invocation.hpp"
#include "cli/saved_inputs.hpp"
#include "judge/finding.hpp"

namespace bokgi::cli {

/// One source that cannot be judged, say for want of its compiler, does not stop the others.
struct Checked {
  std::optional<judge::Finding> finding;
  Message fault;
};

/// Checks the sources of a `check` command line in parallel, showing progress. The results are in their
/// order.
std::vector<Checked> check_sources(const Invocation& invocation, const SavedInputs& saved);

}  // namespace bokgi::cli
