#include "core/definition.hpp"
#include "problems/discs/discs.hpp"

namespace bokgi::discs {
namespace {

using enum StepInfo::Occurs;

constexpr const Field* kFields[] = {&kDiscs,    &kSlots,     &kCommands, &kValue,
                                    &kMultiple, &kDirection, &kDistance};
constexpr StepInfo kSteps[] = {{"turn"}, {"erase", sometimes}, {"nudge", sometimes}};

constexpr Definition<Format> kDefinition{
    .info = {"discs",
             17822,
             {"Turning the discs", "원판 돌리기"},
             1,
             512,
             kFields,
             kSteps,
             {"turn, erase, nudge", "discs"}},
    .play = play,
    .play_mistaken = play_mistaken,
    .mistakes = mistakes,
    .generators = generators,
    .corners = corners,
    .offer_smaller = offer_smaller,
    .rule_page = rule_page,
    .size =
        [](const Input& input) {
          return say({"N = {}, M = {}, T = {}", "N = {}, M = {}, T = {}"}, input.discs, input.slots,
                     input.commands.size());
        },
    .work = [](const Input& input) { return std::ssize(input.values) * std::ssize(input.commands); },
    .stated_rounds = [](const Input& input) -> std::int64_t { return std::ssize(input.commands); },
    .keep_rounds = [](Input& input, std::int32_t rounds) { input.commands.resize(rounds); },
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

}  // namespace bokgi::discs
