// Where the counterexample first goes wrong.
#include <algorithm>

#include "cli/report/narrator.hpp"
#include "core/unicode.hpp"

namespace bokgi::cli {
namespace {

void tell_probe_difference(Narrator& narrator, const judge::ProbeDifference& difference) {
  const Numbers& expected = difference.expected;
  const Numbers& printed = difference.printed;
  const std::string name =
      formatted("@{}{}{}", difference.step, difference.part.empty() ? "" : ".", difference.part);
  if (printed.size() == 0) {
    return narrator.prose({"That step should happen there, but no `{}` probe shows it.",
                           "이 단계가 있어야 하는데 `{}` 프로브가 찍히지 않았습니다."},
                          name);
  }
  if (printed.size() != expected.size()) {
    return narrator.prose({"Your `{}` probe has {} numbers where the state has {}.",
                           "`{}` 프로브에 수가 {}개 있는데 상태는 {}개입니다."},
                          name, printed.size(), expected.size());
  }
  if (difference.part.empty()) return narrator.add(Passage::Kind::picture, {});
  const auto at =
      std::mismatch(expected.values.begin(), expected.values.end(), printed.values.begin()).first -
      expected.values.begin();
  narrator.prose({"Number {1} of your `{0}` probe is {2}, and should be {3}.",
                  "`{0}` 프로브의 {1}번째 수가 다릅니다. 출력: {2}, 정답: {3}"},
                 name, at + 1, printed.text(at), expected.text(at));
}

}  // namespace

void tell_location(Narrator& narrator) {
  const judge::Finding& finding = narrator.finding;
  narrator.section();
  if (const std::optional<judge::MisshapenProbe>& probe = finding.probes.misshapen) {
    narrator.prose({"The probe `@{}` was ignored: it has {} numbers, and the state has {}.",
                    "`@{}` 프로브는 무시했습니다. 수가 {}개인데 상태는 {}개입니다."},
                   probe->name, probe->printed, probe->expected);
  }
  if (!finding.probes.unknown_names.empty()) {
    narrator.prose({"The probe `@{}` was ignored: the problem has no such step or part.",
                    "`@{}` 프로브는 그런 단계나 항목이 없어서 무시했습니다."},
                   excerpt(finding.probes.unknown_names.front(), 30));
  }
  if (finding.probes.compared > 0 && !finding.probes.difference) {
    narrator.prose(
        {"All {} probes are right, so the fault is after the last one, or in state that they do not show.",
         "프로브 {}개는 모두 맞습니다. 마지막 프로브 뒤나 프로브에 나오지 않는 상태에서 틀렸습니다."},
        finding.probes.compared);
  }
  if (!finding.location) return;
  const judge::Location& location = *finding.location;
  if (location.step.empty()) {
    return narrator.prose(
        location.exact
            ? Text{"On this input it goes wrong in round {}.", "이 입력에서는 {}라운드에서 틀립니다."}
            : Text{"The answer is right for fewer rounds, and first wrong after round {}: the fault is at or before that round.",
                   "라운드 수를 줄이면 답이 맞고 {}라운드까지 돌리면 처음 틀립니다. 그 라운드나 그 전에 원인이 있습니다."},
        location.round);
  }
  narrator.prose(location.exact ? Text{"On this input it first goes wrong in round {}, step `{}`.",
                                       "이 입력에서는 {}라운드 `{}` 단계에서 처음 틀립니다."}
                                : Text{"On this input it first goes wrong at or before round {}, step `{}`.",
                                       "이 입력에서는 {}라운드 `{}` 단계 또는 그 전에 처음 틀립니다."},
                 location.round, location.step);
  if (narrator.telling.reveal != Reveal::all) return;
  if (finding.probes.difference) {
    tell_probe_difference(narrator, *finding.probes.difference);
  } else {
    narrator.add(Passage::Kind::picture, {});
  }
}

}  // namespace bokgi::cli
