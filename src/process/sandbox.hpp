#pragma once

#include <memory>
#include <vector>

#include "process/job.hpp"

namespace bokgi::process {

/// All that a job can see, besides the system's programs and libraries.
struct Contents {
  std::vector<File> files;  ///< Placed in kBox.
  Words installations;      ///< Files and folders of this machine, shown read-only at their own paths.
  bool confined = true;
};

/// A supervisor process, inside bubblewrap when confined, that runs one job after another under limits.
/// It belongs to no thread, and ends with all its jobs when this object or this process does.
/// Throws Failure when it cannot be started or is lost.
class Sandbox {
 public:
  explicit Sandbox(std::shared_ptr<const Contents> contents);
  ~Sandbox();

  Outcome run(const Job& job);

 private:
  class Connection;

  std::shared_ptr<const Contents> contents_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace bokgi::process
