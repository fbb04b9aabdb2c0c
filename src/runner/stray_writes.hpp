#pragma once

#include <optional>

#include "runner/source.hpp"

namespace bokgi::runner {

/// The first write outside an array that a run with Checks::stray_writes reported.
std::optional<Remark> find_stray_write(const Run& run, const Source& source);

}  // namespace bokgi::runner
