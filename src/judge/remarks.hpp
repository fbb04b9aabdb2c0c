// What the toolchain and the source can add to a verdict.
#pragma once

#include <optional>
#include <vector>

#include "judge/finding.hpp"

namespace bokgi::judge {

/// For a failed finding: the crash's line, a reopened standard input, the lines that print.
void add_remarks(Examiner& examiner, Finding& finding);

/// Runs a few of the suite's inputs under sanitizers, where the language has them.
std::optional<Remark> find_undefined_behaviour(Examiner& examiner, const std::vector<Test>& suite);

}  // namespace bokgi::judge
