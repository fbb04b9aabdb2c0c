#include "judge/reduce.hpp"

#include <algorithm>
#include <mutex>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/search_inputs.hpp"
#include "judge/answer_spot.hpp"
#include "judge/inputs.hpp"
#include "judge/shrink.hpp"

namespace bokgi::judge {
namespace {

constexpr double kShrinkSeconds = 4;
// As many as it takes the search to meet a fault that shows on one input in a thousand.
constexpr std::size_t kMostJumps = 6'000;
constexpr double kJumpSeconds = 6;

using TestFails = std::function<bool(const Test& candidate)>;
using WorkerFails = std::function<bool(const Test& candidate, std::size_t worker)>;

Test shrink_test(const Problem& problem, Test test, const TestFails& fails, const Deadline& deadline) {
  const auto drop_cases = [&](std::int32_t first, std::int32_t count) {
    Test fewer{without(test.cases, first, count), test.large};
    if (!fails(fewer)) return false;
    test = std::move(fewer);
    return true;
  };
  while (!deadline.passed() && for_each_cut(static_cast<std::int32_t>(test.cases.size()), 1, drop_cases)) {
  }
  // Shrinking a later case can free an earlier one to shrink again.
  for (std::size_t pass = 0; pass < std::min<std::size_t>(2, test.cases.size()); ++pass) {
    for (std::size_t at = 0; at < test.cases.size(); ++at) {
      const auto still_fails = [&](const CasePtr& candidate) {
        Test changed = test;
        changed.cases[at] = candidate;
        return fails(changed);
      };
      test.cases[at] = shrink(problem, test.cases[at], still_fails, deadline);
    }
  }
  return test;
}

// Tries paper-sized inputs: relatives of the one that would not shrink, and fresh ones.
std::optional<Test> jump_to_paper_size(Examiner& examiner, const Test& stuck, std::size_t paper,
                                       const WorkerFails& fails, std::uint64_t seed) {
  const RandomInputs inputs(examiner.problem(), seed, RandomInputs::Purpose::shrinking);
  const Deadline deadline(kJumpSeconds);
  std::mutex mutex;
  std::optional<Test> found;
  share_out(kMostJumps, examiner.workers(), [&](std::size_t index, std::size_t worker) {
    Random random = inputs.random_for(kMostJumps + index);
    const Test ancestor = index % 2 == 0 ? stuck : inputs.mostly_tiny(index / 2, 2);
    const Test test{{paper_sized_relative(examiner.problem(), ancestor.cases.front(), paper, random)}};
    if (!test.cases.front() || !fails(test, worker)) return !deadline.passed();
    const std::lock_guard lock(mutex);
    found = test;
    return false;
  });
  return found;
}

Test smallest_failing(Examiner& examiner, const Test& test, const WorkerFails& fails, std::uint64_t seed) {
  const TestFails fails_here = [&](const Test& candidate) { return fails(candidate, 0); };
  Test small = shrink_test(examiner.problem(), test, fails_here, Deadline(kShrinkSeconds));
  const std::size_t paper = paper_numbers(examiner.problem());
  if (small.cases.size() > 1 || count_numbers(small.only()) <= paper) return small;
  const std::optional<Test> smaller = jump_to_paper_size(examiner, small, paper, fails, seed);
  return smaller ? shrink_test(examiner.problem(), *smaller, fails_here, Deadline(kShrinkSeconds)) : small;
}

}  // namespace

Trial reduce(Examiner& examiner, const Trial& failure, std::uint64_t seed) {
  // A smaller input that takes far longer has met another fault.
  const double patience = std::max(0.05, 3 * failure.run.cpu_seconds);
  const auto fails = [&](const Test& test, std::size_t worker) {
    return examiner.glance_for(test, patience, worker).verdict == failure.verdict;
  };
  const Test small = smallest_failing(examiner, failure.test, fails, seed);
  if (small.cases == failure.test.cases) return failure;
  Trial trial = examiner.judge(small);
  return trial.verdict == failure.verdict ? trial : failure;
}

Test shrink_runaway(Examiner& examiner, const Test& test, std::uint64_t seed) {
  const auto runs_away = [&](const Test& candidate, std::size_t worker) {
    return examiner.glance(candidate, worker).ran_away();
  };
  return smallest_failing(examiner, test, runs_away, seed);
}

Slowness reduce_time_limit(Examiner& examiner, Trial& failure) {
  const double limit = examiner.limits().cpu_seconds;
  const double patience = limit / 10;
  std::optional<Trial> slowest_finished;
  const auto fails = [&](const Test& test) {
    Trial trial = examiner.glance_for(test, patience);
    if (trial.verdict == Verdict::time_limit) return true;
    if (!slowest_finished || trial.run.cpu_seconds > slowest_finished->run.cpu_seconds)
      slowest_finished = std::move(trial);
    return false;
  };
  const Test small =
      shrink_test(examiner.problem(), failure.test, fails, Deadline(std::max(kShrinkSeconds, limit)));
  if (small.cases != failure.test.cases) {
    Trial trial = examiner.judge(small);
    if (trial.verdict != Verdict::time_limit)
      return {false, trial.passed() ? std::optional(trial) : std::nullopt};
    failure = std::move(trial);
  }
  if (!slowest_finished || slowest_finished->run.cpu_seconds < patience / 4) return {true};
  return {false, examiner.judge(slowest_finished->test)};
}

std::optional<Trial> find_other_behaviour(Examiner& examiner, const Trial& failure) {
  constexpr std::size_t kColdRuns = 2;
  constexpr std::size_t kWarmRuns = 8;
  constexpr std::size_t kColdRunsOnSuspicion = 12;
  const Deadline deadline(1);
  std::mutex mutex;
  std::optional<Trial> other;
  const auto differs_in = [&](std::size_t runs, bool cold) {
    bool differs = false;
    share_out(runs, examiner.workers(), [&](std::size_t /*index*/, std::size_t worker) {
      Trial again = cold ? examiner.judge(failure.test, worker) : examiner.glance(failure.test, worker);
      // Debug output may show a time or an address while the answer stays the same.
      if (same_behaviour(again, failure) || again.verdict == Verdict::time_limit ||
          (is_noisy(failure) && again.verdict == failure.verdict)) {
        return !deadline.passed();
      }
      const std::lock_guard lock(mutex);
      differs = true;
      if (cold) other = std::move(again);
      return false;
    });
    return differs;
  };
  if (!differs_in(kColdRuns, true) && differs_in(kWarmRuns, false)) differs_in(kColdRunsOnSuspicion, true);
  return other;
}

}  // namespace bokgi::judge
