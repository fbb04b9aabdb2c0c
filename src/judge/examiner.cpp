#include "judge/examiner.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/parallel.hpp"
#include "judge/explain/probe_lines.hpp"

namespace bokgi::judge {
namespace {

constexpr std::int64_t kMegabyte = 1 << 20;
constexpr std::int64_t kExamMemory = 256 * kMegabyte;

constexpr double kFirstGuessSeconds = 0.03;
constexpr double kShortestGlanceSeconds = 0.012;
constexpr double kSecondLookSeconds = 0.25;
constexpr double kGlanceMargin = 5;
constexpr double kSinkPerRun = 0.8;
constexpr std::size_t kKeptOfFlood = 8192;

double seconds_for(const TimeLimit& time, const Traits& traits) {
  const double own = traits.language == "python" ? time.python
                     : traits.language == "pypy" ? time.pypy
                     : traits.language == "java" ? time.java
                                                 : 0;
  if (own > 0) return own;
  return time.has_extra ? time.seconds * traits.allowance.time_factor + traits.allowance.extra_seconds
                        : time.seconds;
}

}  // namespace

// The exam site has one figure for memory, in every language.
RunLimits limits_for(const ProblemInfo& info, const Traits& traits, bool exam) {
  const Allowance& allowance = traits.allowance;
  const std::int64_t memory = info.memory_limit_megabytes * kMegabyte;
  return {seconds_for(info.time, traits),
          (exam ? kExamMemory : memory * allowance.memory_factor) + allowance.runtime_bytes,
          exam ? kMegabyte : 0};
}

Pace with_checks(const Pace& pace) {
  constexpr double kSlowdown = 12;
  return {kSlowdown * pace.warm_start, kSlowdown * pace.cold_start, kSlowdown * pace.step};
}

Examiner::Examiner(const Problem& problem, const Program& program, Clock clock, bool exam,
                   std::size_t workers, PhaseReport report)
    : terms{.case_count = exam},
      problem_(problem),
      program_(program),
      traits_(program.traits()),
      clock_(std::move(clock)),
      limits_(limits_for(problem.info(), traits_, exam)),
      runners_(workers),
      report_(std::move(report)),
      shortest_glance_(kShortestGlanceSeconds),
      usual_seconds_(kFirstGuessSeconds) {}

std::unique_ptr<Examiner> Examiner::for_program(const Program& other) const {
  PhaseReport report;
  if (report_) report = [this](Phase /*phase*/, std::int64_t /*runs*/) { report_(phase_, ++runs_); };
  auto examiner =
      std::make_unique<Examiner>(problem_, other, clock_, terms.case_count, workers(), std::move(report));
  examiner->terms = terms;
  return examiner;
}

Pace Examiner::pace() const {
  Pace pace = traits_.pace;
  if (!terms.warm_starts || !has_run_warm_) pace.warm_start = pace.cold_start;
  return terms.staging.checks == Checks::none ? pace : with_checks(pace);
}

void Examiner::begin(Phase phase) {
  phase_ = phase;
  if (report_) report_(phase, runs_);
}

Trial Examiner::judge(const Test& test, std::size_t worker) {
  return run(test, limits_.cpu_seconds, Start::cold, worker);
}

double Examiner::glance_seconds(const Test& test) const {
  const double nominal = pace().step * static_cast<double>(test.work());
  return std::max(shortest_glance_.load(), kGlanceMargin * std::max(usual_seconds_.load(), nominal));
}

Trial Examiner::look(const Test& test, std::size_t worker) {
  const double brief = glance_seconds(test);
  Trial trial = look_for(test, std::max(kSecondLookSeconds, 4 * brief), worker);
  if (trial.ran_away()) {
    has_hung_ = true;
  } else if (trial.run.cpu_seconds > brief) {
    shortest_glance_ = std::min(2 * shortest_glance_, kSecondLookSeconds);
  }
  return trial;
}

Trial Examiner::glance(const Test& test, std::size_t worker) {
  const bool is_brief = has_hung_ && terms.staging.checks == Checks::none;
  return is_brief ? look_for(test, glance_seconds(test), worker) : look(test, worker);
}

Trial Examiner::look_for(const Test& test, double seconds, std::size_t worker) {
  return run(test, std::min(seconds, limits_.cpu_seconds), terms.warm_starts ? Start::warm : Start::cold,
             worker);
}

bool Examiner::fails(const Trial& trial) const {
  return !trial.passed() && (terms.excuses == 0 || (excuses_for(problem_, trial) & terms.excuses) == 0);
}

std::optional<Trial> Examiner::first(Budget& budget, const Attempt& attempt, const Wanted& wanted,
                                     const std::function<void(const Trial&)>& seen) {
  if (budget.spent()) return std::nullopt;
  const std::int64_t from = budget.runs();
  std::mutex mutex;
  std::map<std::int64_t, std::pair<Trial, bool>> waiting;
  std::optional<Trial> found;
  share_out(budget.runs_left(), workers(), [&](std::size_t at, std::size_t worker) {
    const std::int64_t index = from + static_cast<std::int64_t>(at);
    Trial trial = attempt(index, worker);
    const bool is_wanted = wanted && wanted(trial);
    const std::lock_guard lock(mutex);
    waiting.try_emplace(index, std::move(trial), is_wanted);
    while (!found && !budget.spent() && waiting.contains(budget.runs())) {
      auto [next, ends_it] = std::move(waiting.extract(budget.runs()).mapped());
      budget.charge(next.nominal_seconds);
      if (seen) seen(next);
      if (ends_it) found = std::move(next);
    }
    return !is_wanted && !found && !budget.spent();
  });
  return found;
}

// Standard error is unbuffered, so probes cost a system call for every few bytes. That must not fail a
// program, nor let an endless loop run much longer.
Run Examiner::run_with_time_for_probes(const Trial& trial, RunLimits limits, Start start,
                                       Runner& runner) const {
  constexpr double kSecondsPerByte = 4e-6;
  const double limit = limits.cpu_seconds;
  const double most_earned = std::min(3 * limit, 4.0);
  const auto earned = [&](const Run& run) {
    return std::min(most_earned,
                    kSecondsPerByte * static_cast<double>(probe_bytes(problem_.info(), run.probes)));
  };
  Staging staging = terms.staging;
  staging.orders = trial.test.orders;
  Run run = runner.run(trial.input, limits, start, staging);
  // A longer run prints more probes, so the next try gets room beyond what has been earned so far.
  while (run.ending == Run::Ending::time_limit && !run.blocked &&
         limit + earned(run) > 1.02 * limits.cpu_seconds) {
    limits.cpu_seconds = limit + std::min(most_earned, 4 * earned(run));
    run = runner.run(trial.input, limits, start, staging);
    if (run.ending == Run::Ending::finished && run.cpu_seconds > limit + earned(run))
      run.ending = Run::Ending::time_limit;
  }
  return run;
}

Trial Examiner::run(const Test& test, double seconds, Start start, std::size_t worker) {
  std::unique_ptr<Runner>& runner = runners_[worker];
  if (!runner) runner = program_.new_runner();
  Trial trial = set_trial(test, problem_.facts().answer, terms.case_count);
  const RunLimits limits = {seconds, limits_.memory_bytes, limits_.stack_bytes};
  mark(trial, run_with_time_for_probes(trial, limits, start, *runner), terms.case_count);
  // Hundreds of trials may be kept, and only the start of a flood is ever shown.
  if (trial.ran_away()) trial.run.output = trial.run.output.substr(0, kKeptOfFlood);
  if (terms.staging.checks == Checks::stray_writes) {
    trial.stray_write = program_.find_stray_write(trial.run);
    trial.verdict = trial.stray_write ? Verdict::runtime_error : Verdict::accepted;
    trial.reading.reset();
    // The checks' own words hold addresses, and the remark has all that matters of them.
    trial.run.errors.clear();
  }

  if (trial.run.warm) has_run_warm_ = true;
  if (trial.run.ending == Run::Ending::finished) has_finished_ = true;
  const Pace nominal = pace();
  const double stopped_after = has_finished_ ? kShortestGlanceSeconds : kSecondLookSeconds;
  trial.nominal_seconds = (start == Start::warm ? nominal.warm_start : nominal.cold_start) +
                          nominal.step * static_cast<double>(test.work()) +
                          (trial.ran_away() ? stopped_after + nominal.restart : 0);
  if (!test.large && terms.staging.checks == Checks::none && trial.run.ending == Run::Ending::finished) {
    usual_seconds_ = std::max(trial.run.cpu_seconds, kSinkPerRun * usual_seconds_);
  }
  if (report_) report_(phase_, ++runs_);
  return trial;
}

}  // namespace bokgi::judge
