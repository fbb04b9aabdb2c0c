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
/// A lone source's finding also goes to `before_mending`, if the search for an edit is still to come.
std::vector<Checked> check_sources(const Invocation& invocation, const SavedInputs& saved,
                                   const std::function<void(const judge::Finding&)>& before_mending);

}  // namespace bokgi::cli
