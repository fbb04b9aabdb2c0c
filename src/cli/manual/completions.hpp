// Each script finds the command, the problem and the place being filled, then looks the place up in one
// table.
#pragma once

#include <string>

namespace bokgi::cli {

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace bokgi::cli
