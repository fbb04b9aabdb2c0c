#pragma once

#include "judge/finding.hpp"

namespace bokgi::judge {

/// Adds what the toolchain can say: a crash's cause and line, or undefined behaviour behind a wrong answer.
void add_remark(Examiner& examiner, Fault& fault);

}  // namespace bokgi::judge
