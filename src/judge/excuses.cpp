#include "judge/excuses.hpp"

#include <algorithm>

#include "core/catalogue.hpp"

namespace bokgi::judge {

MistakeSet tolerated_mistakes(const Problem& problem) {
  MistakeSet set = 0;
  for (std::size_t at = 0; at < problem.mistakes().size(); ++at) {
    if (problem.mistakes()[at].original_judge_may_accept) set |= only(at);
  }
  return set;
}

bool is_disputed(const Problem& problem, const Case& input) {
  const MistakeSet tolerated = tolerated_mistakes(problem);
  return tolerated != 0 && input.replay(tolerated) != input.replay(0);
}

Excuses excuses_for(const Problem& problem, const Trial& failure) {
  if (failure.answered_rightly()) return kWrongForm;
  if (failure.verdict == Verdict::extra_output) return kDebugOutput;
  const auto disputed = [&](const CasePtr& input) { return is_disputed(problem, *input); };
  return std::any_of(failure.test.cases.begin(), failure.test.cases.end(), disputed) ? kDisputedInput : 0;
}

}  // namespace bokgi::judge
