#include "judge/locate.hpp"

namespace bokgi::judge {
namespace {

// The answer can hide a wrong state for a while, so the fault is at or before this round.
std::optional<Location> first_failing_round(Examiner& examiner, const Trial& failure) {
  const std::int64_t rounds = failure.test.only().stated_rounds();
  if (rounds == 0) return std::nullopt;
  const Deadline deadline(2);
  std::int64_t round = 1;
  while (round < rounds &&
         examiner.glance({{failure.test.only().first_rounds(round)}, failure.test.large}).verdict !=
             failure.verdict) {
    round = deadline.passed() ? rounds : round + 1;
  }
  return Location{round, {}, round == 1};
}

}  // namespace

void locate(Examiner& examiner, Finding& finding) {
  const Trial& failure = *finding.trial;
  if (failure.test.cases.size() > 1) return;
  if (finding.named() != 0) {
    finding.divergence = first_difference(examiner.problem(), failure.test.only(), finding.named());
    if (finding.divergence) finding.location = {finding.divergence->round, finding.divergence->step};
    return;
  }
  finding.probes = compare_probes(examiner.problem(), failure.test.only(), failure.run.probes);
  if (const std::optional<ProbeDifference>& difference = finding.probes.difference) {
    finding.location = {difference->round, difference->step, difference->exact};
  } else if (failure.verdict == Verdict::wrong_answer && !finding.other_behaviour) {
    finding.location = first_failing_round(examiner, failure);
  }
}

}  // namespace bokgi::judge
