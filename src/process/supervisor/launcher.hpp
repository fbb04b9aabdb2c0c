#pragma once

#include <sys/types.h>

#include <string>

#include "process/job.hpp"
#include "process/supervisor/streams.hpp"

namespace bokgi::process::supervisor {

/// Starts children in the state that a job asks for.
struct Launcher {
  const Streams& streams;
  std::string scratch;
  bool confined = true;

  pid_t start_program(const Job& job) const;
  /// `requests` and `reports` become the server's descriptors 3 and 4.
  pid_t start_server(const Job& job, const Descriptor& requests, const Descriptor& reports) const;

 private:
  [[noreturn]] void become(const Job& job, const Words& command) const;
};

}  // namespace bokgi::process::supervisor
