#pragma once

#include <string>

#include "process/job.hpp"
#include "process/supervisor/call.hpp"
#include "process/supervisor/stand_ins.hpp"

namespace bokgi::process::supervisor {

/// Decides the system calls that are safe only for some files or processes, and that Landlock does not
/// cover on every kernel.
class Broker {
 public:
  Broker(const Streams& streams, const Folders& folders, const Contents& contents)
      : folders_(folders),
        confined_(contents.confined),
        stand_ins_(streams, folders, contents.installations) {}

  /// Answers one waiting call from the process group `group`.
  void answer(const Job& job, const Descriptor& listener, pid_t group);
  void move_into(JobResult& result) { stand_ins_.move_into(result); }

 private:
  void open_file(const Job& job, const Call& call);
  void change_mode(const Call& call, const std::string& path, int mode) const;
  void connect_socket(const Call& call) const;
  /// Closed unless `path` leads to something inside the scratch folder.
  Descriptor in_scratch(const std::string& path) const;

  const Folders& folders_;
  bool confined_;
  StandIns stand_ins_;
};

}  // namespace bokgi::process::supervisor
