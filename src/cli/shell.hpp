#pragma once

#include <string>
#include <string_view>

namespace bokgi::cli {

/// One word of a command that the user can paste: harmless to the shell, and to the terminal showing it.
std::string shell_word(std::string_view text);

/// The same for a path, with ~ for the home folder.
std::string shell_path(std::string_view path);

/// This program as the user started it: after a plain build it is not on PATH.
std::string shell_bokgi();

}  // namespace bokgi::cli
