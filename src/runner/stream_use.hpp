// Where a source seems to use files and standard output. These are hints for a program that has already
// failed: no verdict depends on them.
#pragma once

#include <optional>
#include <vector>

#include "runner/source.hpp"

namespace bokgi::runner {

/// See Program::find_file_use.
std::optional<Remark> find_file_use(const Source& source, std::string_view name, bool writes);

std::vector<int> printing_lines(const Source& source);

}  // namespace bokgi::runner
