#include "cli/checker.hpp"

#include "cli/console.hpp"
#include "cli/history.hpp"
#include "cli/shell.hpp"
#include "core/input_errors.hpp"
#include "core/parallel.hpp"
#include "runner/solution.hpp"

namespace bokgi::cli {
namespace {

using report::Reveal;

Reveal reveal_of(const Invocation& invocation) {
  const std::string reveal = invocation.value("--reveal");
  return reveal == "input"   ? Reveal::input
         : reveal == "step"  ? Reveal::step
         : reveal == "lines" ? Reveal::lines
                             : Reveal::all;
}

std::string inputs_folder(const Invocation& invocation, const Problem& problem, bool is_one_of_many) {
  const std::string folder = invocation.value("--inputs");
  return folder.empty() || !is_one_of_many ? folder : formatted("{}/{}", folder, problem.facts().slug);
}

judge::Test given_input(const Invocation& invocation, const Problem& problem) {
  try {
    return read_test(problem, invocation.value("--input"), invocation.has("--multi"), invocation.language());
  } catch (const InputError& refusal) {
    if (refusal.error().kind != Error::Kind::out_of_limits) throw;
    throw Failure(say(
        {"{}. A right program need not handle input outside the contest limits; `bokgi solve` still answers it",
         "{}. 대회 제한을 벗어난 입력으로는 채점하지 않습니다. 답은 `bokgi solve`로 볼 수 있습니다"},
        refusal.message()));
  }
}

judge::Finding build_and_check(const Problem& problem, const runner::Submission& submission,
                               const judge::CheckRequest& request) {
  request.report(judge::Phase::building, 0);
  const std::unique_ptr<runner::Solution> solution = runner::build(submission);
  return judge::check(
      problem, *solution, [&] { return solution->seconds_used(); }, request);
}

// The random inputs that come before a slow one have passed already, so PyPy gets only that one and the
// suite.
void try_under_pypy(const Problem& problem, runner::Submission submission, judge::CheckRequest request,
                    judge::Finding& finding) {
  if (finding.language != "python" || !finding.is_only_slow() || !runner::has_pypy()) return;
  submission.language = "pypy";
  request.plan.first = {finding.fault->trial.test};
  request.plan.random_inputs = 0;
  request.plan.takes_any_failure = true;
  request.goal = judge::CheckRequest::Goal::verdict;
  if (const judge::Finding other = build_and_check(problem, submission, request); !other.failed())
    finding.under_pypy = other.usage;
}

}  // namespace

std::size_t jobs_of(const Invocation& invocation) {
  return invocation.number("--jobs", {1, 256}).value_or(core_count());
}

Checker::Checker(const Invocation& invocation, const Problem& problem, bool is_one_of_many)
    : invocation_(invocation),
      problem_(problem),
      saved_(problem, inputs_folder(invocation, problem, is_one_of_many), invocation.language()),
      request_{
          {invocation.seed(), invocation.number("--random", {0, 1'000'000'000}), invocation.shape(problem)},
          invocation.has("--multi"),
          jobs_of(invocation)} {
  using enum judge::CheckRequest::Goal;
  const Reveal reveal = reveal_of(invocation);
  request_.goal = reveal == Reveal::all ? edit : reveal == Reveal::lines ? lines : step;
  if (invocation.has("--input")) {
    request_.plan.only_input = given_input(invocation, problem);
  } else {
    request_.plan.first = saved_.load(request_.exam);
  }
}

judge::Finding Checker::check(const std::string& source, const judge::CheckRequest& request) const {
  const runner::Submission submission{source, invocation_.value("--language"), invocation_.value("--run"),
                                      invocation_.value("--build"), !invocation_.has("--unconfined")};
  judge::Finding finding = build_and_check(problem_, submission, request);
  try_under_pypy(problem_, submission, request, finding);
  return finding;
}

report::Telling Checker::telling(const std::string& source, const judge::Finding& finding) const {
  return {problem_, finding, source, reveal_of(invocation_),
          finding.fault ? save_failing_inputs(source, *finding.fault) : report::Leads{}};
}

report::Leads Checker::save_failing_inputs(const std::string& source, const judge::Fault& fault) const {
  for (const judge::NamedMistake& named : fault.mistakes) {
    if (named.exhibit && named.exhibit->input != fault.trial.input) saved_.save(named.exhibit->test, false);
  }
  const judge::Test& test = fault.trial.test;
  const std::string case_file = test.cases.size() == 1 ? saved_.save(test, false) : "";
  const std::string input_file = request_.exam ? saved_.save(test, true).string() : case_file;
  if (input_file.empty()) return {};

  const std::string_view slug = problem_.facts().slug;
  std::string rerun = formatted("{} check {} {}", shell_bokgi(), slug, shell_path(source));
  for (const std::string_view option : {"--language", "--build", "--run", "--reveal"}) {
    if (invocation_.has(option)) rerun += formatted(" {} {}", option, shell_word(invocation_.value(option)));
  }
  for (const std::string_view flag : {"--multi", "--unconfined"}) {
    if (invocation_.has(flag)) rerun += formatted(" {}", flag);
  }
  return {input_file, shell_path(input_file),
          case_file.empty() ? "" : formatted("{} trace {} {}", shell_bokgi(), slug, shell_path(case_file)),
          formatted("{} --input {}", rerun, shell_path(input_file))};
}

void note_in_history(const Invocation& invocation, const report::Telling& telling, bool is_alone) {
  if (invocation.value("--history", is_alone ? "yes" : "no") == "no" || telling.finding.given_input) return;
  try {
    add_to_history(telling);
  } catch (const Failure& failure) {
    tell(say({"this check is not in your history: {}", "이번 채점은 기록에 남기지 못했습니다: {}"},
             failure.message()),
         invocation.language());
  }
}

}  // namespace bokgi::cli
