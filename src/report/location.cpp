// Where the counterexample first goes wrong.
#include <algorithm>

#include "core/unicode.hpp"
#include "report/narrator.hpp"

namespace bokgi::report {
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
                  "`{0}` 프로브의 {1}번째 수가 다릅니다. 찍힌 값: {2}, 올바른 값: {3}"},
                 name, at + 1, printed.text(at), expected.text(at));
}

// Only answers were seen, and only of the runs that were made.
void tell_shorter_runs(Narrator& narrator, const judge::Location& location) {
  const std::int64_t round = location.round;
  if (location.crashes) {
    narrator.prose({"With the input cut to end at round {}, the program crashes.",
                    "입력을 {}라운드까지로 줄이면 런타임 에러가 납니다."},
                   round);
  } else if (round == 1) {
    narrator.prose({"The answer is already wrong after round 1.", "1라운드만 돌려도 답이 틀립니다."});
  } else if (location.right_until_then) {
    narrator.prose(
        {"The answer is right for fewer rounds, and first wrong after round {1}: the fault is at or before that round.",
         "{0}라운드까지는 답이 맞고 {1}라운드에서 처음 달라집니다. 그 라운드나 그 전에 원인이 있습니다."},
        round - 1, round);
  } else if (location.right_round > 0) {
    narrator.prose(
        {"The answer is right after round {0} and wrong after round {1}: the fault is at or before round {1}.",
         "{0}라운드까지 돌린 답은 맞고 {1}라운드까지 돌린 답은 틀립니다. {1}라운드나 그 전에 원인이 있습니다."},
        location.right_round, round);
  } else {
    narrator.prose({"The answer is wrong after round {}: the fault is at or before that round.",
                    "{}라운드까지 돌린 답이 틀립니다. 그 라운드나 그 전에 원인이 있습니다."},
                   round);
  }
}

// A search's answer is a score, so it says which way the program is wrong.
void tell_choice(Narrator& narrator, const judge::Fault& fault) {
  const judge::Trial& trial = fault.trial;
  if (trial.verdict != judge::Verdict::wrong_answer || !trial.reading || trial.test.cases.size() > 1 ||
      fault.cause != judge::Cause::logic)
    return;
  const Seeks seeks = narrator.problem.facts().seeks;
  const std::vector<std::string_view> ours = judge::words_in(trial.answers.back());
  const std::vector<std::string_view> theirs = judge::words_in(trial.reading->answers.back());
  const std::size_t line = ours[0] == theirs[0] ? ours.size() - 1 : 0;
  const std::string right(ours[line]);
  const double excess = std::strtod(std::string(theirs[line]).c_str(), nullptr) - std::stod(right);
  if (excess == 0) return;
  // A search for the lowest score prints -1 when every choice fails.
  if (seeks == Seeks::lowest && right == "-1")
    return narrator.prose({"By the rules no choice works.", "규칙대로라면 어떤 선택도 성공하지 못합니다."});
  const bool wants_low = seeks == Seeks::lowest || line == 1;
  if (wants_low ? excess < 0 && (seeks == Seeks::both || theirs[0] != "-1") : excess > 0) {
    narrator.prose(wants_low
                       ? Text{"No choice gives less than {}.", "어떤 선택도 {}보다 작은 값을 내지 못합니다."}
                       : Text{"No choice gives more than {}.", "어떤 선택도 {}보다 큰 값을 내지 못합니다."},
                   right);
    return;
  }
  narrator.prose({"Your answer falls short of the best choice, which gives {}.",
                  "가장 좋은 선택의 값은 {}인데, 내 답은 그에 못 미칩니다."},
                 right);
  if (line == 0 && seeks == Seeks::both) return;  // The last frame is that of the lowest.
  if (!fault.divergence && !fault.probes.difference && !(fault.watched && fault.watched->wrong_board))
    narrator.add(Passage::Kind::picture, {});
}

}  // namespace

void tell_location(Narrator& narrator, const judge::Fault& fault) {
  narrator.section();
  if (narrator.problem.facts().is_search()) tell_choice(narrator, fault);
  if (const std::optional<judge::MisshapenProbe>& probe = fault.probes.misshapen) {
    narrator.prose({"The probe `@{}` was ignored: it has {} numbers, and the state has {}.",
                    "`@{}` 프로브는 무시했습니다. 수가 {}개인데 상태는 {}개입니다."},
                   probe->name, probe->printed, probe->expected);
  }
  if (!fault.probes.unknown_names.empty()) {
    narrator.prose({"The probe `@{}` was ignored: the problem has no such step or part.",
                    "`@{}` 프로브는 그런 단계나 항목이 없어서 무시했습니다."},
                   excerpt(fault.probes.unknown_names.front(), 30));
  }
  if (fault.probes.compared > 0 && !fault.probes.difference) {
    narrator.prose(
        {"All {} probes are right, so the fault is after the last one, or in state that they do not show.",
         "프로브 {}개는 모두 맞습니다. 마지막 프로브 뒤나 프로브에 나오지 않는 상태에서 틀렸습니다."},
        fault.probes.compared);
  }
  if (!fault.location || (fault.watched && fault.watched->is_on_counterexample &&
                          !fault.location->step.empty() && !fault.probes.difference))
    return;
  const judge::Location& location = *fault.location;
  if (location.step.empty()) return tell_shorter_runs(narrator, location);
  narrator.prose(location.exact ? Text{"On this input it first goes wrong in round {}, step {}.",
                                       "이 입력에서는 {}라운드 {} 단계에서 처음 틀립니다."}
                                : Text{"On this input it first goes wrong at or before round {}, step {}.",
                                       "이 입력에서는 {}라운드 {} 단계나 그 전에 처음 틀립니다."},
                 location.round, narrator.step(location.step));
  if (narrator.telling.reveal < (fault.probes.difference ? Reveal::lines : Reveal::all)) return;
  if (fault.probes.difference) {
    tell_probe_difference(narrator, *fault.probes.difference);
  } else {
    narrator.add(Passage::Kind::picture, {});
  }
}

}  // namespace bokgi::report
