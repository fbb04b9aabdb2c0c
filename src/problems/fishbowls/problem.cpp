#include "embedded/fishbowls_document.hpp"
#include "kit/library.hpp"
#include "problems/fishbowls/inputs.hpp"
#include "problems/fishbowls/mistakes.hpp"
#include "problems/fishbowls/scene.hpp"

namespace bokgi::fishbowls {
namespace {

const auto& defined() {
  static const Defined<Input, Snapshot, WrongRules> problem({.facts = {"fishbowls", 23291, {2}, 1024},
                                                             .document = embedded::fishbowls_document(),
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

}  // namespace bokgi::fishbowls
