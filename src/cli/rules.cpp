#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "core/batch.hpp"
#include "core/rule_page.hpp"
#include "render/rules_text.hpp"

namespace bokgi::cli {
namespace {

int run(const Invocation& invocation) {
  const Problem& problem = invocation.problem();
  const bool exam = invocation.has("--multi");
  if (exam) require_batches(problem);
  if (invocation.has("--example")) {
    print(formatted("{}{}", exam ? "1\n" : "", problem.rule_page().example));
  } else {
    print_paged(render::rules_text(problem, output_screen(), invocation.language(),
                                   exam ? render::Edition::exam : render::Edition::practice));
  }
  return kSuccess;
}

constexpr Operand kOperands[] = {kProblemOperand};
constexpr Option kOptions[] = {{"--example", "", {"Print only the example's input", "예제 입력만 출력"}},
                               kMultiOption};
constexpr std::string_view kExamples[] = {"bokgi rules shark-copy",
                                          "bokgi rules discs --example | bokgi solve discs"};

}  // namespace

extern constexpr Command kRules{
    "rules",
    {"Explain a problem, with pictures and a worked example", "문제의 규칙을 그림과 예제 풀이로 설명합니다"},
    {"The page also gives the limits, and the order of the numbers that probes print.",
     "입력 제한과, 프로브(단계마다 상태를 찍어 보는 디버그 출력)에 적을 값의 순서도 함께 나옵니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
