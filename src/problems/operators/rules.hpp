#pragma once

#include "kit/definition.hpp"

namespace bokgi::operators {

enum Operator { kPlus, kMinus, kTimes, kDivide };
inline constexpr std::array kOperators = {kPlus, kMinus, kTimes, kDivide};

inline constexpr std::int64_t kMostValue = 1'000'000'000;
/// Any operator can still be applied to such a value within 64 bits.
inline constexpr std::int64_t kMostSafeValue = 90'000'000'000'000'000;

struct Input {
  std::vector<int> numbers;
  std::array<int, 4> counts = {};  ///< Of each operator.
};

constexpr std::int64_t applied(std::int64_t value, Operator sign, int number) {
  if (sign == kDivide) return value / number;  // C++ cuts toward zero, as the rules do.
  return sign == kPlus ? value + number : sign == kMinus ? value - number : value * number;
}

/// The first operators of an order, and their running value.
struct Expression {
  explicit Expression(const Input& input) : in(&input), left(input.counts), value(input.numbers.front()) {}

  bool is_complete() const { return placed + 1 == std::ssize(in->numbers); }
  static Operator sign_of(Pick order, int gap) { return static_cast<Operator>(order >> 2 * gap & 3U); }
  Operator sign(int gap) const { return sign_of(order, gap); }

  /// `work_out` sees the new operator beside the old value, and returns the new one.
  template <class WorkOut>
  Expression with(Operator next, const WorkOut& work_out) const {
    Expression longer = *this;
    --longer.left[next];
    longer.order |= static_cast<Pick>(next) << 2 * longer.placed++;
    longer.value = work_out(longer);
    return longer;
  }

  const Input* in;
  std::array<int, 4> left;
  Pick order = 0;  ///< Two bits for each gap.
  int placed = 0;
  std::int64_t value;
};

inline std::int64_t left_to_right(const Expression& now) {
  return applied(now.value, now.sign(now.placed - 1), now.in->numbers[now.placed]);
}

inline bool stays_within(std::int64_t most, const Expression& now) {
  return std::abs(now.value) <= most && std::all_of(kOperators.begin(), kOperators.end(), [&](Operator next) {
           return now.left[next] == 0 || stays_within(most, now.with(next, left_to_right));
         });
}

inline void format(Format& f, Input& in) {
  constexpr std::string_view kNames[] = {"plus", "minus", "times", "divide"};
  const Extent length = f.length("N", in.numbers, {2, 11});
  f.grid("A", in.numbers, {1}, length, {1, 100});
  for (const Operator sign : kOperators) f.number(kNames[sign], in.counts[sign], {0, 10});
  const int operators = std::accumulate(in.counts.begin(), in.counts.end(), 0);
  f.promise(operators == length.count - 1, "divide", "operator-count", length.count - 1, operators);
  // `solve` only has to stay safe, and fewer multiplications reach 400 × 100^7 at most.
  if (!f.checks() || (!f.checks_contest() && in.counts[kTimes] <= 7)) return;
  const std::int64_t most = f.checks_contest() ? kMostValue : kMostSafeValue;
  f.promise(stays_within(most, Expression(in)), "divide", "value-range", with_commas(most));
}

struct Sheet {
  Expression expression;
  std::int64_t largest = 0;  ///< Of all results, once the search has ended.
  std::int64_t smallest = 0;
};

inline State state_of(const Sheet& sheet) {
  const Expression& now = sheet.expression;
  Numbers signs;
  for (int gap = 0; gap < now.placed; ++gap) signs.values.push_back(now.sign(gap));
  const Numbers left{{now.left.begin(), now.left.end()}};
  return row_state(now.in->numbers, {{"operators", signs}, {"left", left}, {"value", {{now.value}}}});
}

struct Rules {
  Rule<std::int64_t(const Expression&)> work_out = left_to_right;
  Rule<Outcome(std::int64_t, std::int64_t)> print = [](std::int64_t largest, std::int64_t smallest) {
    return answer_lines(std::array{largest, smallest});
  };
};

inline void search(const Rules& rules, const Expression& now, Run<Sheet>& run) {
  run.count(1);
  if (std::abs(now.value) > kMostSafeValue) throw NoAnswer{};
  if (now.is_complete()) return run.consider(now.order, now.value);
  for (const Operator next : kOperators) {
    if (now.left[next] > 0) search(rules, now.with(next, rules.work_out), run);
  }
}

inline void replay(const Rules& rules, Sheet sheet, Pick order, Run<Sheet>& run) {
  constexpr std::string_view kStepNames[] = {"add", "subtract", "multiply", "divide"};
  run.next_round();
  run.step("begin", sheet);
  for (Expression& now = sheet.expression; !now.is_complete();) {
    const Operator next = Expression::sign_of(order, now.placed);
    now = now.with(next, rules.work_out);
    run.step(kStepNames[next], sheet);
  }
  run.step("keep", sheet);
}

inline Outcome play(const Rules& rules, const Input& in, Run<Sheet>& run) {
  Sheet sheet{Expression(in)};
  run.step("start", sheet);
  search(rules, sheet.expression, run);
  // Many programs list every permutation, and only then drop the repeats. Ten of those make a step.
  std::int64_t permutations = 1;
  for (int operators = 2; operators < std::ssize(in.numbers); ++operators) permutations *= operators;
  run.count(permutations / 10);
  const Scored lowest = run.lowest().value_or(Scored{});
  sheet.largest = run.best_score();
  sheet.smallest = lowest.score;
  replay(rules, sheet, run.shown(), run);
  if (!run.asked()) replay(rules, sheet, lowest.choice, run);
  return rules.print(sheet.largest, sheet.smallest);
}

}  // namespace bokgi::operators
