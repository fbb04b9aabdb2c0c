// Runs one program on tests, with a runner per worker.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "judge/budget.hpp"
#include "judge/excuses.hpp"
#include "judge/trial.hpp"

namespace bokgi::judge {

/// `searching_on` begins when the quick inputs have passed, with nothing excused.
enum class Phase { building, searching, searching_on, shrinking, diagnosing, sanitizing, watching, mending };

/// Called from any worker, before a phase and after every run.
using PhaseReport = std::function<void(Phase phase, std::int64_t runs)>;

/// The terms of the runs that follow. They change only while no worker runs.
struct Terms {
  bool case_count = false;
  Staging staging;
  Excuses excuses = 0;
  bool warm_starts = true;  ///< Off for a program whose warm runs turn out to differ from its cold ones.
};

RunLimits limits_for(const ProblemInfo& info, const Traits& traits, bool exam);

Pace with_checks(const Pace& pace);

class Examiner {
 public:
  using Attempt = std::function<Trial(std::uint64_t index, std::size_t worker)>;
  using Wanted = std::function<bool(const Trial& trial)>;

  Examiner(const Problem& problem, const Program& program, Clock clock, bool exam, std::size_t workers,
           PhaseReport report = {});

  /// One with the same terms and limits, whose runs are reported as this one's.
  std::unique_ptr<Examiner> for_program(const Program& other) const;

  const Problem& problem() const { return problem_; }
  const Program& program() const { return program_; }
  std::size_t workers() const { return runners_.size(); }
  const RunLimits& limits() const { return limits_; }
  /// Under the present terms.
  Pace pace() const;
  Budget budget(double seconds, std::int64_t runs = Budget::kAnyRuns) const {
    return Budget(runs, seconds, clock_);
  }
  void begin(Phase phase);
  Phase phase() const { return phase_; }

  /// An ordinary cold run under the real limits: the only kind that a verdict may rest on.
  Trial judge(const Test& test, std::size_t worker = 0);
  /// A warm run with ample time for a test of its size, so its time_limit is a strong suspicion.
  Trial look(const Test& test, std::size_t worker = 0);
  /// The same, but brief once the program has been seen to hang.
  Trial glance(const Test& test, std::size_t worker = 0);
  Trial look_for(const Test& test, double seconds, std::size_t worker = 0);
  double glance_seconds(const Test& test) const;

  /// Whether it failed in a way that the terms do not excuse.
  bool fails(const Trial& trial) const;

  /// Makes attempts on all workers, from index `budget.runs()`, and returns the earliest that is `wanted`.
  /// They are charged and `seen` in the order of their indexes, so nothing depends on which worker is
  /// quicker.
  std::optional<Trial> first(Budget& budget, const Attempt& attempt, const Wanted& wanted,
                             const std::function<void(const Trial&)>& seen = {});

  Terms terms;

 private:
  Trial run(const Test& test, double seconds, Start start, std::size_t worker);
  Run run_with_time_for_probes(const Trial& trial, RunLimits limits, Start start, Runner& runner) const;

  const Problem& problem_;
  const Program& program_;
  const Traits traits_;
  Clock clock_;
  RunLimits limits_;
  std::vector<std::unique_ptr<Runner>> runners_;
  PhaseReport report_;
  std::atomic<Phase> phase_{Phase::searching};
  mutable std::atomic<std::int64_t> runs_{0};
  std::atomic<bool> has_run_warm_{false};
  std::atomic<bool> has_finished_{false};
  std::atomic<bool> has_hung_{false};
  std::atomic<double> shortest_glance_;
  std::atomic<double> usual_seconds_;  // Of a small test; it rises at once and sinks slowly.
};

}  // namespace bokgi::judge
