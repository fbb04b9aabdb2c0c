#include "judge/search/sanitize.hpp"

namespace bokgi::judge {
namespace {

// Checks stretch this to 2 s. What a large input overruns, it nearly always overruns by then.
constexpr double kSecondsBeforeChecks = 0.25;
constexpr double kSecondsForRest = 1.5;  // Nominal.

std::optional<Trial> first_under(Checks checks, Examiner& examiner, const std::vector<Test>& tests,
                                 std::size_t needed, const Examiner::Wanted& wanted) {
  if (!examiner.program().traits().can_sanitize) return std::nullopt;
  examiner.begin(Phase::sanitizing);
  examiner.terms.staging.checks = checks;
  // One test is not worth a warm start.
  const auto attempt = [&](std::uint64_t at, std::size_t worker) {
    Trial trial = tests.size() == 1 ? examiner.judge(tests[at], worker)
                                    : examiner.look_for(tests[at], kSecondsBeforeChecks, worker);
    return trial.run.warm && wanted(trial) ? examiner.judge(tests[at], worker) : trial;
  };
  Budget all(static_cast<std::int64_t>(needed));
  std::optional<Trial> found = examiner.first(all, attempt, wanted);
  Budget rest = examiner.budget(kSecondsForRest, static_cast<std::int64_t>(tests.size() - needed));
  const auto further = [&](std::uint64_t at, std::size_t worker) { return attempt(needed + at, worker); };
  if (!found) found = examiner.first(rest, further, wanted);
  examiner.terms.staging.checks = Checks::none;
  return found;
}

}  // namespace

std::optional<Remark> find_undefined_behaviour(Examiner& examiner, const std::vector<Test>& tests,
                                               std::size_t needed) {
  const auto report_of = [&](const Trial& trial) {
    return trial.ran_away() ? std::nullopt : examiner.program().explain_crash(trial.run, {});
  };
  const std::optional<Trial> found =
      first_under(Checks::undefined_behaviour, examiner, tests, needed,
                  [&](const Trial& trial) { return report_of(trial).has_value(); });
  return found ? report_of(*found) : std::nullopt;
}

std::optional<Trial> find_stray_write(Examiner& examiner, const std::vector<Test>& tests,
                                      std::size_t needed) {
  return first_under(Checks::stray_writes, examiner, tests, needed,
                     [&](const Trial& trial) { return examiner.fails(trial); });
}

}  // namespace bokgi::judge
