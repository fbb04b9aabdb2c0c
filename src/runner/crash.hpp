#pragma once

#include <optional>

#include "runner/solution.hpp"
#include "runner/source.hpp"

namespace bokgi::runner {

/// See Program::explain_crash. The run's errors already name the user's own file.
std::optional<Remark> explain_crash(const Run& run, const Source& source, const RunLimits& limits);

/// A report's headline and the frames in the user's own file, without the library's and the addresses.
std::string own_frames(std::string_view report, const Source& source);

}  // namespace bokgi::runner
