#pragma once

#include "judge/check.hpp"

namespace bokgi::judge {

/// Whether `mend` has anything to try.
bool may_be_mended(const Program& program, const Finding& finding);

/// Tries small edits, first on the lines that the finding points at, and gives the finding the first with
/// which the program passes a full check. It takes longer than the check did, so a report need not wait.
void mend(const Problem& problem, const Program& program, const Clock& clock, const CheckRequest& request,
          Finding& finding);

}  // namespace bokgi::judge
