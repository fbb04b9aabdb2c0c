#pragma once

#include <memory>

#include "process/job.hpp"

namespace bokgi::process {

/// A supervisor process that runs one job after another under limits.
/// It belongs to no thread, and ends with all its jobs when this object or this process does.
/// Throws Failure when it cannot be started or is lost.
class Sandbox {
 public:
  explicit Sandbox(std::shared_ptr<const Contents> contents);
  ~Sandbox();

  JobResult run(const Job& job);

 private:
  class Connection;

  std::shared_ptr<const Contents> contents_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace bokgi::process
