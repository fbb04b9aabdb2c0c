// What the program's own variables showed, the lines at fault, and the edit that passes.
#include <algorithm>

#include "core/input_errors.hpp"
#include "core/unicode.hpp"
#include "report/narrator.hpp"
#include "source/code.hpp"

namespace bokgi::report {
namespace {

using judge::Watched;
using Kind = Watched::Kind;

std::string quoted_line(int number, std::string_view text) {
  constexpr std::size_t kWidth = 200;
  return formatted("{} | {}", number,
                   excerpt(text.substr(std::min(text.size(), text.find_first_not_of(" \t"))), kWidth));
}

// Seen on the counterexample. Only the lines give away where to look.
Message sighting_words(const judge::Fault& fault, const std::string& name, const Message& step,
                       bool with_lines) {
  const Watched& watched = *fault.watched;
  if (watched.kind == Kind::after) {
    return say({"On the input below, your `{}` is right after every step that could be seen.",
                "아래 입력에서 `{}` 변수는 확인할 수 있었던 모든 단계에서 맞습니다."},
               name);
  }
  if (watched.kind == Kind::start)
    return say({"Your `{}` never holds the input below as it is given.",
                "`{}` 변수에 아래 입력이 제대로 담기지 않습니다."},
               name);
  Message words = watched.end_is_learnt
                      ? say({"After round {0}, step {1}, your `{2}` differs.",
                             "{0}라운드 {1} 단계가 끝났을 때 `{2}` 변수가 다릅니다."},
                            watched.round, step, name)
                      : say({"Your `{2}` never reaches the board of round {0}, step {1}.",
                             "`{2}` 변수가 {0}라운드 {1} 단계의 올바른 상태에 이르지 못합니다."},
                            watched.round, step, name);
  if (!with_lines) return words;
  if (watched.right_line > 0)
    words += say({" The board was right before line {}.", " {}번째 줄을 실행하기 전까지는 맞았습니다."},
                 watched.right_line);
  if (watched.wrong_board && !watched.end_is_learnt)
    words += Text{" This is about the nearest that it comes.", " 아래는 그나마 가까웠던 상태입니다."};
  return words;
}

Message elsewhere_words(const Watched& watched, const std::string& name, const Message& step) {
  if (watched.kind == Kind::stray)
    return say({"On failing inputs, your `{}` comes to hold a board that no choice leads to.",
                "틀리는 입력에서 `{}` 변수가 어떤 선택으로도 나올 수 없는 상태가 됩니다."},
               name);
  if (watched.kind == Kind::no_stray)
    return say(
        {"On failing inputs, each board seen in your `{}` between moves is one that some choice leads to.",
         "틀리는 입력에서 이동 사이사이에 확인한 `{}` 변수는 모두 규칙상 나올 수 있는 상태입니다."},
        name);
  if (watched.kind == Kind::after)
    return say({"On other failing inputs, your `{}` is right after every step that could be seen.",
                "틀리는 다른 입력에서 `{}` 변수는 확인할 수 있었던 모든 단계에서 맞습니다."},
               name);
  if (watched.kind == Kind::start)
    return say({"On other failing inputs, your `{}` never holds the input as it is given.",
                "틀리는 다른 입력에서 `{}` 변수에 입력이 제대로 담기지 않습니다."},
               name);
  return say({"On other failing inputs, your `{}` first misses the board of step {}.",
              "틀리는 다른 입력에서는 `{}` 변수가 {} 단계에서 처음 달라집니다."},
             name, step);
}

void tell_lines(Narrator& narrator, const Watched& watched) {
  constexpr std::size_t kMostQuoted = 6;
  const std::string ranges = line_ranges(watched.lines);
  const bool is_one = watched.lines.size() == 1;
  Message words = say(watched.sure ? Text{"Look at line{1} {0}", "{0}번째 줄"}
                                   : Text{"A guess: look at line{1} {0}", "추측이지만 {0}번째 줄"},
                      ranges, is_one ? "" : "s");
  std::string functions;
  for (const std::string& function : watched.functions) {
    if (!function.empty() && function != "main")
      functions += formatted("{}{}()", functions.empty() ? "" : ", ", excerpt(function, 30));
  }
  if (!functions.empty() && watched.functions.size() <= 3) words += say({" ({})", "({})"}, functions);
  // In the order of Watched::Grounds.
  constexpr Text kGrounds[] = {
      {".", " 부분을 보세요."},
      {": they decide the cells at or beside those that differ.",
       " 부분을 보세요. 틀린 칸이나 그 옆 칸의 값을 정하는 코드입니다."},
      {": they were still running when the program was stopped.",
       " 부분을 보세요. 프로그램을 멈출 때까지 계속 돌던 코드입니다."},
      {": one of them runs on {0} of {1} failing inputs, and on {2} of {3} passing ones.",
       " 부분을 보세요. 틀리는 입력 {1}개 중 {0}개에서 실행되고, 맞는 입력 {3}개 중에는 {2}개에서 실행되는 줄이 있습니다."},
      {": they decide which choices are tried, and on all {1} failing inputs your answer is worse than the best.",
       " 부분을 보세요. 어떤 경우를 시도할지 정하는 코드입니다. 틀리는 입력 {1}개 모두에서 답이 최적보다 나쁩니다."},
      {": one small change there mends {0} of {1} failing inputs.",
       " 부분을 보세요. 한 군데를 조금 바꾸면 틀리던 입력 {1}개 중 {0}개가 맞습니다."},
      {": after one small change there, all {1} inputs tried are right.",
       " 부분을 보세요. 한 군데를 조금 바꾸면 시도한 입력 {1}개가 모두 맞습니다."}};
  words += say(kGrounds[static_cast<int>(watched.grounds)], watched.failing.some, watched.failing.all,
               watched.passing.some, watched.passing.all);
  narrator.add(Passage::Kind::prose, words);
  if (watched.lines.size() > kMostQuoted) return;
  std::string quoted;
  for (const int line : watched.lines)
    quoted += quoted_line(line, source::line_to_show(narrator.finding.code, line)) + '\n';
  narrator.listing({}, quoted.substr(0, quoted.size() - 1));
  narrator.story.passages.back().is_hint = true;
}

}  // namespace

std::string line_ranges(const std::vector<int>& lines) {
  std::string ranges;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    ranges +=
        formatted(first == last ? "{0}{1}" : "{0}{1}-{2}", first == 0 ? "" : ", ", lines[first], lines[last]);
  }
  return ranges;
}

std::vector<int> pointed_lines(const Telling& telling) {
  const std::optional<judge::Fault>& fault = telling.finding.fault;
  if (!fault || telling.reveal < Reveal::lines) return {};
  std::set<int> lines;
  if (fault->watched) lines.insert(fault->watched->lines.begin(), fault->watched->lines.end());
  if (fault->remark && fault->remark->line > 0 && !telling.hides_remark()) lines.insert(fault->remark->line);
  if (fault->mend && telling.reveal == Reveal::all) lines.insert(fault->mend->line);
  return {lines.begin(), lines.end()};
}

void tell_watching(Narrator& narrator, const judge::Fault& fault) {
  if (!fault.watched) return;
  const Watched& watched = *fault.watched;
  const std::string name = excerpt(watched.variable, 40);
  const Message step = narrator.step(watched.step);
  const bool with_lines = narrator.telling.reveal >= Reveal::lines;
  if (watched.kind == Kind::unwatchable) {
    narrator.prose({"Its variables could not be watched.", "이 프로그램의 변수는 추적하지 못했습니다."});
  } else if (watched.kind == Kind::no_board) {
    narrator.prose({"No variable was found that shows where the board goes wrong.",
                    "상태가 틀어지는 곳을 보여 주는 변수를 찾지 못했습니다."});
  } else {
    narrator.add(Passage::Kind::prose, watched.is_on_counterexample
                                           ? sighting_words(fault, name, step, with_lines)
                                           : elsewhere_words(watched, name, step));
  }
  if (!with_lines) return;
  if (watched.wrong_board && !fault.probes.difference) narrator.add(Passage::Kind::picture, {});
  if (!watched.lines.empty()) tell_lines(narrator, watched);
}

void tell_mend(Narrator& narrator, const judge::Mend& mend) {
  narrator.prose({"With line {} changed to this, your program passes all {} inputs:",
                  "{}번째 줄을 이렇게 고치면 입력 {}개를 모두 통과합니다:"},
                 mend.line, with_commas(mend.inputs_passed));
  narrator.listing({}, quoted_line(mend.line, mend.after));
}

}  // namespace bokgi::report
