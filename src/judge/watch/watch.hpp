// Finds the lines at fault in a program as it is, by watching its own variables.
#pragma once

#include "judge/finding.hpp"

namespace bokgi::judge {

/// Fills in `fault.watched`, and its location where that is seen. Where the boards prove known mistakes, it
/// returns them, and gives the fault an input on which they play no part if there is one.
MistakeSet watch(Examiner& examiner, Fault& fault, const SearchPlan& plan);

}  // namespace bokgi::judge
