// Runs under the language's own checks, where it has any. Limits that are met there are the checks' doing,
// and count for nothing. The first `needed` tests are all run, and the rest as far as a budget goes.
#pragma once

#include <optional>
#include <vector>

#include "judge/examiner.hpp"

namespace bokgi::judge {

/// The first, of any kind.
std::optional<Remark> find_undefined_behaviour(Examiner& examiner, const std::vector<Test>& tests,
                                               std::size_t needed);

/// The first test on which the program writes outside an array, confirmed by a cold run.
std::optional<Trial> find_stray_write(Examiner& examiner, const std::vector<Test>& tests, std::size_t needed);

}  // namespace bokgi::judge
