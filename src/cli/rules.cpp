#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "core/rule_page.hpp"
#include "render/rules_text.hpp"

namespace bokgi::cli {
namespace {

int run(const Invocation& invocation) {
  const Problem& problem = invocation.problem();
  if (invocation.has("--example")) {
    print(problem.rule_page().example);
    return kSuccess;
  }
  const render::Screen screen = output_screen();
  print(render::rules_text(problem, screen, invocation.language()));
  return kSuccess;
}

constexpr Operand kOperands[] = {kProblemOperand};
constexpr Option kOptions[] = {{"--example", "", {"Print only the example's input", "예제 입력만 출력"}}};
constexpr std::string_view kExamples[] = {"bokgi rules shark-copy",
                                          "bokgi rules discs --example | bokgi solve discs"};

}  // namespace

extern constexpr Command kRules{
    "rules",
    {"Explain a problem, with pictures and a worked example", "문제의 규칙을 그림과 예제 풀이로 설명합니다"},
    {"The page also gives the limits, and the order of the numbers that probes print.",
     "입력 제한과 프로브가 출력할 값의 순서도 함께 나옵니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
