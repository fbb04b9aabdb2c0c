#pragma once

namespace bokgi::process::supervisor {

/// Refuses, for this process and all it starts, the system calls by which a program could reach into
/// another process, hold memory that is not measured, or leave something behind for the next job.
void install_system_call_filter();

}  // namespace bokgi::process::supervisor
