#pragma once

#include <string>
#include <vector>

#include "core/text.hpp"

namespace bokgi::cli {

/// Throws Failure when writing to `path` would replace one of the command's own `operands` (where "" and "-"
/// are standard input), any source, or any input.
void protect_users_files(const std::string& path, const std::vector<std::string>& operands);

void tell_page_written(const std::string& path, Language language);

}  // namespace bokgi::cli
