// The supervisor's descendants, as /proc shows them. Orphans come back to it, so none can leave the tree.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "process/descriptor.hpp"

namespace bokgi::process::supervisor {

struct Member {
  pid_t id = 0;
  int tasks = 0;
  bool busy = false;  ///< Some task is running, or waiting for a processor or a disk.
  std::int64_t resident_bytes = 0;
  double reaped_cpu_seconds = 0;  ///< Of the children that it has waited for.
};

/// Stops looking soon after kTaskLimit tasks, so that a fork bomb cannot keep it busy.
std::vector<Member> descendants();

/// Of all the process's threads; 0 when it has gone.
double cpu_seconds_of(pid_t process);

/// The children of a process's first thread. Keeping this open makes asking cheap.
class ChildList {
 public:
  ChildList() = default;
  explicit ChildList(pid_t process);
  std::vector<pid_t> read() const;

 private:
  Descriptor file_;
};

/// Kills and reaps every descendant.
void end_descendants();

}  // namespace bokgi::process::supervisor
