#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "process/job.hpp"
#include "process/supervisor/folders.hpp"
#include "process/supervisor/streams.hpp"

namespace bokgi::process::supervisor {

/// A started program. Its id is also that of its process group.
struct Child {
  pid_t id = 0;
  Descriptor listener;                 ///< Its calls to the broker; closed when it can make none.
  std::vector<Descriptor> proc_files;  ///< Held open for Landlock's sake.
};

/// Starts children in the state that a job asks for. Throws rather than start one less confined.
class Launcher {
 public:
  Launcher(const Streams& streams, const Folders& folders, const Contents& contents);

  Child start_program(const Job& job) const { return start(job, job.command, {}); }
  /// `requests` and `reports` become the server's descriptors 3 and 4.
  Child start_server(const Job& job, const Descriptor& requests, const Descriptor& reports) const {
    return start(job, job.server_command, {requests.number(), reports.number()});
  }

 private:
  Child start(const Job& job, const Words& command, const std::vector<int>& inherited) const;
  Descriptor confine(const Job& job) const;
  [[noreturn]] void become(const Job& job, const Words& command) const;

  const Streams& streams_;
  std::string scratch_;
  int landlock_;  // 0 when unconfined.
  Words readable_;
};

}  // namespace bokgi::process::supervisor
