// Runs one program on tests, with a runner per worker.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "judge/deadline.hpp"
#include "judge/verdict.hpp"

namespace bokgi::judge {

enum class Phase { building, searching, shrinking, diagnosing, sanitizing };

/// Called from any worker, before a phase and after every run.
using PhaseReport = std::function<void(Phase phase, std::int64_t runs)>;

class Examiner {
 public:
  Examiner(const Problem& problem, const Program& program, bool exam, std::size_t workers,
           PhaseReport report);

  const Problem& problem() const { return problem_; }
  const Program& program() const { return program_; }
  bool exam() const { return exam_; }
  std::size_t workers() const { return runners_.size(); }
  const RunLimits& limits() const { return limits_; }
  double glance_seconds() const;
  void begin(Phase phase);

  /// An ordinary cold run under the real limits: the only kind that a verdict may rest on.
  Trial judge(const Test& test, std::size_t worker = 0);
  /// A warm run. A small test gets only a few times what others took, so its time_limit is a suspicion.
  Trial glance(const Test& test, std::size_t worker = 0);
  /// A longer look at a small test whose glance was cut short. If it finishes, later glances get longer.
  Trial second_look(const Test& test, std::size_t worker = 0);
  Trial glance_for(const Test& test, double seconds, std::size_t worker = 0);
  Trial sanitized(const Test& test, std::size_t worker = 0);

  /// Glances at the tests on all workers, in order, until the deadline.
  std::vector<Trial> glance_at(std::span<const Test> tests, const Deadline& deadline);

  /// For a program whose warm runs turn out to differ from its cold ones.
  void stop_warm_starts() { warm_ = false; }

 private:
  Trial run(const Test& test, const RunLimits& limits, Start start, std::size_t worker);

  const Problem& problem_;
  const Program& program_;
  bool exam_;
  RunLimits limits_;
  std::vector<std::unique_ptr<Runner>> runners_;
  PhaseReport report_;
  std::atomic<Phase> phase_{Phase::searching};
  std::atomic<std::int64_t> runs_{0};
  std::atomic<bool> warm_{true};
  std::atomic<double> shortest_glance_;
  std::atomic<double> usual_seconds_;  // Of a small test; it rises at once and sinks slowly.
};

}  // namespace bokgi::judge
