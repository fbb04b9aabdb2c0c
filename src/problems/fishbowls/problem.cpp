#include "core/definition.hpp"
#include "problems/fishbowls/fishbowls.hpp"

namespace bokgi::fishbowls {
namespace {

using enum StepInfo::Occurs;

constexpr const Field* kFields[] = {&kBowls, &kTolerance, &kCount};
constexpr StepInfo kSteps[] = {{"check", unseen}, {"top-up"},  {"stack"},          {"roll", sometimes},
                               {"exchange"},      {"flatten"}, {"fold", sometimes}};

constexpr Definition<Format> kDefinition{
    .info = {"fishbowls",
             23291,
             {"Tidying the fishbowls", "어항 정리"},
             2,
             1024,
             kFields,
             kSteps,
             {"top-up, flatten", "row", false}},
    .play = play,
    .play_mistaken = play_mistaken,
    .mistakes = mistakes,
    .generators = generators,
    .corners = corners,
    .offer_smaller = offer_smaller,
    .rule_page = rule_page,
    .size =
        [](const Input& input) {
          return say({"N = {}, {} rounds", "N = {}, {}라운드"}, input.counts.size(), play(input, {}).answer);
        },
    // A round handles each bowl about five times.
    .work = [](const Input& input) { return std::ssize(input.counts) * (1 + 5 * solve(input).value()); },
};
using Defined = DefinedProblem<Format, kDefinition>;

}  // namespace

const Problem& problem() {
  return Defined::instance();
}

Result<std::int64_t> solve(const Input& input, const StepObserver& observer) {
  return Defined::answer<std::int64_t>(input, observer);
}

std::optional<Error> validate(const Input& input) {
  return Defined::check(input, Limits::contest);
}

}  // namespace bokgi::fishbowls
