#pragma once

#include <optional>

#include "judge/finding.hpp"

namespace bokgi::judge {

/// Shrinks a failure, finds its cause and names its mistakes. `passing_twin` is a run of the same input that
/// passed, if the search saw one. The user's own input is left as it is.
Fault explain(Examiner& examiner, const Trial& failure, const std::optional<Trial>& passing_twin,
              const SearchPlan& plan);

}  // namespace bokgi::judge
