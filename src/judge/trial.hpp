// What one run of a program amounts to.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"
#include "judge/output.hpp"
#include "judge/program.hpp"

namespace bokgi::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  extra_output,
  no_output,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error
};

/// One input for the program. It has several cases only in the exam format.
struct Test {
  std::vector<CasePtr> cases;
  bool large = false;  ///< A right program may need most of its time limit.
  std::string orders;  ///< When the program is a lab.

  const Case& only() const { return *cases.front(); }
  std::int64_t work() const;
};

struct Trial {
  Test test;
  std::string input;
  std::string expected;
  AnswerForm form;
  std::vector<std::string> answers;  ///< The right one of each case.
  Run run;
  Verdict verdict = Verdict::accepted;
  std::optional<Reading> reading;     ///< Of a finished run whose output is not the expected one.
  std::optional<Remark> stray_write;  ///< Then the run had checks, and this is all that it shows.
  double nominal_seconds = 0;

  bool passed() const { return verdict == Verdict::accepted; }
  /// Its answers are the right ones, however they are written.
  bool answered_rightly() const { return passed() || (reading && reading->answers == answers); }
  /// Stopped at a limit. An endless loop meets whichever comes first: time, memory or output.
  bool ran_away() const { return run.ending != Run::Ending::finished && run.ending != Run::Ending::crashed; }
  /// Finished, and printed more than its answers.
  bool is_noisy() const;
};

/// The input and the expected output. With a case count, answers are numbered.
Trial set_trial(const Test& test, const AnswerForm& form, bool with_case_count);

/// Fills in the run and its verdict. Spaces and line ends never matter.
void mark(Trial& trial, Run run, bool with_case_count);

/// Whether two runs ended the same way, with the same output.
bool same_behaviour(const Trial& a, const Trial& b);

}  // namespace bokgi::judge
