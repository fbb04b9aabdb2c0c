#pragma once

#include <string>

#include "process/job.hpp"
#include "process/supervisor/call.hpp"
#include "process/supervisor/folders.hpp"
#include "process/supervisor/streams.hpp"

namespace bokgi::process::supervisor {

/// The files that a program opens in place of its standard streams, such as input.txt.
class StandIns {
 public:
  StandIns(const Streams& streams, const Folders& folders, const Words& installations)
      : streams_(streams), folders_(folders), installations_(installations) {}

  /// Notes an opening of `path`, and answers the call if the job lends its streams and this is such a file.
  bool lend(const Job& job, const Call& call, const std::string& path);
  /// Call it after the streams have been moved there.
  void move_into(JobResult& result);

 private:
  bool could_be_the_users(const std::string& path) const;

  const Streams& streams_;
  const Folders& folders_;
  const Words& installations_;
  bool reopened_input_ = false;
  std::string wanted_;
  std::string written_;
  Descriptor output_;
};

}  // namespace bokgi::process::supervisor
