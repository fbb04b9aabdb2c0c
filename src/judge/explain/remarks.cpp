#include "judge/explain/remarks.hpp"

#include "judge/search/sanitize.hpp"

namespace bokgi::judge {

void add_remark(Examiner& examiner, Fault& fault) {
  if (fault.remark) return;
  const Trial& failure = fault.trial;
  const bool crashed = failure.verdict == Verdict::runtime_error;
  const bool unexplained = failure.verdict == Verdict::wrong_answer && fault.named() == 0;
  if (crashed || unexplained) fault.remark = find_undefined_behaviour(examiner, {failure.test}, 1);
  // A thread's exception can leave the exit code at 0, and the answer missing.
  if (!fault.remark) fault.remark = examiner.program().explain_crash(failure.run, examiner.limits());
}

}  // namespace bokgi::judge
