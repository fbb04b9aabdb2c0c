// What the lines that run say by themselves, with no variable watched.
#pragma once

#include "judge/watch/pool.hpp"
#include "judge/watch/watched.hpp"
#include "source/outline.hpp"

namespace bokgi::judge {

/// Points at the lines that a run that hangs keeps running. False if its lab does not hang.
bool find_endless_lines(Examiner& lab, const Trial& hang, const std::vector<source::Line>& outline,
                        Watched& watched);

/// Points at the branches that most failing inputs take and few passing ones do, if there are any.
void contrast_coverage(const Program& program, Examiner& lab, const Pool& pool,
                       const std::vector<source::Line>& outline, Watched& watched);

}  // namespace bokgi::judge
