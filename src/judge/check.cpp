#include "judge/check.hpp"

#include "core/batch.hpp"
#include "core/parallel.hpp"
#include "judge/explain/explain.hpp"
#include "judge/explain/locate.hpp"
#include "judge/explain/remarks.hpp"
#include "judge/explain/streams.hpp"
#include "judge/mend/mender.hpp"
#include "judge/watch/watch.hpp"

namespace bokgi::judge {
namespace {

class Check {
 public:
  Check(Examiner& examiner, const CheckRequest& request, Finding& finding)
      : examiner_(examiner),
        request_(request),
        plan_(request.plan),
        finding_(finding),
        search_(examiner, plan_) {}

  // One fault often stands in front of another. So the search goes on past each shallow one, and the last
  // that it finds leads.
  void run() {
    std::optional<Trial> failure = search();
    if (failure && request_.goal == CheckRequest::Goal::verdict) {
      finding_.fault = Fault{*failure};
      return;
    }
    for (; failure && take(*failure); failure = search()) continue;
    if (!finding_.fault) {
      finding_.usage = search_.usage();
      finding_.given_run = search_.given_run();
      finding_.undefined_behaviour = search_.undefined_behaviour();
      finding_.wrong_probe = find_wrong_probe(examiner_, finding_.given_run);
      return;
    }
    Fault& fault = *finding_.fault;
    fault.nothing_deeper = !failure;
    blemishes().mistakes =
        (blemishes().mistakes | tolerated_beside(problem(), fault.diagnosis)) & ~fault.named();
    if (blemishes().noisy || fault.trial.verdict == Verdict::output_limit)
      blemishes().printing_lines = examiner_.program().printing_lines();
    if (fault.cause != Cause::logic && fault.cause != Cause::varies && fault.cause != Cause::carries_state)
      return;
    const bool is_only_slow =
        fault.trial.verdict == Verdict::time_limit && !fault.slowness.hangs && !finding_.given_input;
    const bool has_rules_to_blame = fault.cause == Cause::logic && fault.trial.test.cases.size() == 1 &&
                                    !is_only_slow && fault.trial.verdict != Verdict::extra_output;
    add_remark(examiner_, fault);
    if (has_rules_to_blame && fault.named() == 0 && examiner_.program().code() != nullptr) {
      look_into(fault);
    } else {
      locate(examiner_, fault);
    }
  }

 private:
  const Problem& problem() const { return examiner_.problem(); }
  Blemishes& blemishes() { return finding_.blemishes; }

  void look_into(Fault& fault) {
    using enum CheckRequest::Goal;
    MistakeSet known = 0;
    std::unique_ptr<EditLab> lab;
    share_out(request_.goal == step ? 1 : 2, examiner_.workers(),
              [&](std::size_t job, std::size_t /*worker*/) {
                if (job == 0) known = watch(examiner_, fault, plan_);
                if (job == 1) lab = EditLab::build(examiner_.program());
                return true;
              });
    locate(examiner_, fault);
    std::optional<Mender> mender;
    // What looked like a known mistake is the slip's doing, if one edit undoes both.
    if (lab && mender.emplace(examiner_, std::move(lab), fault, known, plan_).narrow() && known != 0) {
      known = 0;
      if (!fault.watched->is_on_counterexample) fault.watched->kind = Watched::Kind::no_board;
    }
    blemishes().mistakes |= known;
    // One edit cannot undo two faults.
    if (!mender || request_.goal != edit || finding_.given_input || blemishes().any()) return;
    if (!request_.before_mending || request_.before_mending(finding_)) mender->mend();
  }

  std::optional<Trial> search() {
    std::optional<Trial> failure = search_.first_failure();
    finding_.inputs_tried = search_.inputs_tried();
    finding_.cut_short = search_.cut_short();
    return failure;
  }

  // Makes this the leading fault, and says whether the terms have changed so that a search can look past it.
  bool take(const Trial& failure) {
    if (!examiner_.terms.staging.lends_streams && find_file_use(examiner_, failure, blemishes())) {
      finding_.fault = Fault{failure, Cause::file};
      return examiner_.terms.staging.lends_streams;
    }
    if (const std::optional<Cause> cause = find_count_mismatch(examiner_, failure)) {
      finding_.fault = Fault{failure, *cause};
      return false;
    }
    blemishes().mistakes |= finding_.named();
    const Fault& fault = finding_.fault.emplace(explain(examiner_, failure, search_.passing_twin(), plan_));
    for (const Trial* trial : {&failure, &fault.trial}) {
      blemishes().noisy |= trial->is_noisy();
      if (trial->reading)
        blemishes().forms.insert(trial->reading->faults.begin(), trial->reading->faults.end());
    }

    const Excuses excuses = excuses_for(problem(), fault.trial);
    if (excuses == 0 || (fault.named() & ~tolerated_mistakes(problem())) != 0) return false;
    if (plan_.only_input && excuses == kDisputedInput) return false;
    const Excuses before = examiner_.terms.excuses;
    examiner_.terms.excuses |= excuses | excuses_for(problem(), failure);
    return examiner_.terms.excuses != before;
  }

  Examiner& examiner_;
  const CheckRequest& request_;
  const SearchPlan& plan_;
  Finding& finding_;
  Search search_;
};

}  // namespace

Finding check(const Problem& problem, const Program& program, const Clock& clock,
              const CheckRequest& request) {
  if (request.exam) require_batches(problem);
  Examiner examiner(problem, program, clock, request.exam, request.workers, request.report);
  Finding finding{.language = program.traits().language,
                  .code = program.code() != nullptr ? program.code()->text : "",
                  .seed = request.plan.seed,
                  .limits = examiner.limits(),
                  .given_input = request.plan.only_input.has_value(),
                  .compile_error = program.compile_error()};
  if (finding.compile_error) return finding;
  finding.refusals = program.refusals(request.exam, false);
  Check(examiner, request, finding).run();
  if (!finding.failed() && !finding.given_input) finding.refusals = program.refusals(request.exam, true);
  return finding;
}

}  // namespace bokgi::judge
