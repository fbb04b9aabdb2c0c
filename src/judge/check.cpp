#include "judge/check.hpp"

#include <algorithm>
#include <future>

#include "core/catalogue.hpp"
#include "judge/exhibit.hpp"
#include "judge/locate.hpp"
#include "judge/remarks.hpp"

namespace bokgi::judge {
namespace {

class Check {
 public:
  Check(Examiner& examiner, const CheckRequest& request, Finding& finding)
      : examiner_(examiner), request_(request), finding_(finding), search_(examiner, request.plan) {}

  void run() {
    examiner_.begin(Phase::searching);
    if (request_.only_input) {
      judge_one(*request_.only_input);
    } else {
      search();
    }
    if (!finding_.trial) return accept();
    finding_.verdict = finding_.trial->verdict;
    if (!finding_.failed()) return;
    locate(examiner_, finding_);
    add_remarks(examiner_, finding_);
  }

 private:
  void judge_one(const Test& test) {
    finding_.trial = examiner_.judge(test);
    finding_.given_input = true;
    finding_.inputs_tried = 1;
    finding_.usage = {finding_.trial->run.cpu_seconds, finding_.trial->run.peak_bytes};
    finding_.noisy = is_noisy(*finding_.trial);
  }

  void search() {
    std::optional<Trial> failure = search_.first_failure([this] { build_sanitized_meanwhile(); });
    if (!failure && examiner_.exam()) failure = search_.first_failing_sequence();
    finding_.inputs_tried = search_.inputs_tried();
    if (!failure) return;
    finding_.noisy = is_noisy(*failure);
    finding_.other_behaviour = search_.passing_twin();

    std::vector<Trial> evidence{*failure};
    finding_.trial = finding_.other_behaviour ? *failure : shrunk(*failure);
    if (finding_.other_behaviour) return;
    if (finding_.trial->test.cases.size() > 1) return check_cases_alone();
    if (finding_.trial->verdict == Verdict::time_limit && !finding_.slowness.hangs) return;

    evidence.push_back(*finding_.trial);
    name_mistakes(evidence);
    if (finding_.trial->verdict != Verdict::extra_output) return;
    // Debug output must not hide a rarer, deeper fault.
    examiner_.begin(Phase::searching);
    failure = search_.first_failure_behind_extra_output();
    finding_.inputs_tried = search_.inputs_tried();
    if (!failure) return;
    finding_.trial = shrunk(*failure);
    if (!finding_.other_behaviour) name_mistakes({*finding_.trial});
  }

  // Past the suite, a program is either right or oddly wrong, and both get sanitized runs.
  void build_sanitized_meanwhile() {
    if (!examiner_.program().can_sanitize() || examiner_.workers() == 1) return;
    sanitized_build_ = std::async(std::launch::async, [this] { examiner_.program().build_sanitized(); });
  }

  Trial shrunk(Trial failure) {
    examiner_.begin(Phase::shrinking);
    if (failure.ran_away() && !failure.test.large) {
      finding_.slowness.hangs = true;
      return failure;
    }
    if (failure.verdict == Verdict::time_limit) {
      if (failure.test.cases.size() == 1) finding_.slowness = reduce_time_limit(examiner_, failure);
      return failure;
    }
    Trial small = reduce(examiner_, failure, request_.plan.seed);
    if (small.run.ending == Run::Ending::finished || small.run.ending == Run::Ending::crashed) {
      finding_.other_behaviour = find_other_behaviour(examiner_, small);
    }
    return small;
  }

  void check_cases_alone() {
    double seconds = 0;
    for (const CasePtr& input : finding_.trial->test.cases) {
      const Trial alone = examiner_.judge({{input}});
      if (!alone.passed()) return;
      seconds += alone.run.cpu_seconds;
    }
    finding_.shares_limit =
        finding_.trial->verdict == Verdict::time_limit && seconds > finding_.limits.cpu_seconds / 2;
    finding_.carries_state = !finding_.shares_limit;
    if (finding_.shares_limit) finding_.slowness.hangs = false;
  }

  void name_mistakes(const std::vector<Trial>& failures) {
    examiner_.begin(Phase::diagnosing);
    finding_.diagnosis = diagnose(examiner_, failures, request_.plan.seed);
    const std::vector<std::size_t> named = members(finding_.named());
    finding_.mistakes.clear();
    if (named.empty()) return;

    // The counterexample must show the mistakes: not just debug output, or a run that the models gave up on.
    Trial& trial = *finding_.trial;
    const bool shows_them =
        trial.verdict != Verdict::extra_output &&
        tells_apart(trial.test.only().replay(finding_.named()), trial.test.only().replay(0));
    for (const std::size_t index : named) {
      finding_.mistakes.push_back({index, named.size() == 1 && shows_them
                                              ? trial
                                              : exhibit(examiner_, finding_.diagnosis, index, trial)});
    }
    const auto shown = std::find_if(finding_.mistakes.begin(), finding_.mistakes.end(),
                                    [](const NamedMistake& mistake) { return mistake.exhibit.has_value(); });
    if (shown != finding_.mistakes.end() && (!shows_them || shown->exhibit->verdict == trial.verdict))
      trial = *shown->exhibit;
  }

  void accept() {
    finding_.usage = search_.usage();
    finding_.warning = find_undefined_behaviour(examiner_, search_.suite());
  }

  Examiner& examiner_;
  const CheckRequest& request_;
  Finding& finding_;
  Search search_;
  std::future<void> sanitized_build_;
};

}  // namespace

Finding check(const Problem& problem, const CheckRequest& request) {
  if (request.report) request.report(Phase::building, 0);
  const std::unique_ptr<Program> program = build(request.submission);
  Examiner examiner(problem, *program, request.submission.exam, request.workers, request.report);
  Finding finding{.source = request.submission.source.string(),
                  .language = std::string(program->language()),
                  .seed = request.plan.seed,
                  .limits = examiner.limits()};
  if (std::optional<Remark> error = program->compile_error()) {
    finding.verdict = Verdict::compile_error;
    finding.causes.push_back(std::move(*error));
  } else {
    Check(examiner, request, finding).run();
  }
  return finding;
}

}  // namespace bokgi::judge
