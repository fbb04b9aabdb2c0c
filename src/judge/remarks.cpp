#include "judge/remarks.hpp"

#include "core/parallel.hpp"

namespace bokgi::judge {
namespace {

std::optional<Remark> sanitizer_report(Examiner& examiner, const Test& test, std::size_t worker = 0) {
  const Trial trial = examiner.sanitized(test, worker);
  // Limits met under sanitizers are theirs, not the program's.
  if (trial.ran_away()) return std::nullopt;
  return examiner.program().explain_crash(trial.run);
}

bool passes_in_exam_format(Examiner& examiner, const Test& test) {
  Examiner exam(examiner.problem(), examiner.program(), true, 1, {});
  return exam.glance(test).passed();
}

}  // namespace

void add_remarks(Examiner& examiner, Finding& finding) {
  const Program& program = examiner.program();
  const Trial& failure = *finding.trial;
  if (finding.noisy || finding.verdict == Verdict::output_limit)
    finding.printing_lines = program.printing_lines();

  const bool unexplained = finding.named() == 0 && !finding.carries_state && !finding.shares_limit &&
                           finding.verdict != Verdict::extra_output;
  if (unexplained) {
    if (std::optional<Remark> redirection = program.find_redirection()) {
      finding.causes.push_back(std::move(*redirection));
      finding.location.reset();
      return;
    }
    finding.wants_exam_format =
        !examiner.exam() && !failure.test.large && passes_in_exam_format(examiner, failure.test);
    if (finding.wants_exam_format) return finding.location.reset();
  }

  std::optional<Remark> cause;
  const bool crashed = finding.verdict == Verdict::runtime_error;
  if (program.can_sanitize() && (crashed || (unexplained && finding.verdict == Verdict::wrong_answer))) {
    examiner.begin(Phase::sanitizing);
    cause = sanitizer_report(examiner, failure.test);
  }
  if (!cause && crashed) cause = program.explain_crash(failure.run);
  if (cause) finding.causes.push_back(std::move(*cause));
}

std::optional<Remark> find_undefined_behaviour(Examiner& examiner, const std::vector<Test>& suite) {
  if (!examiner.program().can_sanitize()) return std::nullopt;
  examiner.begin(Phase::sanitizing);
  // Every large input, since bounds break there, and a spread of the rest.
  constexpr std::size_t kQuickInputs = 16;
  std::vector<Test> tests;
  for (std::size_t at = 0; at < suite.size(); ++at) {
    if (suite[at].large || at % (suite.size() / kQuickInputs + 1) == 0) tests.push_back(suite[at]);
  }
  std::vector<std::optional<Remark>> reports(tests.size());
  share_out(tests.size(), examiner.workers(), [&](std::size_t at, std::size_t worker) {
    reports[at] = sanitizer_report(examiner, tests[at], worker);
    return !reports[at];
  });
  for (std::optional<Remark>& report : reports) {
    if (report) return std::move(report);
  }
  return std::nullopt;
}

}  // namespace bokgi::judge
