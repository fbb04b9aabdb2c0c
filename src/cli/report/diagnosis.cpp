// The named mistakes, or that there are none.
#include <algorithm>

#include "cli/report/mistake_words.hpp"
#include "cli/report/narrator.hpp"
#include "core/catalogue.hpp"

namespace bokgi::cli {
namespace {

void tell_one(Narrator& narrator, const judge::NamedMistake& named) {
  const Mistake& mistake = narrator.problem.mistakes()[named.index];
  const bool several = narrator.finding.mistakes.size() > 1;
  if (several) narrator.prose({"`{}`, in step `{}`", "`{}` (`{}` 단계)"}, mistake.id, mistake.step);
  narrator.point(kDoesLabel, mistake.does);
  if (!several) narrator.point(kRuleLabel, mistake.rule);
  narrator.hint(kInCodeLabel, mistake.in_code);
  if (named.exhibit && named.exhibit->input != narrator.finding.trial->input) {
    narrator.point(kExampleLabel, example_words(named.exhibit->input, named.exhibit->expected,
                                                actual_words(narrator.finding, *named.exhibit)));
  }
}

void tell_named(Narrator& narrator, const judge::Fit& fit) {
  const judge::Finding& finding = narrator.finding;
  const Message evidence = say({"{0} of {1} inputs agree", "입력 {1}개 중 {0}개 일치"}, fit.agrees, fit.of);
  if (finding.mistakes.size() == 1) {
    narrator.prose({"Your program behaves exactly like one with the mistake `{}` ({}).",
                    "`{}` 실수를 한 프로그램과 똑같이 동작합니다({})."},
                   joined_ids(narrator.problem, fit.mistakes, ""), evidence);
  } else {
    narrator.prose({"Your program behaves exactly like one with these {} mistakes ({}).",
                    "다음 실수 {}개를 함께 한 프로그램과 똑같이 동작합니다({})."},
                   finding.mistakes.size(), evidence);
  }
  for (const judge::NamedMistake& named : finding.mistakes) tell_one(narrator, named);

  constexpr std::size_t kMostRivalsShown = 3;
  const std::vector<MistakeSet>& rivals = finding.diagnosis.rivals;
  for (std::size_t at = 0; at < std::min(rivals.size(), kMostRivalsShown); ++at) {
    narrator.prose({"No input tried tells this apart from `{}`, so it could as well be that.",
                    "시도한 어떤 입력으로도 `{}` 실수와 구별되지 않아서, 그쪽일 수도 있습니다."},
                   joined_ids(narrator.problem, rivals[at], "` + `"));
  }
}

}  // namespace

void tell_diagnosis(Narrator& narrator) {
  const judge::Finding& finding = narrator.finding;
  const judge::Diagnosis& diagnosis = finding.diagnosis;
  if (diagnosis.named) return tell_named(narrator, *diagnosis.named);
  const bool misbehaves = std::any_of(diagnosis.observations.begin(), diagnosis.observations.end(),
                                      [](const auto& seen) { return seen.wrong; });
  const bool otherwise_explained = !finding.causes.empty() || finding.wants_exam_format;
  if (finding.verdict == judge::Verdict::wrong_answer && misbehaves && !otherwise_explained) {
    narrator.prose({"No known mistake, alone or with others, reproduces all that your program does.",
                    "알려진 실수로는 이 프로그램의 동작을 전부 설명할 수 없습니다."});
  }
  if (!diagnosis.closest) return;
  narrator.prose({"Only a guess: it is closest to `{0}` ({1} of {2} inputs agree).",
                  "추측일 뿐이지만 `{0}` 실수와 가장 비슷합니다(입력 {2}개 중 {1}개 일치)."},
                 joined_ids(narrator.problem, diagnosis.closest->mistakes, "` + `"),
                 diagnosis.closest->agrees, diagnosis.closest->of);
  for (const std::size_t index : members(diagnosis.closest->mistakes))
    narrator.point({"Perhaps", "의심"}, narrator.problem.mistakes()[index].does);
}

}  // namespace bokgi::cli
