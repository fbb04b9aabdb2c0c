#include "core/definition.hpp"
#include "problems/dust/dust.hpp"

namespace bokgi::dust {
namespace {

constexpr const Field* kFields[] = {&kRows, &kColumns, &kSeconds, &kCell};
constexpr StepInfo kSteps[] = {{"spread"}, {"blow"}, {"finish", StepInfo::Occurs::unseen}};

constexpr Definition<Format> kDefinition{
    .info = {"dust",
             17144,
             {"Goodbye, fine dust!", "미세먼지 안녕!"},
             1,
             512,
             kFields,
             kSteps,
             {"spread, blow", "board"}},
    .play = play,
    .play_mistaken = play_mistaken,
    .mistakes = mistakes,
    .generators = generators,
    .corners = corners,
    .offer_smaller = offer_smaller,
    .rule_page = rule_page,
    .size =
        [](const Input& input) {
          return say({"R = {}, C = {}, T = {}", "R = {}, C = {}, T = {}"}, input.rows, input.columns,
                     input.seconds);
        },
    .work = [](const Input& input) { return std::ssize(input.cells) * input.seconds; },
    .stated_rounds = [](const Input& input) -> std::int64_t { return input.seconds; },
    .keep_rounds = [](Input& input, std::int32_t rounds) { input.seconds = rounds; },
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

}  // namespace bokgi::dust
