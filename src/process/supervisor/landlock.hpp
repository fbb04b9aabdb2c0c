// The files that a job may use, enforced by the kernel with no namespace and no privilege.
#pragma once

#include <sys/types.h>

#include <string>

#include "process/job.hpp"

namespace bokgi::process::supervisor {

/// From this version on, the kernel itself keeps a job's signals among the job's own processes.
inline constexpr int kLandlockScopesSignals = 6;

/// The kernel's version of the interface. Throws std::system_error when it has none.
int landlock_version();

/// What a runtime or a sanitizer reads about its own process. A rule on one of these files lasts only
/// while someone holds it open, since /proc makes its files anew.
Words own_proc_files(pid_t process);

/// Confines this process and all it starts. Paths that do not exist are passed over.
void restrict_files(int version, const Words& readable, const std::string& writable);

}  // namespace bokgi::process::supervisor
