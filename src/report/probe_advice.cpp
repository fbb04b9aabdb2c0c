// The line that a user can add so that the next check finds the first wrong step.
#include <algorithm>

#include "core/rule_page.hpp"
#include "judge/watch/view.hpp"
#include "report/narrator.hpp"

namespace bokgi::report {
namespace {

// {0} is the step, {1} the variable.
struct ProbeLine {
  std::string_view language;
  std::string_view flat;
  std::string_view nested;
};

// No line needs an import or include of its own. In a Python function, `import sys` would hide the global.
constexpr std::string_view kPython = R"(print("@{0}", {1}, file=__import__("sys").stderr))";

constexpr ProbeLine kLines[] = {
    {"python", kPython, kPython},
    {"pypy", kPython, kPython},
    {"cpp", R"(fputs("@{0}", stderr); for (long v : {1}) fprintf(stderr, " %ld", v); fputs("\n", stderr);)",
     R"(fputs("@{0}", stderr); for (auto& r : {1}) for (long v : r) fprintf(stderr, " %ld", v); fputs("\n", stderr);)"},
    {"c",
     R"(fputs("@{0}", stderr); for (int i = 0; i < n; i++) fprintf(stderr, " %d", {1}[i]); fputs("\n", stderr);)",
     R"(fputs("@{0}", stderr); for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) fprintf(stderr, " %d", {1}[i][j]); fputs("\n", stderr);)"},
    {"java", R"(System.err.println("@{0} " + java.util.Arrays.toString({1}));)",
     R"(System.err.println("@{0} " + java.util.Arrays.deepToString({1}));)"},
};
constexpr ProbeLine kAnyLanguage{"", "@{0} 1 2 3 …", "@{0} 1 2 3 …"};

}  // namespace

void tell_probe_advice(Narrator& narrator, const judge::Fault& fault) {
  const judge::Finding& finding = narrator.finding;
  const bool about_the_rules = fault.trial.verdict == judge::Verdict::wrong_answer &&
                               fault.cause == judge::Cause::logic && !fault.remark &&
                               fault.trial.test.cases.size() == 1;
  const bool is_watched = fault.watched && !fault.watched->lines.empty();
  if (!about_the_rules || narrator.problem.facts().is_search() || is_watched || fault.mend ||
      fault.named() != 0 || fault.probes.compared > 0)
    return;

  const std::string_view steps = narrator.problem.info().probed_steps;
  const bool is_row = judge::shape_of(fault.trial.test.only()).is_ragged;
  const ProbeLine* line = std::find_if(std::begin(kLines), std::end(kLines), [&](const ProbeLine& known) {
    return known.language == finding.language;
  });
  if (line == std::end(kLines)) line = &kAnyLanguage;
  narrator.prose(
      {"To find the very step, print your state to standard error after each of {}, with that step's name and your own variable names, and check again:",
       "정확한 단계를 찾으려면 {} 단계가 끝날 때마다 그 단계 이름으로 상태를 표준 에러에 찍고 다시 채점하세요. 이런 줄을 프로브라고 합니다(변수 이름은 내 코드에 맞게):"},
      steps);
  narrator.listing({}, formatted(is_row ? line->flat : line->nested, steps.substr(0, steps.find(',')),
                                 is_row ? "row" : "board"));
  narrator.point({"State", "상태"}, narrator.problem.rule_page().state);
}

}  // namespace bokgi::report
