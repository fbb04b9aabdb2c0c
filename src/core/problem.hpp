// What commands, renderers and the judge know about a problem.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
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
    in_waves,   ///< Repeated until nothing changes. Only its last frame is one that every program reaches.
    unseen      ///< The stop test and the reading of the answer: rules without a frame.
  };
  std::string_view name;
  Occurs occurs = Occurs::always;
  std::string_view korean_name = {};

  bool is_optional() const { return occurs == Occurs::sometimes || occurs == Occurs::in_waves; }
};

struct Mistake {
  std::string_view id;
  std::string_view step;
  std::string
      replaces;  ///< The rule it replaces; two mistakes that replace the same rule exclude each other.
  Text does;     ///< What such a program does: a sentence.
  Text rule;     ///< What the rule says.
  Text in_code;  ///< How it usually looks in code.
  bool original_judge_may_accept = false;  ///< Its inputs seem never to show this mistake.
  bool is_rare = false;                    ///< Only the problem's corners show it.
  std::string_view kind = {};              ///< What it shares with mistakes in other problems: see kinds.hpp.

  /// A mistake that programs make in several ways is listed once for each, as "family:variant".
  std::string_view family() const { return id.substr(0, id.find(':')); }
  std::string_view variant() const { return id.substr(std::min(id.size(), family().size() + 1)); }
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

/// How an answer is written.
struct AnswerForm {
  static constexpr int kAnyLines = -1;
  int lines = 1;
  int words = 1;  ///< On each line.
  bool is_numeric = true;

  bool is_one_number() const { return lines == 1 && words == 1 && is_numeric; }
};

/// In seconds.
struct TimeLimit {
  double seconds = 0;
  bool has_extra = true;  ///< For slower languages.
  // A language's own figure, where the problem gives one.
  double python = 0;
  double pypy = 0;
  double java = 0;
};

/// Which score of many choices is the answer. With `both`, the highest comes first.
enum class Seeks { nothing, highest, lowest, both };

/// What is known of a problem without reading its document.
struct Facts {
  std::string_view slug;
  int number = 0;
  TimeLimit time;
  int memory_limit_megabytes = 0;
  AnswerForm answer = {};
  Seeks seeks = Seeks::nothing;
  bool counts_cases = false;  ///< The input begins with its own case count.
  std::int64_t fixed_work =
      0;  ///< What even a tiny input may take, if that is much. It makes no input large.

  bool is_search() const { return seeks != Seeks::nothing; }
};

/// A limit of `solve` on a figure made of several numbers.
struct Cap {
  std::string_view figure;
  std::int64_t most = 0;
};

struct ProblemInfo : Facts {
  Text title;
  std::vector<Field> fields;
  std::vector<Cap> caps;
  std::vector<StepInfo> steps;    ///< In order of first appearance in a round.
  std::string_view probed_steps;  ///< Those that a report suggests probing, separated by ", ".

  /// Such as "nudge" and "평균 조정(nudge)", with `quote` on both sides of the id.
  Message step_name(std::string_view name, std::string_view quote = "") const;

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
  /// The steps of a plain solution, as the rules count them. Within the contest limits only.
  virtual std::int64_t work() const = 0;
  /// That, less what even a tiny input may take.
  virtual std::int64_t own_work() const = 0;
  virtual std::string solve(const Progress& progress = {}) const = 0;
  virtual Outcome replay(MistakeSet mistakes, const Observer& observer = {}) const = 0;
  /// The number of rounds when the input states it, else 0.
  virtual std::int64_t stated_rounds() const = 0;
  /// The same input cut to its first rounds; needs 1 ≤ rounds ≤ stated_rounds().
  virtual CasePtr first_rounds(std::int64_t rounds) const = 0;
  /// Offers inputs with a part removed or simplified, boldest cut first and all within the contest
  /// limits, until `take` returns true. Returns whether it did.
  virtual bool offer_smaller(const std::function<bool(const CasePtr&)>& take) const = 0;
  /// All of it, with each letter or word as its index among those allowed.
  virtual std::vector<std::int32_t> numbers() const = 0;
  /// Another input of the same problem; null unless the numbers make one within the contest limits.
  virtual CasePtr with_numbers(std::span<const std::int32_t> numbers) const = 0;

  // A search replays its best choice. These give the same input, replaying another; outside a search, none.
  /// The choice that these mistakes overrate, or else the best, which they miss or underrate.
  virtual CasePtr contested(MistakeSet mistakes) const = 0;
  /// The best first. Nothing if there are more than `most`.
  virtual std::optional<std::vector<CasePtr>> choices(std::size_t most) const = 0;
  /// All that its choices lead through. None if it has more choices than `most`, or cannot tell.
  virtual Boards boards(std::size_t most) const = 0;
};

/// How many numbers, and then their sum. Every smaller input on offer weighs less, so shrinking ends.
std::pair<std::size_t, std::int64_t> weight_of(std::span<const std::int32_t> numbers);

class Problem {
 public:
  virtual ~Problem() = default;
  virtual const Facts& facts() const = 0;
  virtual const ProblemInfo& info() const = 0;
  virtual std::span<const Mistake> mistakes() const = 0;
  /// For each, a small legal input on which it changes the outcome.
  virtual std::span<const CasePtr> mistake_examples() const = 0;
  virtual std::span<const Shape> shapes() const = 0;
  virtual const RulePage& rule_page() const = 0;
  /// Reads one input and leaves the reader just after it. Throws InputError.
  virtual CasePtr read(NumberReader& reader, Limits limits) const = 0;
  /// An input within the contest limits; `shape` indexes shapes().
  virtual CasePtr generate(std::size_t shape, Random& random) const = 0;
  /// Corner inputs that every check tries, beside the mistakes' examples and seeded shapes.
  virtual std::vector<CasePtr> corners() const = 0;
};

/// As a program prints it.
inline std::string as_output(std::string answer) {
  if (!answer.empty()) answer += '\n';
  return answer;
}

/// Reads a text that holds exactly one input. Throws InputError.
CasePtr parse(const Problem& problem, std::string_view text, Limits limits = Limits::accepted);

}  // namespace bokgi
