#include "embedded/shark_copy_document.hpp"
#include "kit/library.hpp"
#include "problems/shark-copy/inputs.hpp"
#include "problems/shark-copy/mistakes.hpp"
#include "problems/shark-copy/scene.hpp"

namespace bokgi::shark_copy {
namespace {

const auto& defined() {
  static const Defined<Input, Snapshot, WrongRules> problem({.facts = {"shark-copy", 23290, {2}, 1024},
                                                             .document = embedded::shark_copy_document(),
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

Result<std::string> solve(const Input& input, const StepObserver& observer) {
  return checked_answer<std::string>(defined().view_of(input), observer);
}

std::optional<Error> validate(const Input& input) {
  return breach_of(defined().view_of(input), Limits::contest);
}

}  // namespace bokgi::shark_copy
