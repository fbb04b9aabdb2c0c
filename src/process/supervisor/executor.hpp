#pragma once

#include <optional>
#include <string>

#include "process/job.hpp"
#include "process/supervisor/broker.hpp"
#include "process/supervisor/folders.hpp"
#include "process/supervisor/launcher.hpp"
#include "process/supervisor/meter.hpp"
#include "process/supervisor/process_tree.hpp"
#include "process/supervisor/streams.hpp"

namespace bokgi::process::supervisor {

/// Runs jobs one at a time. Between two jobs, no process is alive but the warm server.
class Executor {
 public:
  /// Throws from `run` as soon as `socket` is closed.
  Executor(const Descriptor& socket, const Folders& folders, const Contents& contents);
  ~Executor();

  JobResult run(Job& job);

 private:
  /// What a warm server writes after each run: four little-endian 32-bit numbers.
  struct Report {
    std::int32_t wait_status = 0;
    std::int32_t cpu_microseconds = 0;  ///< Of the child that it forked, if any.
    std::int32_t peak_kilobytes = 0;
    std::int32_t reusable = 0;  ///< 0 when the server may no longer give a fresh state.
  };

  struct Server : Child {
    Descriptor requests;
    Descriptor reports;
    ChildList children;
  };

  /// How a wait ended: with a limit, with a report, or with neither when the server was lost.
  struct Event {
    Limit exceeded = Limit::none;
    std::optional<Report> report;
  };

  JobResult run_cold(const Job& job);
  std::optional<JobResult> run_warm(const Job& job);
  bool ready_server(const Job& job);
  bool stop_warm_child() const;
  /// Waits for `child` to end or, when that is the server, for its next report.
  Event watch(const Job& job, Meter& meter, const Child& child);
  std::optional<Report> reap(Meter& meter, pid_t program);
  JobResult conclude(const Meter& meter, const Event& event);
  void discard_output();
  void end_everything();

  const Descriptor& socket_;
  const Folders& folders_;
  Streams streams_;
  Launcher launcher_;
  Broker broker_;
  Descriptor child_signals_;
  ChildList children_{getpid()};
  Server server_;
  std::string server_settings_;
  bool server_declined_ = false;
  int server_failures_ = 0;
  int cold_runs_ = 0;
};

}  // namespace bokgi::process::supervisor
