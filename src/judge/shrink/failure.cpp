#include "judge/shrink/failure.hpp"

#include <algorithm>

#include "core/catalogue.hpp"
#include "core/cuts.hpp"
#include "core/random.hpp"
#include "judge/inputs.hpp"
#include "judge/shrink/input.hpp"

namespace bokgi::judge {
namespace {

// As many as it takes the search to meet a fault that shows on one input in a thousand.
constexpr std::int64_t kMostJumps = 6'000;

// Nominal seconds.
constexpr double kShrinkSeconds = 5;
constexpr double kJumpSeconds = 10;

using TestFails = std::function<bool(const Test& candidate)>;

// `fails` charges the budget.
Test shrink_test(Test test, const TestFails& fails, const Budget& budget) {
  const auto drop_cases = [&](std::int32_t first, std::int32_t count) {
    Test fewer{without(test.cases, first, count), test.large};
    if (budget.spent() || !fails(fewer)) return false;
    test = std::move(fewer);
    return true;
  };
  while (for_each_cut(static_cast<std::int32_t>(test.cases.size()), 1, drop_cases)) {
  }
  // Shrinking a later case can free an earlier one to shrink again.
  const std::size_t passes = std::min<std::size_t>(2, test.cases.size());
  for (std::size_t pass = 0; pass < passes; ++pass) {
    for (std::size_t at = 0; at < test.cases.size(); ++at) {
      const auto still_fails = [&](const CasePtr& candidate) {
        Test changed = test;
        changed.cases[at] = candidate;
        return fails(changed);
      };
      test.cases[at] = shrink(test.cases[at], still_fails, budget);
    }
  }
  return test;
}

Test shrink_by_runs(Examiner& examiner, const Test& test, const Examiner::Wanted& wanted) {
  Budget budget = examiner.budget(kShrinkSeconds);
  const auto fails = [&](const Test& candidate) {
    const Trial trial = examiner.glance(candidate);
    budget.charge(trial.nominal_seconds);
    return wanted(trial);
  };
  return shrink_test(test, fails, budget);
}

// Some known mistakes show on no small input.
bool fails_like_large_mistake(Examiner& examiner, const Test& test, std::size_t paper) {
  const Trial trial = examiner.glance(test);
  const std::span<const CasePtr> examples = examiner.problem().mistake_examples();
  for (std::size_t at = 0; trial.reading && at < examples.size(); ++at) {
    if (count_numbers(*examples[at]) > 2 * paper &&
        test.only().replay(only(at)).answer == trial.reading->answers.back())
      return true;
  }
  return false;
}

// Where shrinking stalls, it tries paper-sized inputs: relatives of the one that it has, and fresh ones.
Test smallest(Examiner& examiner, const Test& test, const Examiner::Wanted& wanted, std::uint64_t seed) {
  const Problem& problem = examiner.problem();
  Test small = shrink_by_runs(examiner, test, wanted);
  const std::size_t paper = paper_numbers(problem);
  if (small.cases.size() > 1 || count_numbers(small.only()) <= paper ||
      fails_like_large_mistake(examiner, small, paper))
    return small;

  const RandomInputs inputs(problem, seed, RandomInputs::Purpose::shrinking);
  const auto jump = [&](std::uint64_t index, std::size_t worker) {
    Random random = inputs.random_for(kMostJumps + index);
    const Test ancestor = index % 2 == 0 ? small : inputs.mostly_tiny(index / 2, 2);
    const CasePtr relative = paper_sized_relative(ancestor.cases.front(), paper, random);
    return relative ? examiner.glance({{relative}}, worker) : Trial{};
  };
  Budget budget = examiner.budget(kJumpSeconds, kMostJumps);
  const std::optional<Trial> landed = examiner.first(budget, jump, wanted);
  return landed ? shrink_by_runs(examiner, landed->test, wanted) : small;
}

}  // namespace

Trial shrink_failure(Examiner& examiner, const Trial& failure, std::uint64_t seed) {
  const auto is_alike = [&](const Trial& trial) {
    return trial.verdict == failure.verdict && trial.answered_rightly() == failure.answered_rightly() &&
           examiner.fails(trial);
  };
  const Test small = smallest(examiner, failure.test, is_alike, seed);
  if (small.cases == failure.test.cases) return failure;
  Trial trial = examiner.judge(small);
  return is_alike(trial) ? trial : failure;
}

Test shrink_runaway(Examiner& examiner, const Test& test, std::uint64_t seed) {
  return smallest(
      examiner, test, [&](const Trial& trial) { return trial.ran_away() && examiner.fails(trial); }, seed);
}

Slowness shrink_time_limit(Examiner& examiner, Trial& failure) {
  const double limit = examiner.limits().cpu_seconds;
  const double patience = limit / 10;
  Budget budget = examiner.budget(std::max(kShrinkSeconds, limit));
  std::optional<Trial> slowest_finished;
  // One smaller input that takes long, and ends, settles it.
  const auto is_slope = [&] { return slowest_finished && slowest_finished->run.cpu_seconds >= patience / 4; };
  const auto fails = [&](const Test& test) {
    Trial trial = examiner.look_for(test, patience);
    const bool out_of_time = trial.verdict == Verdict::time_limit;
    const double seconds = out_of_time ? patience : std::min(patience, trial.nominal_seconds);
    if (!out_of_time && (!slowest_finished || trial.run.cpu_seconds > slowest_finished->run.cpu_seconds))
      slowest_finished = std::move(trial);
    budget.charge(is_slope() ? Budget::kAnySeconds : seconds);
    return out_of_time;
  };
  const auto slow_beside = [](Trial smaller) {
    return Slowness{false, smaller.answered_rightly() ? std::optional(std::move(smaller)) : std::nullopt};
  };
  const Test small = shrink_test(failure.test, fails, budget);
  if (small.cases != failure.test.cases && !is_slope()) {
    Trial trial = examiner.judge(small);
    if (trial.verdict != Verdict::time_limit) return slow_beside(std::move(trial));
    failure = std::move(trial);
  }
  // With the budget spent, the inputs below the failing one were not all tried.
  if (!is_slope() && (slowest_finished || !budget.spent())) return {true};
  return slowest_finished ? slow_beside(examiner.judge(slowest_finished->test)) : Slowness{};
}

}  // namespace bokgi::judge
