#include "judge/search/sanitize.hpp"

namespace bokgi::judge {
namespace {

std::optional<Trial> first_under(Checks checks, Examiner& examiner, const std::vector<Test>& tests,
                                 const Examiner::Wanted& wanted) {
  if (!examiner.program().traits().can_sanitize) return std::nullopt;
  examiner.begin(Phase::sanitizing);
  examiner.terms.staging.checks = checks;
  // One test is not worth a warm start.
  const auto attempt = [&](std::uint64_t at, std::size_t worker) {
    Trial trial = tests.size() == 1 ? examiner.judge(tests[at], worker)
                                    : examiner.look_for(tests[at], examiner.limits().cpu_seconds, worker);
    return trial.run.warm && wanted(trial) ? examiner.judge(tests[at], worker) : trial;
  };
  Budget budget(std::ssize(tests));
  std::optional<Trial> found = examiner.first(budget, attempt, wanted);
  examiner.terms.staging.checks = Checks::none;
  return found;
}

}  // namespace

std::optional<Remark> find_undefined_behaviour(Examiner& examiner, const std::vector<Test>& tests) {
  const auto report_of = [&](const Trial& trial) {
    return trial.ran_away() ? std::nullopt : examiner.program().explain_crash(trial.run, {});
  };
  const std::optional<Trial> found =
      first_under(Checks::undefined_behaviour, examiner, tests,
                  [&](const Trial& trial) { return report_of(trial).has_value(); });
  return found ? report_of(*found) : std::nullopt;
}

std::optional<Trial> find_stray_write(Examiner& examiner, const std::vector<Test>& tests) {
  return first_under(Checks::stray_writes, examiner, tests,
                     [&](const Trial& trial) { return examiner.fails(trial); });
}

}  // namespace bokgi::judge
