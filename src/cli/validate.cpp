#include <algorithm>

#include "cli/input.hpp"
#include "cli/invocation.hpp"
#include "core/batch.hpp"

namespace bokgi::cli {
namespace {

int run(const Invocation& invocation) {
  const Problem& problem = invocation.problem();
  const Language language = invocation.language();
  Message verdict =
      Text{"valid: the input is within the contest limits", "유효함: 대회 제한을 지키는 입력입니다"};
  int code = kSuccess;
  try {
    const bool exam = invocation.has("--multi");
    UserInput file(invocation.value(kInputOperand.name), language, invocation.has("--strict"));
    const std::vector<CasePtr> cases = exam ? read_batch(problem, file.reader(), Limits::contest)
                                            : std::vector{file.read(problem, Limits::contest)};
    if (invocation.has("--strict")) {
      const std::string usual = exam ? batch_text(cases) : cases.front()->text();
      const auto differs =
          std::mismatch(usual.begin(), usual.end(), file.kept().begin(), file.kept().end()).first;
      if (usual != file.kept()) {
        verdict =
            say({"not strictly formed: line {} has other spaces, line ends or digits than `gen` would write",
                 "형식이 정확하지 않음: {}번째 줄의 공백, 줄바꿈 또는 숫자 표기가 `gen`의 출력과 다릅니다"},
                1 + std::count(usual.begin(), differs, '\n'));
        code = kCheckFailed;
      }
    }
  } catch (const InputError& refusal) {
    if (refusal.error().kind != Error::Kind::out_of_limits) throw;
    verdict = say({"outside the contest limits: {}", "대회 제한을 벗어남: {}"}, refusal.message());
    code = kCheckFailed;
  }
  print(verdict.in(language) + '\n');
  return code;
}

constexpr Operand kOperands[] = {kProblemOperand, kInputOperand};
constexpr Option kOptions[] = {kMultiOption,
                               {"--strict",
                                "",
                                {"Also require each space and line break exactly as `gen` writes it",
                                 "공백과 줄바꿈까지 `gen`의 출력과 똑같은지 확인"}}};
constexpr std::string_view kExamples[] = {"bokgi validate shark-copy input.txt"};

}  // namespace

extern constexpr Command kValidate{
    "validate",
    {"Say whether an input is within the contest limits", "입력이 대회 제한을 지키는지 확인합니다"},
    {"It exits with 1 and names the first limit broken, or with 2 when the text is not in the problem's format.",
     "제한을 벗어나면 처음 어긴 제한을 알려 주고 1로, 입력 형식이 틀렸으면 2로 끝납니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
