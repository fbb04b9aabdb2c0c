#include "cli/package.hpp"

#include "core/input_errors.hpp"
#include "core/rule_page.hpp"
#include "judge/inputs.hpp"
#include "process/folders.hpp"

namespace bokgi::cli {
namespace {

void add_case(Package& package, const std::string& stem, std::string_view answer_ending, const Case& input) {
  package.push_back({stem + ".in", input.text()});
  package.push_back({formatted("{}.{}", stem, answer_ending), as_output(input.solve())});
}

void add_suite(Package& package, const Problem& problem, std::string_view folder,
               std::string_view answer_ending) {
  int number = 0;
  for (const judge::Test& test : judge::fixed_suite(problem)) {
    add_case(package, formatted("{}/{:03}", folder, ++number), answer_ending, test.only());
  }
}

Message statement(const Problem& problem) {
  const RulePage& page = problem.rule_page();
  Message text = say({"{}\n\n{}\n\n", "{}\n\n{}\n\n"}, page.setting, page.round);
  for (const StepRule& step : page.steps)
    text += say({"- **{}**: {}\n", "- **{}**: {}\n"}, step.step, step.rule);
  text += say({"\n## Input\n\n{}\n\n", "\n## 입력\n\n{}\n\n"}, page.input);
  for (const Field& field : problem.info().fields) {
    const std::string limit = field.choices.empty()
                                  ? formatted("{} ≤ {} ≤ {}", with_commas(field.contest.least), field.name,
                                              with_commas(field.contest.most))
                                  : formatted("{}: {}", field.name, field.limit(Limits::contest));
    text += say({"- {} ({}{}{})\n", "- {} ({}{}{})\n"}, limit, field.meaning,
                field.condition.english.empty() ? "" : "; ", field.condition);
  }
  return text += say({"\n## Output\n\n{}\n", "\n## 출력\n\n{}\n"}, page.output);
}

std::string metadata(const ProblemInfo& info) {
  return formatted(R"(problem_format_version: 2023-07-draft
name:
  en: "{}"
  ko: "{}"
uuid: b0c61000-0000-4000-8000-{:012}
limits:
  time_limit: {}
  memory: {}
)",
                   info.title.english, info.title.korean, info.number, info.time.seconds,
                   info.memory_limit_megabytes);
}

// The package carries this very program, which is static, so the validator needs nothing installed and
// the limits stay written once.
std::string validator(const ProblemInfo& info) {
  return formatted(R"sh(#!/bin/sh
# Reads an input on standard input. Exits 42 when it is within the contest limits, else 43.
"$(dirname "$0")/bokgi" validate {} >&2 && exit 42
exit 43
)sh",
                   info.slug);
}

}  // namespace

Package oj_package(const Problem& problem) {
  Package package;
  add_suite(package, problem, "test", "out");
  return package;
}

Package kattis_package(const Problem& problem) {
  const ProblemInfo& info = problem.info();
  const Message text = statement(problem);
  const Model model = model_solution(info.slug);
  Package package{{"problem.yaml", metadata(info)},
                  {"domjudge-problem.ini", formatted("timelimit = {}\n", info.time.seconds)},
                  {"statement/problem.en.md", text.english},
                  {"statement/problem.ko.md", text.korean},
                  {formatted("submissions/accepted/{}{}", info.slug, model.ending), std::string(model.text)},
                  {"input_validators/limits/run", validator(info), true},
                  {"input_validators/limits/bokgi", process::own_executable(), true}};
  add_case(package, "data/sample/example", "ans", *parse(problem, problem.rule_page().example));
  add_suite(package, problem, "data/secret", "ans");
  return package;
}

}  // namespace bokgi::cli
