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
    UserInput file(invocation.value(kInputOperand.name), language);
    if (invocation.has("--multi")) {
      read_batch(problem, file.reader(), Limits::contest);
    } else {
      file.read(problem, Limits::contest);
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
constexpr Option kOptions[] = {
    {"--multi", "", {"A case count comes first", "첫 줄에 케이스 수가 오는 입력"}}};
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
