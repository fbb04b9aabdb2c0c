// What commands, renderers and the judge know about a problem.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/field.hpp"
#include "core/replay.hpp"
#include "core/text.hpp"

namespace bokgi {

class NumberReader;
class Random;
struct RulePage;

struct StepInfo {
  enum class Occurs {
    always,     ///< A fixed number of times in every round.
    sometimes,  ///< A round may skip it, or repeat it as often as the input asks.
    unseen      ///< The stop test and the reading of the answer: rules without a frame.
  };
  std::string_view name;
  Occurs occurs = Occurs::always;
};

struct Mistake {
  std::string_view id;
  std::string_view step;
  std::string_view
      replaces;  ///< The rule it replaces; two mistakes that replace the same rule exclude each other.
  Text does;     ///< What such a program does: a sentence.
  Text rule;     ///< What the rule says.
  Text in_code;  ///< How it usually looks in code.
  std::string_view example;                ///< A small legal input on which it changes the outcome.
  bool original_judge_may_accept = false;  ///< Its inputs seem never to show this mistake.
};

struct Shape {
  enum class Size {
    tiny,   ///< Fits on paper: at most 20 numbers where the limits allow.
    small,  ///< Any reasonable program answers in milliseconds.
    large   ///< May take a real program most of its time limit.
  };
  std::string_view name;
  Size size = Size::small;
  Text about;
};

/// The probe line that a report suggests.
struct ProbeHint {
  std::string_view steps;     ///< Those worth probing, separated by ", ".
  std::string_view variable;  ///< What a program is likely to call its state.
  bool nested = true;         ///< A list of lists.
};

struct ProblemInfo {
  std::string_view slug;
  int number = 0;
  Text title;
  int time_limit_seconds = 0;
  int memory_limit_megabytes = 0;
  std::span<const Field* const> fields;
  std::span<const StepInfo> steps;  ///< In order of first appearance in a round.
  ProbeHint probe;

  /// steps.end() for an unknown name.
  auto find_step(std::string_view name) const {
    return std::find_if(steps.begin(), steps.end(), [&](const StepInfo& step) { return step.name == name; });
  }
};

class Case;
using CasePtr = std::shared_ptr<const Case>;

/// One input, parsed and within the accepted limits. Immutable, so threads may share it.
class Case {
 public:
  virtual ~Case() = default;
  virtual std::string text() const = 0;
  /// What makes it slow to simulate, such as "N = 50, M = 50, T = 50".
  virtual Message size() const = 0;
  /// The steps of a plain solution, one for each cell or piece in each round. Within the contest limits only.
  virtual std::int64_t work() const = 0;
  virtual std::string solve(const Progress& progress = {}) const = 0;
  virtual Outcome replay(MistakeSet mistakes, const Observer& observer = {}) const = 0;
  /// The number of rounds when the input states it, else 0.
  virtual std::int64_t stated_rounds() const = 0;
  /// The same input cut to its first rounds; needs 1 ≤ rounds ≤ stated_rounds().
  virtual CasePtr first_rounds(std::int64_t rounds) const = 0;
  /// Offers inputs with a part removed or simplified, boldest cut first and all within the contest
  /// limits, until `take` returns true. Returns whether it did.
  virtual bool offer_smaller(const std::function<bool(const CasePtr&)>& take) const = 0;
};

class Problem {
 public:
  virtual ~Problem() = default;
  virtual const ProblemInfo& info() const = 0;
  virtual std::span<const Mistake> mistakes() const = 0;
  virtual std::span<const Shape> shapes() const = 0;
  virtual RulePage rule_page() const = 0;
  /// Reads one input and leaves the reader just after it. Throws InputError.
  virtual CasePtr read(NumberReader& reader, Limits limits) const = 0;
  /// An input within the contest limits; `shape` indexes shapes().
  virtual CasePtr generate(std::size_t shape, Random& random) const = 0;
  /// Corner inputs that every check tries, beside the mistakes' examples and seeded shapes.
  virtual std::vector<CasePtr> corners() const = 0;
};

/// Reads a text that holds exactly one input. Throws InputError.
CasePtr parse(const Problem& problem, std::string_view text, Limits limits = Limits::accepted);

}  // namespace bokgi
