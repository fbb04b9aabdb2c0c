#include "embedded/discs_document.hpp"
#include "kit/library.hpp"
#include "problems/discs/inputs.hpp"
#include "problems/discs/mistakes.hpp"
#include "problems/discs/scene.hpp"

namespace bokgi::discs {
namespace {

const auto& defined() {
  static const Defined<Input, Snapshot, WrongRules> problem({.facts = {"discs", 17822, {1}, 512},
                                                             .document = embedded::discs_document(),
                                                             .format = format,
                                                             .play = play,
                                                             .mistakes = mistakes,
                                                             .draw = draw,
                                                             .generators = generators,
                                                             .corners = corners,
                                                             .tuned = play_tuned});
  return problem;
}

}  // namespace

const Problem& problem() {
  return defined();
}

Result<std::int64_t> solve(const Input& input, const StepObserver& observer) {
  return checked_answer<std::int64_t>(defined().view_of(input), observer);
}

std::optional<Error> validate(const Input& input) {
  return breach_of(defined().view_of(input), Limits::contest);
}

}  // namespace bokgi::discs
