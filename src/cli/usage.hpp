#pragma once

#include <string>

#include "cli/command.hpp"

namespace bokgi::cli {

/// Such as "bokgi solve PROBLEM [FILE] [options]".
std::string synopsis(const Command& command);

/// Such as "-o, --output OUT".
std::string spelling(const Option& option);

/// One command's help, or with none the tool's.
std::string help_page(const Command* command, Language language, std::size_t width);

}  // namespace bokgi::cli
