#include "judge/explain/explain.hpp"

#include <algorithm>

#include "core/catalogue.hpp"
#include "judge/explain/exhibit.hpp"
#include "judge/inputs.hpp"
#include "judge/search/sequences.hpp"

namespace bokgi::judge {
namespace {

// Another run of the same input that ends differently, if a few more give one.
std::optional<Trial> find_other_behaviour(Examiner& examiner, const Trial& failure) {
  const auto differing = [&](std::int64_t runs, bool cold) {
    Budget budget = examiner.budget(1, runs);
    const auto again = [&](std::uint64_t /*index*/, std::size_t worker) {
      return cold ? examiner.judge(failure.test, worker) : examiner.glance(failure.test, worker);
    };
    return examiner.first(budget, again, [&](const Trial& trial) {
      // Debug output may show a time or an address while the answer stays the same.
      return !same_behaviour(trial, failure) && trial.verdict != Verdict::time_limit &&
             !(failure.is_noisy() && trial.verdict == failure.verdict);
    });
  };
  constexpr int kColdRuns = 2;
  constexpr int kWarmRuns = 8;
  constexpr int kColdRunsOnSuspicion = 12;
  if (std::optional<Trial> other = differing(kColdRuns, true)) return other;
  return differing(kWarmRuns, false) ? differing(kColdRunsOnSuspicion, true) : std::nullopt;
}

void shrink_fault(Examiner& examiner, Fault& fault, std::uint64_t seed) {
  examiner.begin(Phase::shrinking);
  Trial& trial = fault.trial;
  if (trial.stray_write) {
    trial = shrink_failure(examiner, trial, seed);
  } else if (trial.ran_away() && !trial.test.large) {
    fault.slowness.hangs = true;
  } else if (trial.verdict == Verdict::time_limit) {
    fault.slowness = shrink_time_limit(examiner, trial);
  } else {
    trial = shrink_failure(examiner, trial, seed);
    if (!trial.ran_away()) fault.other_behaviour = find_other_behaviour(examiner, trial);
  }
}

void name_mistakes(Examiner& examiner, Fault& fault, const Trial& unshrunk, std::uint64_t seed) {
  examiner.begin(Phase::diagnosing);
  std::vector<Trial> failures{fault.trial};
  if (unshrunk.test.cases.size() == 1) failures.insert(failures.begin(), unshrunk);
  fault.diagnosis = diagnose(examiner, failures, seed);
  const std::vector<std::size_t> named = members(fault.named());
  if (named.empty()) return;

  // The counterexample must show the mistakes: not just debug output, or a run that the models gave up on.
  // Nor is a mistake that the original judge may accept what the user came for, when there is another.
  Trial& trial = fault.trial;
  const MistakeSet tolerated = tolerated_mistakes(examiner.problem());
  const MistakeSet leading = (fault.named() & ~tolerated) != 0 ? fault.named() & ~tolerated : fault.named();
  const bool shows_them = trial.verdict != Verdict::extra_output && !trial.answered_rightly() &&
                          tells_apart(trial.test.only().replay(fault.named()), trial.test.only().replay(0)) &&
                          (leading == fault.named() || !is_disputed(examiner.problem(), trial.test.only()));
  for (const std::size_t index : named) {
    fault.mistakes.push_back(
        {index, named.size() == 1 && shows_them ? trial : exhibit(examiner, fault.diagnosis, index, trial)});
  }
  const auto shown = std::find_if(
      fault.mistakes.begin(), fault.mistakes.end(),
      [&](const NamedMistake& mistake) { return mistake.exhibit && (leading & only(mistake.index)) != 0; });
  if (shown != fault.mistakes.end() && (!shows_them || shown->exhibit->verdict == trial.verdict))
    trial = *shown->exhibit;
}

// A case that fails by itself takes the place of the sequence.
void try_cases_alone(Examiner& examiner, Fault& fault) {
  CasesAlone alone = run_cases_alone(examiner, fault.trial.test);
  if (alone.failure) {
    fault = {std::move(*alone.failure)};
  } else if (fault.trial.verdict == Verdict::time_limit &&
             alone.cpu_seconds > examiner.limits().cpu_seconds / 2) {
    fault = {fault.trial, Cause::shares_limit};
  } else {
    fault.cause = Cause::carries_state;
  }
}

}  // namespace

Fault explain(Examiner& examiner, const Trial& failure, const std::optional<Trial>& passing_twin,
              const SearchPlan& plan) {
  Fault fault{.trial = failure, .other_behaviour = passing_twin};
  if (failure.stray_write) examiner.terms.staging.checks = Checks::stray_writes;
  if (!plan.only_input && !fault.other_behaviour) {
    shrink_fault(examiner, fault, plan.seed);
    if (fault.trial.test.cases.size() > 1 && !fault.trial.answered_rightly() && !fault.other_behaviour)
      try_cases_alone(examiner, fault);
  }
  examiner.terms.staging.checks = Checks::none;

  fault.remark = fault.trial.stray_write;
  if (fault.other_behaviour) fault.cause = Cause::varies;
  if (fault.cause == Cause::logic && fault.trial.stray_write) fault.cause = Cause::stray_write;
  const bool is_only_slow = fault.trial.verdict == Verdict::time_limit && !fault.slowness.hangs;
  if (fault.cause == Cause::logic && !plan.only_input && fault.trial.test.cases.size() == 1 && !is_only_slow)
    name_mistakes(examiner, fault, failure, plan.seed);
  if (fault.cause == Cause::logic && fault.trial.answered_rightly()) fault.cause = Cause::form;
  return fault;
}

}  // namespace bokgi::judge
