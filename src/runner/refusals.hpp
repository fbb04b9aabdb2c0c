// What bokgi runs as it is, and the site that the user will submit to does not.
#pragma once

#include <vector>

#include "runner/source.hpp"

namespace bokgi::runner {

/// As far as the text shows. `exam` is for the exam site; otherwise it is the original judge.
std::vector<Remark> refusals_in(const Source& source, bool exam);

}  // namespace bokgi::runner
