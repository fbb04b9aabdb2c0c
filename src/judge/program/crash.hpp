#pragma once

#include <optional>

#include "judge/program/program.hpp"
#include "judge/program/source.hpp"

namespace bokgi::judge {

/// See Program::explain_crash. The run's errors already name the user's own file.
std::optional<Remark> explain_crash(const Run& run, const Source& source, bool exam);

}  // namespace bokgi::judge
