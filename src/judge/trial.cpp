#include "judge/trial.hpp"

#include "core/batch.hpp"

namespace bokgi::judge {
namespace {

Verdict verdict_of(const Trial& trial) {
  switch (trial.run.ending) {
    case Run::Ending::crashed:
      return Verdict::runtime_error;
    case Run::Ending::time_limit:
      return Verdict::time_limit;
    case Run::Ending::memory_limit:
      return Verdict::memory_limit;
    case Run::Ending::output_limit:
      return Verdict::output_limit;
    case Run::Ending::finished:
      break;
  }
  const std::vector<std::string_view> printed = words_in(trial.run.output);
  if (printed == words_in(trial.expected)) return Verdict::accepted;
  return printed.empty() && trial.form.lines != AnswerForm::kAnyLines ? Verdict::no_output
                                                                      : Verdict::wrong_answer;
}

}  // namespace

std::int64_t Test::work() const {
  std::int64_t total = 0;
  for (const CasePtr& input : cases) total += input->work();
  return total;
}

bool Trial::is_noisy() const {
  return !reading &&
         (verdict == Verdict::extra_output ||
          (verdict == Verdict::wrong_answer &&
           (form.lines == AnswerForm::kAnyLines || words_in(run.output).size() > words_in(expected).size())));
}

Trial set_trial(const Test& test, const AnswerForm& form, bool with_case_count) {
  Trial trial{test, with_case_count ? batch_text(test.cases) : test.only().text()};
  trial.form = form;
  for (const CasePtr& input : test.cases) {
    const std::string& answer = trial.answers.emplace_back(input->solve());
    trial.expected += with_case_count ? batch_answer(trial.answers.size(), answer) : answer + '\n';
  }
  trial.expected.pop_back();
  return trial;
}

void mark(Trial& trial, Run run, bool with_case_count) {
  trial.run = std::move(run);
  trial.verdict = verdict_of(trial);
  if (trial.verdict != Verdict::wrong_answer) return;
  trial.reading = read_answers(trial.run.output, trial.answers.size(), with_case_count, trial.form);
  const bool is_only_labelled =
      trial.answered_rightly() && trial.reading->faults == std::set{FormFault::numbered};
  // Amid enough debug output, a list of small numbers turns up by chance.
  const bool is_there =
      trial.form.is_one_number() || with_case_count
          ? holds_answers(trial.run.output, trial.expected)
          : is_only_labelled || answer_lines_in(trial.run.output, trial.form) == trial.expected;
  if ((!trial.reading || is_only_labelled) && is_there) trial.verdict = Verdict::extra_output;
}

bool same_behaviour(const Trial& a, const Trial& b) {
  return a.run.ending == b.run.ending &&
         (a.run.ending != Run::Ending::finished || words_in(a.run.output) == words_in(b.run.output));
}

}  // namespace bokgi::judge
