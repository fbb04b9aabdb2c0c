// For each mistake, a small input on which it changes the outcome, and first shows at its own step.
#include "core/alignment.hpp"
#include "core/catalogue.hpp"
#include "core/random.hpp"
#include "kit/kit_problem.hpp"

namespace bokgi {
namespace {

CasePtr find_example(const KitProblem& problem, std::size_t mistake) {
  constexpr int kMostTries = 20'000;
  constexpr int kCandidates = 6;
  const auto shows = [&](const CasePtr& input) {
    const Outcome outcome = input->replay(only(mistake));
    return outcome.kind != Outcome::Kind::unknown && outcome != input->replay(0);
  };
  const auto suits = [&](const CasePtr& input) {
    return shows(input) && first_difference(problem, *input, only(mistake)).value_or(Divergence{}).step ==
                               problem.mistakes()[mistake].step;
  };
  if (problem.mistakes()[mistake].is_rare) {
    for (const CasePtr& corner : problem.own_corners()) {
      if (shows(corner)) return corner;
    }
  }
  CasePtr best;
  Random random(mistake);
  for (int tries = 0, found = 0; tries < kMostTries && found < kCandidates; ++tries) {
    const std::size_t shape = tries % 2 == 0 ? 0 : tries / 2 % problem.shapes().size();
    if (problem.shapes()[shape].size == Shape::Size::large) continue;
    const CasePtr input = problem.generate(shape, random);
    if (!suits(input)) continue;
    // A mistake that seldom shows makes do with fewer candidates.
    found += 1 + tries / 100;
    if (!best || weight_of(input->numbers()) < weight_of(best->numbers())) best = input;
  }
  if (!best)
    throw std::logic_error(formatted("no input shows {} at its step", problem.mistakes()[mistake].id));
  const auto take = [&](const CasePtr& smaller) {
    if (suits(smaller)) best = smaller;
    return best == smaller;
  };
  // The copy keeps the offering input alive.
  while (CasePtr(best)->offer_smaller(take)) continue;
  return best;
}

}  // namespace

std::span<const CasePtr> KitProblem::mistake_examples() const {
  std::call_once(has_examples_, [&] {
    for (const Mistake& mistake : mistakes()) {
      const Entry* const given = prose().document["Mistakes"][mistake.family()].find("example");
      std::string text = given != nullptr ? given->english : "";
      std::replace(text.begin(), text.end(), '/', '\n');
      examples_.push_back(given != nullptr ? parse(*this, text, Limits::contest)
                                           : find_example(*this, examples_.size()));
    }
  });
  return examples_;
}

}  // namespace bokgi
