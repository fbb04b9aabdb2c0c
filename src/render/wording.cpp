#include "render/wording.hpp"

#include "core/catalogue.hpp"
#include "render/wrap.hpp"

namespace bokgi::render {

Message title_of(const ProblemInfo& info) {
  return say({"{} ({}, {})", "{} ({}, {}번)"}, info.title, info.slug, info.number);
}

Message wrong_run_title(const Problem& problem, MistakeSet mistakes) {
  return say({"With {}", "실수: {}"}, joined_ids(problem, mistakes, ", "));
}

Message brief_answer(std::string_view answer) {
  constexpr std::size_t kMostLines = 12;
  if (answer.empty()) return {"(no output)", "(출력 없음)"};
  const Lines lines = split_lines(answer);
  std::string brief;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const bool skips = lines.size() > kMostLines && at == kMostLines / 2;
    brief.append(at == 0 ? "" : " / ").append(skips ? "…" : lines[at]);
    if (skips) at = lines.size() - kMostLines / 2;
  }
  return {brief, brief};
}

Message describe(const Outcome& outcome) {
  switch (outcome.kind) {
    case Outcome::Kind::answer:
      return say({"final answer {}", "최종 답 {}"}, brief_answer(outcome.answer));
    case Outcome::Kind::hang:
      return {"never ends", "끝나지 않음"};
    case Outcome::Kind::crash:
      return {"crashes", "런타임 에러"};
    case Outcome::Kind::unknown:
      break;
  }
  return {"goes past the contest limits, so no answer is predicted",
          "대회 제한을 벗어나 답을 예측할 수 없음"};
}

std::string_view name_of(Outcome::Kind kind) {
  switch (kind) {
    case Outcome::Kind::answer:
      return "answer";
    case Outcome::Kind::hang:
      return "hang";
    case Outcome::Kind::crash:
      return "crash";
    case Outcome::Kind::unknown:
      break;
  }
  return "unknown";
}

Message summarise(const Problem& problem, const Footage& footage) {
  Message summary =
      footage.divergence
          ? say({"The runs first differ in round {}, at {}.", "{}라운드 {} 단계에서 처음 달라집니다."},
                footage.divergence->round, problem.info().step_name(footage.divergence->step, "`"))
          : Message{"The runs agree in every step shown.", "표시한 모든 단계에서 두 실행이 같습니다."};
  if (footage.cut_short) {
    summary += say({" The mistaken run is shown up to round {}; --rounds shows more.",
                    " 실수한 쪽은 {}라운드까지만 표시합니다. 더 보려면 --rounds를 쓰세요."},
                   footage.wrong->frames.back().round);
  }
  return summary;
}

}  // namespace bokgi::render
