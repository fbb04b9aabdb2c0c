#include "core/definition.hpp"
#include "problems/shark-copy/shark_copy.hpp"

namespace bokgi::shark_copy {
namespace {

constexpr const Field* kFields[] = {&kFishCount, &kRounds, &kRow, &kColumn, &kHeading};
constexpr StepInfo kSteps[] = {{"cast"}, {"swim"}, {"hunt"}, {"fade"}, {"copy"}};

constexpr Definition<Format> kDefinition{
    .info = {"shark-copy",
             23290,
             {"The wizard shark's copy spell", "마법사 상어와 복제"},
             2,
             1024,
             kFields,
             kSteps,
             {"swim, hunt, copy", "counts"}},
    .play = play,
    .play_mistaken = play_mistaken,
    .mistakes = mistakes,
    .generators = generators,
    .corners = corners,
    .offer_smaller = offer_smaller,
    .rule_page = rule_page,
    .size =
        [](const Input& input) {
          return say({"S = {}, ending with {} fish", "S = {}, 마지막에 물고기 {}마리"}, input.rounds,
                     play(input, {}).answer);
        },
    .work = work,
    .stated_rounds = [](const Input& input) -> std::int64_t { return input.rounds; },
    .keep_rounds = [](Input& input, std::int32_t rounds) { input.rounds = rounds; },
};
using Defined = DefinedProblem<Format, kDefinition>;

}  // namespace

const Problem& problem() {
  return Defined::instance();
}

Result<std::string> solve(const Input& input, const StepObserver& observer) {
  return Defined::answer<std::string>(input, observer);
}

std::optional<Error> validate(const Input& input) {
  return Defined::check(input, Limits::contest);
}

}  // namespace bokgi::shark_copy
