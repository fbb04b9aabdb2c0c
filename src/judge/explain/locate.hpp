#pragma once

#include "judge/finding.hpp"

namespace bokgi::judge {

/// Finds where the counterexample first goes wrong: from the named mistakes, else from the program's
/// probes, else by cutting the input to fewer rounds.
void locate(Examiner& examiner, Fault& fault);

}  // namespace bokgi::judge
