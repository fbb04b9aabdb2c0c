#pragma once

#include <sys/types.h>

#include <chrono>

#include "process/descriptor.hpp"
#include "process/job.hpp"
#include "process/supervisor/folders.hpp"

namespace bokgi::process::supervisor {

/// What one job has used so far, against its limits.
class Meter {
 public:
  /// `server` is the live warm server or 0. It counts, from now on, only when the job is `warm`.
  Meter(const Job& job, pid_t server, bool warm);

  int milliseconds_to_tick() const;
  /// Measures the tree of processes and their files, and names the limit that it is past.
  Limit tick(std::int64_t output_size, const Folders& folders, const Descriptor& listener);
  /// Adds a process that has ended and left the tree.
  void add_ended(double cpu_seconds, std::int64_t peak_bytes);
  /// Fills in the figures, and any limit that was passed between two ticks.
  void finish(JobResult& outcome) const;

 private:
  using Clock = std::chrono::steady_clock;

  void schedule_tick();
  double wall_seconds() const;
  double server_cpu_seconds() const;
  Limit out_of_time(std::int64_t output_size) const;

  const Job& job_;
  const pid_t server_;
  const bool warm_;
  const double server_cpu_before_;
  const Clock::time_point start_ = Clock::now();
  Clock::time_point next_tick_;
  double tick_seconds_ = 0;
  double cpu_seconds_ = 0;
  double ended_cpu_seconds_ = 0;
  double idle_seconds_ = 0;
  std::int64_t peak_bytes_ = 0;
  std::int64_t output_at_half_time_ = 0;
};

}  // namespace bokgi::process::supervisor
