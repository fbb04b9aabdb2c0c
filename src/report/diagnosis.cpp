// The named mistakes, or that there are none.
#include <algorithm>

#include "core/catalogue.hpp"
#include "report/mistake_words.hpp"
#include "report/narrator.hpp"

namespace bokgi::report {
namespace {

void tell_one(Narrator& narrator, const judge::Fault& fault, const judge::NamedMistake& named) {
  const Mistake& mistake = narrator.problem.mistakes()[named.index];
  const bool several = fault.mistakes.size() > 1;
  if (several) narrator.prose({"`{}`, in step {}", "`{}`: {} 단계"}, mistake.id, narrator.step(mistake.step));
  narrator.point(kDoesLabel, mistake.does);
  if (!several) narrator.point(kRuleLabel, mistake.rule);
  narrator.hint(kInCodeLabel, mistake.in_code);
  if (named.exhibit && named.exhibit->input != fault.trial.input) {
    narrator.point(kExampleLabel, example_words(named.exhibit->input, named.exhibit->expected,
                                                actual_words(narrator.finding, *named.exhibit)));
  }
}

void tell_named(Narrator& narrator, const judge::Fault& fault) {
  const judge::Fit& fit = *fault.diagnosis.named;
  const Message evidence = say({"{0} of {1} inputs agree", "입력 {1}개 중 {0}개 일치"}, fit.agrees, fit.of);
  if (fault.mistakes.size() == 1) {
    narrator.prose({"Your program behaves exactly like one with the mistake `{}` ({}).",
                    "`{}` 실수를 한 프로그램과 똑같이 동작합니다({})."},
                   joined_ids(narrator.problem, fit.mistakes, ""), evidence);
  } else {
    narrator.prose({"Your program behaves exactly like one with these {} mistakes ({}).",
                    "다음 실수 {}개를 함께 한 프로그램과 똑같이 동작합니다({})."},
                   fault.mistakes.size(), evidence);
  }
  for (const judge::NamedMistake& named : fault.mistakes) tell_one(narrator, fault, named);

  constexpr std::size_t kMostRivalsShown = 3;
  const std::vector<MistakeSet>& rivals = fault.diagnosis.rivals;
  for (std::size_t at = 0; at < std::min(rivals.size(), kMostRivalsShown); ++at) {
    narrator.prose({"No input tried tells this apart from `{}`, so it could as well be that.",
                    "시도한 어떤 입력으로도 `{}` 실수와 구별되지 않아서, 그쪽일 수도 있습니다."},
                   joined_ids(narrator.problem, rivals[at], "` + `"));
  }
}

void tell_unnamed(Narrator& narrator, const judge::Fault& fault) {
  const judge::Diagnosis& diagnosis = fault.diagnosis;
  const bool misbehaves = std::any_of(diagnosis.observations.begin(), diagnosis.observations.end(),
                                      [](const auto& seen) { return seen.wrong; });
  const bool otherwise_explained =
      fault.remark || fault.cause != judge::Cause::logic || (fault.watched && !fault.watched->lines.empty());
  if (fault.trial.verdict == judge::Verdict::wrong_answer && misbehaves && !otherwise_explained) {
    narrator.prose({"No known mistake, alone or with others, reproduces all that your program does.",
                    "알려진 실수로는 이 프로그램의 동작을 전부 설명할 수 없습니다."});
  }
  if (!diagnosis.closest || narrator.finding.blemishes.mistakes != 0 ||
      (fault.watched && !fault.watched->lines.empty()))
    return;
  narrator.prose({"Only a guess: it is closest to `{0}` ({1} of {2} inputs agree).",
                  "추측일 뿐이지만 `{0}` 실수와 가장 비슷합니다(입력 {2}개 중 {1}개 일치)."},
                 joined_ids(narrator.problem, diagnosis.closest->mistakes, "` + `"),
                 diagnosis.closest->agrees, diagnosis.closest->of);
  for (const std::size_t index : members(diagnosis.closest->mistakes))
    narrator.point({"Perhaps", "의심"}, narrator.problem.mistakes()[index].does);
}

}  // namespace

void tell_diagnosis(Narrator& narrator, const judge::Fault& fault) {
  fault.diagnosis.named ? tell_named(narrator, fault) : tell_unnamed(narrator, fault);
  const MistakeSet beside = narrator.finding.blemishes.mistakes;
  for (const std::size_t index : members(beside)) {
    const Mistake& mistake = narrator.problem.mistakes()[index];
    narrator.prose({"Apart from the fault shown here, it has the mistake `{}`. {}",
                    "여기서 보여 주는 오류와 별개로 `{}` 실수도 있습니다. {}"},
                   mistake.id, mistake.does);
  }
  const MistakeSet tolerated = (fault.named() | beside) & judge::tolerated_mistakes(narrator.problem);
  if (tolerated == 0) return;
  Message note = say({"`{}` breaks the rules, but may pass on the original judge.",
                      "`{}` 실수는 규칙에 어긋나지만 원래 채점기에서는 통과할 수도 있습니다."},
                     joined_ids(narrator.problem, tolerated, "`, `"));
  if (fault.nothing_deeper) note += Text{" No deeper fault was found.", " 그 밖의 오류는 찾지 못했습니다."};
  narrator.add(Passage::Kind::prose, note);
}

}  // namespace bokgi::report
