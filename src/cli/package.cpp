#include "cli/package.hpp"

#include <cmath>

#include "cli/statement.hpp"
#include "core/rule_page.hpp"
#include "judge/inputs.hpp"
#include "process/folders.hpp"
#include "runner/solution.hpp"

namespace bokgi::cli {
namespace {

void add_test(Package& package, const Problem& problem, const std::string& stem,
              std::string_view answer_ending, const judge::Test& test, bool exam = false) {
  judge::Trial trial = judge::set_trial(test, problem.facts().answer, exam);
  package.push_back({stem + ".in", std::move(trial.input)});
  package.push_back({formatted("{}.{}", stem, answer_ending), as_output(std::move(trial.expected))});
}

// In the exam format, quick inputs go several to a file, which also shows what is left over between cases.
void add_suite(Package& package, const Problem& problem, std::string_view folder,
               std::string_view answer_ending, bool exam = false) {
  constexpr std::size_t kMostCases = 10;
  std::vector<judge::Test> tests;
  for (const judge::Test& test : judge::fixed_suite(problem)) {
    if (!exam || test.large || tests.empty() || tests.back().cases.size() == kMostCases) tests.emplace_back();
    tests.back().cases.push_back(test.cases.front());
  }
  int number = 0;
  for (const judge::Test& test : tests)
    add_test(package, problem, formatted("{}/{:03}", folder, ++number), answer_ending, test, exam);
}

// A package has one limit for all languages, and its own solution must be well within it.
double time_limit(const ProblemInfo& info, const Model& model) {
  const judge::Allowance allowance =
      model.ending == ".py" ? runner::kPythonTraits.allowance : judge::Allowance();
  return std::ceil(info.time.seconds * allowance.time_factor + allowance.extra_seconds);
}

std::string metadata(const ProblemInfo& info, double seconds) {
  return formatted(R"(problem_format_version: 2023-07-draft
name:
  en: "{}"
  ko: "{}"
license: permission
rights_owner: The bokgi authors
uuid: b0c61000-0000-4000-8000-{:012}
limits:
  time_limit: {}
  memory: {}
)",
                   info.title.english, info.title.korean, info.number, seconds, info.memory_limit_megabytes);
}

// The package carries this very program, which is static, so the validator needs nothing installed and
// the limits stay written once.
std::string validator(const ProblemInfo& info) {
  return formatted(R"sh(#!/bin/sh
# Reads an input on standard input. Exits 42 when it is strictly formed and within the limits, else 43.
"$(dirname "$0")/bokgi" validate {} --strict >&2 && exit 42
exit 43
)sh",
                   info.slug);
}

}  // namespace

Package oj_package(const Problem& problem, bool exam) {
  Package package;
  add_suite(package, problem, "test", "out", exam);
  return package;
}

Package kattis_package(const Problem& problem) {
  const ProblemInfo& info = problem.info();
  const Model model = model_solution(info.slug);
  const double seconds = time_limit(info, model);
  Package package{{"problem.yaml", metadata(info, seconds)},
                  {"domjudge-problem.ini", formatted("timelimit = {}\n", seconds)},
                  {"statement/problem.en.md", markdown_statement(problem, Language::english)},
                  {"statement/problem.ko.md", markdown_statement(problem, Language::korean)},
                  {"problem.html", html_statement(problem)},
                  {formatted("submissions/accepted/{}{}", info.slug, model.ending), std::string(model.text)},
                  {"input_validators/limits/build",
                   "#!/bin/sh\n# An archive may have dropped the permission.\nchmod +x run bokgi\n", true},
                  {"input_validators/limits/run", validator(info), true},
                  {"input_validators/limits/bokgi", process::own_executable(), true}};
  add_test(package, problem, "data/sample/example", "ans", {{parse(problem, problem.rule_page().example)}});
  add_suite(package, problem, "data/secret", "ans");
  return package;
}

}  // namespace bokgi::cli
