// What one run of a program amounts to.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"
#include "judge/program/program.hpp"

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

/// As in JSON.
std::string_view name_of(Verdict verdict);

/// One input for the program. It has several cases only in the exam format.
struct Test {
  std::vector<CasePtr> cases;
  bool large = false;  ///< A right program may need most of its time limit.

  const Case& only() const { return *cases.front(); }
};

struct Trial {
  Test test;
  std::string input;
  std::string expected;
  Run run;
  Verdict verdict = Verdict::accepted;

  bool passed() const { return verdict == Verdict::accepted; }
  /// Stopped at a limit. An endless loop meets whichever comes first: time, memory or output.
  bool ran_away() const { return run.ending != Run::Ending::finished && run.ending != Run::Ending::crashed; }
};

/// Spaces and line ends never matter.
Verdict verdict_of(const Run& run, std::string_view expected);

/// Whether two runs ended the same way, with the same output.
bool same_behaviour(const Trial& a, const Trial& b);

std::vector<std::string_view> words_in(std::string_view text);

/// The numbers amid any text. A decimal fraction stays part of its number.
std::vector<std::string_view> numbers_in(std::string_view text);

}  // namespace bokgi::judge
