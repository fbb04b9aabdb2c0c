// Faults in how a program takes its input and writes its answer, which may stand in front of a deeper one.
#include "core/input_errors.hpp"
#include "report/narrator.hpp"

namespace bokgi::report {
namespace {

using judge::Cause;
using judge::Verdict;

// In the order of judge::FormFault.
constexpr Text kFormAdvice[] = {
    {"The answer must be printed as a whole number, without \".0\".",
     "답은 \".0\" 없이 정수로 출력해야 합니다."},
    {"The answer must be printed alone, without a case number. That belongs to the exam format, --multi.",
     "케이스 번호 없이 답만 출력해야 합니다. 케이스 번호는 시험 형식(--multi)에서만 붙입니다."},
    {"The case number is missing: with --multi each answer is printed as `#1 answer`.",
     "케이스 번호가 없습니다. --multi에서는 `#1 답` 꼴로 출력해야 합니다."},
    {"The case numbers start at #0, and must start at #1.",
     "케이스 번호가 #0부터 시작합니다. #1부터 세어야 합니다."},
    {"The case numbers are wrong: they must run #1, #2, #3 and so on.",
     "케이스 번호가 틀렸습니다. #1, #2, #3 순서로 붙여야 합니다."},
    {"The space between the case number and the answer is missing: print `#1 answer`.",
     "케이스 번호와 답 사이에 공백이 없습니다. `#1 답` 꼴로 출력하세요."},
    {"The case number must be written exactly as in `#1 answer`.",
     "케이스 번호는 정확히 `#1 답` 꼴로 써야 합니다."},
    {"The line break after each answer is missing.", "답을 출력한 뒤에 줄을 바꾸지 않았습니다."}};

std::string line_list(const std::vector<int>& lines) {
  constexpr std::size_t kMostShown = 8;
  std::string list;
  for (std::size_t at = 0; at < lines.size() && at < kMostShown; ++at)
    list += formatted(at == 0 ? "{}" : ", {}", lines[at]);
  return lines.size() > kMostShown ? list + ", …" : list;
}

void tell_debug_output(Narrator& narrator) {
  const Verdict verdict = narrator.finding.verdict();
  const std::vector<int>& lines = narrator.finding.blemishes.printing_lines;
  Message advice =
      verdict == Verdict::extra_output ? Text{"The right answer is there, but amid other output.",
                                              "정답은 들어 있지만 다른 출력이 섞여 있습니다."}
      : verdict == Verdict::output_limit
          ? Text{"The program prints far too much, perhaps in a loop that never ends.",
                 "출력이 너무 많습니다. 끝나지 않는 반복문 안에서 출력하는지 보세요."}
          : Text{"The program also prints more than its answer.", "답 말고 다른 것도 출력합니다."};
  advice += Text{" Print the answer alone, and send debug output to standard error.",
                 " 답만 출력하고 디버그 출력은 표준 에러로 보내세요."};
  if (!lines.empty()) advice += say({" Lines that print: {}.", " 출력하는 줄: {}."}, line_list(lines));
  narrator.add(Passage::Kind::prose, advice);
}

}  // namespace

void tell_blemishes(Narrator& narrator, const judge::Fault& fault) {
  const judge::Finding& finding = narrator.finding;
  const judge::Blemishes& blemishes = finding.blemishes;
  if (fault.cause == Cause::form) {
    narrator.prose(
        {"The value is right, but it is printed in the wrong form.", "값은 맞지만 출력 형식이 틀렸습니다."});
  }
  for (const judge::FormFault form : blemishes.forms) narrator.prose(kFormAdvice[static_cast<int>(form)]);
  if (blemishes.noisy || finding.verdict() == Verdict::output_limit) tell_debug_output(narrator);
  if (blemishes.reads_file) tell_remark(narrator, *blemishes.reads_file);
  if (blemishes.writes_file) tell_remark(narrator, *blemishes.writes_file);
  if ((blemishes.reads_file || blemishes.writes_file) && fault.cause != Cause::file) {
    narrator.prose(
        {"For this check the file stood in for the standard stream, so the fault shown here is another one.",
         "이번에는 그 파일을 표준 입출력에 이어 놓고 채점했습니다. 여기서 보여 주는 오류는 파일과는 별개입니다."});
  }
  if (!fault.nothing_deeper || (fault.cause != Cause::file && fault.cause != Cause::form)) return;
  if (finding.given_input)
    return narrator.prose({"Apart from that, its answer is right.", "그 점을 빼면 답은 맞습니다."});
  narrator.prose({"Apart from that, it answered all {} inputs tried rightly.",
                  "그 점을 빼면 시도한 입력 {}개에서 모두 맞았습니다."},
                 with_commas(finding.inputs_tried));
}

}  // namespace bokgi::report
