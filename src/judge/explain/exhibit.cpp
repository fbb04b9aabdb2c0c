#include "judge/explain/exhibit.hpp"

#include "core/alignment.hpp"
#include "core/catalogue.hpp"
#include "judge/inputs.hpp"
#include "judge/shrink/input.hpp"

namespace bokgi::judge {

std::optional<Trial> exhibit(Examiner& examiner, const Diagnosis& diagnosis, std::size_t mistake,
                             const Trial& known) {
  const Problem& problem = examiner.problem();
  const MistakeSet all = diagnosis.named->mistakes;
  const MistakeSet others = all & ~only(mistake);

  const StillFails matters = [&](const CasePtr& input) {
    const Outcome outcome = input->replay(all);
    return tells_apart(outcome, input->replay(0)) && tells_apart(outcome, input->replay(others));
  };
  // Confirming a hang takes the whole time limit.
  const StillFails ends = [&](const CasePtr& input) {
    return input->replay(all).kind != Outcome::Kind::hang && matters(input);
  };
  const StillFails comes_first = [&](const CasePtr& input) {
    if (!ends(input)) return false;
    const std::optional<Divergence> first = first_difference(problem, *input, all);
    return first && first->step == problem.mistakes()[mistake].step;
  };
  const StillFails alone = [&](const CasePtr& input) {
    return input->replay(others) == input->replay(0) && comes_first(input);
  };

  for (const StillFails* wanted : {&alone, &comes_first, &ends, &matters}) {
    if (wanted == &matters && known.ran_away() && matters(known.test.cases.front())) return known;
    CasePtr smallest;
    for (const Observation& seen : diagnosis.observations) {
      if (!seen.wrong || (smallest && count_numbers(*seen.input) >= count_numbers(*smallest))) continue;
      if ((*wanted)(seen.input)) smallest = seen.input;
    }
    if (!smallest) continue;
    constexpr int kMostTries = 3'000;
    Budget budget(kMostTries);
    const auto still_wanted = [&](const CasePtr& input) {
      budget.charge(0);
      return (*wanted)(input);
    };
    smallest = shrink(smallest, still_wanted, budget);
    Trial trial = examiner.judge({{smallest}});
    if (outcome_of(trial, diagnosis.spot) != smallest->replay(all)) continue;
    // Its answer is known to be wrong, even if the right one turns up in its debug output.
    if (trial.verdict == Verdict::extra_output) trial.verdict = Verdict::wrong_answer;
    return trial;
  }
  return std::nullopt;
}

}  // namespace bokgi::judge
