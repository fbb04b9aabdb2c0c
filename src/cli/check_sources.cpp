#include "cli/check_sources.hpp"

#include <algorithm>

#include "cli/check_progress.hpp"
#include "core/parallel.hpp"
#include "judge/check.hpp"
#include "runner/solution.hpp"

namespace bokgi::cli {
namespace {

judge::CheckRequest request_of(const Invocation& invocation, const SavedInputs& saved) {
  const bool exam = invocation.has("--multi");
  judge::CheckRequest request{
      {invocation.seed(), invocation.number("--random", {0, 1'000'000'000}), invocation.shape()}, exam};
  using enum judge::CheckRequest::Goal;
  const std::string reveal = invocation.value("--reveal", "all");
  request.goal = reveal == "all" ? edit : reveal == "lines" ? lines : step;
  if (!invocation.has("--input")) {
    request.plan.first = saved.load(exam);
    return request;
  }
  try {
    request.plan.only_input =
        read_test(invocation.problem(), invocation.value("--input"), exam, invocation.language());
  } catch (const InputError& refusal) {
    if (refusal.error().kind != Error::Kind::out_of_limits) throw;
    throw Failure(say(
        {"{}. A right program need not handle input outside the contest limits; `bokgi solve` still answers it",
         "{}. 대회 제한을 벗어난 입력으로는 채점하지 않습니다. 답은 `bokgi solve`로 볼 수 있습니다"},
        refusal.message()));
  }
  return request;
}

judge::Finding check_one(const Problem& problem, const runner::Submission& submission,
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
  request.goal = judge::CheckRequest::Goal::verdict;
  if (const judge::Finding other = check_one(problem, submission, request); !other.failed())
    finding.under_pypy = other.usage;
}

}  // namespace

std::vector<Checked> check_sources(const Invocation& invocation, const SavedInputs& saved,
                                   const std::function<void(const judge::Finding&)>& before_mending) {
  const judge::CheckRequest common = request_of(invocation, saved);
  const std::span<const std::string> sources = invocation.values("SOURCE");
  const auto jobs = static_cast<std::size_t>(invocation.number("--jobs", {1, 256}).value_or(core_count()));
  const Problem& problem = invocation.problem();
  std::vector<Checked> results(sources.size());
  CheckProgress progress(invocation.language());
  share_out(sources.size(), jobs, [&](std::size_t at, std::size_t /*worker*/) {
    judge::CheckRequest request = common;
    request.workers = std::max<std::size_t>(1, jobs / sources.size());
    request.report = progress.for_source(sources[at]);
    if (sources.size() == 1) {
      request.before_mending = [&](const judge::Finding& finding) {
        progress.wipe();
        before_mending(finding);
        return true;
      };
    }
    try {
      const runner::Submission submission{sources[at], invocation.value("--language"),
                                          invocation.value("--run"), invocation.value("--build"),
                                          !invocation.has("--unconfined")};
      try_under_pypy(problem, submission, request,
                     results[at].finding.emplace(check_one(problem, submission, request)));
    } catch (const Failure& failure) {
      results[at].fault = failure.message();
    }
    return true;
  });
  return results;
}

}  // namespace bokgi::cli
