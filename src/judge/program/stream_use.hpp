// Where a source seems to use files and standard output. These are hints for a program that has already
// failed: no verdict depends on them.
#pragma once

#include <optional>
#include <vector>

#include "judge/program/source.hpp"

namespace bokgi::judge {

std::optional<Remark> find_redirection(const Source& source);

std::vector<int> printing_lines(const Source& source);

}  // namespace bokgi::judge
