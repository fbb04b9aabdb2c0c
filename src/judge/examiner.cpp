#include "judge/examiner.hpp"

#include <algorithm>

#include "core/batch.hpp"
#include "core/parallel.hpp"

namespace bokgi::judge {
namespace {

constexpr double kFirstGuessSeconds = 0.03;
constexpr double kShortestGlanceSeconds = 0.012;
constexpr double kSecondLookSeconds = 0.25;
constexpr double kGlanceMargin = 5;
constexpr double kSinkPerRun = 0.8;
constexpr std::size_t kKeptOfFlood = 8192;

}  // namespace

Examiner::Examiner(const Problem& problem, const Program& program, bool exam, std::size_t workers,
                   PhaseReport report)
    : problem_(problem),
      program_(program),
      exam_(exam),
      limits_(program.allowance({static_cast<double>(problem.info().time_limit_seconds),
                                 std::int64_t{problem.info().memory_limit_megabytes} << 20})),
      runners_(workers),
      report_(std::move(report)),
      shortest_glance_(kShortestGlanceSeconds),
      usual_seconds_(kFirstGuessSeconds) {}

void Examiner::begin(Phase phase) {
  phase_ = phase;
  if (report_) report_(phase, runs_);
}

Trial Examiner::judge(const Test& test, std::size_t worker) {
  return run(test, limits_, Start::cold, worker);
}

double Examiner::glance_seconds() const {
  return std::max(shortest_glance_.load(), kGlanceMargin * usual_seconds_);
}

Trial Examiner::glance(const Test& test, std::size_t worker) {
  return glance_for(test, test.large ? limits_.cpu_seconds : glance_seconds(), worker);
}

Trial Examiner::second_look(const Test& test, std::size_t worker) {
  Trial trial = glance_for(test, std::max(kSecondLookSeconds, 2 * glance_seconds()), worker);
  if (!trial.ran_away()) shortest_glance_ = std::min(2 * shortest_glance_, kSecondLookSeconds);
  return trial;
}

Trial Examiner::glance_for(const Test& test, double seconds, std::size_t worker) {
  return run(test, {std::min(seconds, limits_.cpu_seconds), limits_.memory_bytes},
             warm_ ? Start::warm : Start::cold, worker);
}

Trial Examiner::sanitized(const Test& test, std::size_t worker) {
  return run(test, limits_, Start::sanitized, worker);
}

std::vector<Trial> Examiner::glance_at(std::span<const Test> tests, const Deadline& deadline) {
  std::vector<Trial> trials(tests.size());
  share_out(tests.size(), workers(), [&](std::size_t at, std::size_t worker) {
    trials[at] = glance(tests[at], worker);
    return !deadline.passed();
  });
  std::erase_if(trials, [](const Trial& trial) { return trial.test.cases.empty(); });
  return trials;
}

Trial Examiner::run(const Test& test, const RunLimits& limits, Start start, std::size_t worker) {
  Trial trial{test, exam_ ? batch_text(test.cases) : test.only().text()};
  for (std::size_t at = 0; at < test.cases.size(); ++at) {
    const std::string answer = test.cases[at]->solve();
    trial.expected += exam_ ? batch_answer(at + 1, answer) : answer + '\n';
  }
  trial.expected.pop_back();

  std::unique_ptr<Runner>& runner = runners_[worker];
  if (!runner) runner = program_.new_runner();
  trial.run = runner->run(trial.input, limits, start);
  trial.verdict = verdict_of(trial.run, trial.expected);
  // Hundreds of trials may be kept, and only the start of a flood is ever shown.
  if (trial.ran_away()) trial.run.output = trial.run.output.substr(0, kKeptOfFlood);

  if (!test.large && start != Start::sanitized && trial.run.ending == Run::Ending::finished) {
    usual_seconds_ = std::max(trial.run.cpu_seconds, kSinkPerRun * usual_seconds_);
  }
  if (report_) report_(phase_, ++runs_);
  return trial;
}

}  // namespace bokgi::judge
