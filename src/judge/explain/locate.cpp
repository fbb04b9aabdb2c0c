#include "judge/explain/locate.hpp"

#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

constexpr double kScanSeconds = 2;
constexpr double kAllSeconds = 20;

// Goes up round by round, and halves what is left when that takes too long. The answer can hide a wrong
// state for a while, so the fault is at or before the round found.
std::optional<Location> first_failing_round(Examiner& examiner, const Trial& failure) {
  const Case& input = failure.test.only();
  if (input.stated_rounds() == 0) return std::nullopt;
  Location location{.round = input.stated_rounds(), .right_until_then = true};
  Budget scan = examiner.budget(kScanSeconds);
  Budget all = examiner.budget(kAllSeconds);
  for (std::int64_t passed = 0; passed + 1 < location.round && !all.spent();) {
    const std::int64_t round = scan.spent() ? (passed + location.round) / 2 : passed + 1;
    const Trial trial = examiner.glance({{input.first_rounds(round)}, failure.test.large});
    scan.charge(trial.nominal_seconds);
    all.charge(trial.nominal_seconds);
    if (trial.answered_rightly()) {
      location.right_until_then &= round == location.right_round + 1;
      location.right_round = passed = round;
    } else if (trial.ran_away() || trial.verdict == Verdict::extra_output) {
      passed = round;  // Shown neither right nor wrong.
    } else {
      location.round = round;
      location.crashes = trial.verdict == Verdict::runtime_error;
    }
  }
  location.right_until_then &= location.right_round + 1 == location.round;
  location.exact = location.round == 1;
  return location;
}

}  // namespace

void locate(Examiner& examiner, Fault& fault) {
  const Trial& failure = fault.trial;
  if (failure.test.cases.size() > 1) return;
  if (fault.named() != 0) {
    if (CasePtr choice = failure.test.only().contested(fault.named()))
      fault.trial.test.cases = {std::move(choice)};
    fault.divergence = first_difference(examiner.problem(), failure.test.only(), fault.named());
    if (fault.divergence) fault.location = {fault.divergence->round, fault.divergence->step};
    return;
  }
  fault.probes = compare_probes(examiner.problem(), failure.test.only(), failure.run.probes);
  if (const std::optional<ProbeDifference>& difference = fault.probes.difference) {
    fault.location = {difference->round, difference->step, difference->exact};
  } else if (!fault.location && failure.verdict == Verdict::wrong_answer && fault.cause == Cause::logic &&
             (failure.reading || failure.is_noisy())) {
    fault.location = first_failing_round(examiner, failure);
  }
}

std::optional<Fault> find_wrong_probe(Examiner& examiner, const std::optional<Trial>& given_run) {
  for (const CasePtr& example : examiner.problem().mistake_examples()) {
    Fault fault{given_run ? *given_run : examiner.glance({{example}})};
    if (fault.trial.run.probes.empty() || !fault.trial.passed()) break;
    locate(examiner, fault);
    if (fault.probes.difference) return fault;
    if (given_run) break;
  }
  return std::nullopt;
}

}  // namespace bokgi::judge
