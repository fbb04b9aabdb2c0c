// Starting the trusted programs that bokgi itself needs. A user's program goes through Sandbox.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "process/descriptor.hpp"
#include "process/job.hpp"

namespace bokgi::process {

/// A file with no name, which goes away with its last descriptor. Its offset is 0.
Descriptor memory_file(std::string_view bytes);

/// Starts `command` in a session of its own, out of reach of the terminal. Standard output and error
/// both go to `log`, and the descriptors in `inherited` keep their numbers.
pid_t spawn(const Words& command, const Words& environment, const Descriptor& input, const Descriptor& log,
            const std::vector<Descriptor>& inherited = {});

void wait_for(pid_t child);

/// Runs `command` to its end with our own environment, and returns all that it printed.
std::string output_of(const Words& command);

}  // namespace bokgi::process
