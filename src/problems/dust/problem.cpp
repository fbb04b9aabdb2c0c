#include "embedded/dust_document.hpp"
#include "kit/library.hpp"
#include "problems/dust/inputs.hpp"
#include "problems/dust/mistakes.hpp"
#include "problems/dust/scene.hpp"

namespace bokgi::dust {
namespace {

const auto& defined() {
  static const Defined<Input, Snapshot, WrongRules> problem({.facts = {"dust", 17144, {1}, 512},
                                                             .document = embedded::dust_document(),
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

}  // namespace bokgi::dust
