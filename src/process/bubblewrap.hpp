#pragma once

#include <vector>

#include "process/descriptor.hpp"
#include "process/sandbox.hpp"

namespace bokgi::process {

/// The command line, up to the program's name, that confines a program with `contents`. The descriptors
/// it refers to are added to `inherited`. Uses no option newer than bubblewrap 0.8.
Words bubblewrap_command(const Contents& contents, std::vector<Descriptor>& inherited);

}  // namespace bokgi::process
