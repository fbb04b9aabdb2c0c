#include "judge/search.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "judge/inputs.hpp"
#include "judge/reduce.hpp"

namespace bokgi::judge {
namespace {

// A fault on one input in a thousand escapes 6,000 of them once in 400 checks.
constexpr std::int64_t kEnoughQuickInputs = 6'000;
constexpr std::int64_t kMostQuickInputs = 20'000;
constexpr std::uint64_t kFirstAllTiny = 500;
constexpr std::int64_t kMostLargeInputs = 1'000;
constexpr std::int64_t kInputsPerLargeInput = 50;
constexpr std::size_t kColdSpotChecks = 6;
constexpr int kColdRetries = 12;

}  // namespace

std::optional<Trial> Search::first_failure(const std::function<void()>& on_quick_suite_passed) {
  suite_ = fixed_suite(examiner_.problem());
  const auto first_large =
      std::find_if(suite_.begin(), suite_.end(), [](const Test& test) { return test.large; });
  const std::vector<Test> quick(suite_.begin(), first_large);

  if (auto failure = saved_stage()) return failure;
  if (auto failure = listed(quick)) return failure;
  if (on_quick_suite_passed) on_quick_suite_passed();
  if (auto failure = random_stage(false)) return failure;
  if (forgives_extra_output_) return std::nullopt;

  // Warm runs could hide what depends on a fresh process, such as uninitialised memory.
  std::vector<Test> again;
  for (std::size_t at = 0; at < kColdSpotChecks; ++at)
    again.push_back(quick[at * quick.size() / kColdSpotChecks]);
  const std::int64_t tried = tried_;
  auto failed_cold = listed(again, true);
  tried_ = tried;
  if (failed_cold) return failed_cold;

  if (auto failure = listed({first_large, suite_.end()}, true)) return failure;
  return random_stage(true);
}

std::optional<Trial> Search::first_failure_behind_extra_output() {
  forgives_extra_output_ = true;
  tried_ = 0;
  return first_failure();
}

std::optional<Trial> Search::first_failing_sequence() {
  const RandomInputs inputs(examiner_.problem(), plan_.seed, RandomInputs::Purpose::sequences);
  constexpr std::uint64_t kLongest = 10;
  constexpr std::uint64_t kPairsFirst = 60;
  constexpr std::int64_t kEnough = 100;
  // With an exact count of random inputs, nothing may depend on the clock.
  const Budget budget = plan_.random_inputs ? Budget{kEnough} : Budget{4 * kEnough, kEnough, 1, 4};
  return stage(budget, [&](std::uint64_t index) {
    const std::uint64_t length = index < kPairsFirst ? 2 : 2 + index % (kLongest - 1);
    Test sequence;
    for (std::uint64_t at = 0; at < length; ++at) {
      sequence.cases.push_back(inputs.mostly_tiny(index * (kLongest + 1) + at, 3).cases.front());
    }
    return sequence;
  });
}

std::optional<Trial> Search::saved_stage() {
  std::vector<Test> quick;
  std::vector<Test> large;
  for (Test test : plan_.first) {
    test.large = std::any_of(test.cases.begin(), test.cases.end(),
                             [](const CasePtr& input) { return may_be_slow(*input); });
    (test.large ? large : quick).push_back(std::move(test));
  }
  if (auto failure = listed(quick)) return failure;
  return forgives_extra_output_ ? std::nullopt : listed(large, true);
}

std::optional<Trial> Search::random_stage(bool large) {
  const Problem& problem = examiner_.problem();
  const RandomInputs inputs(problem, plan_.seed, RandomInputs::Purpose::search);
  if (plan_.shape && large != (problem.shapes()[*plan_.shape].size == Shape::Size::large))
    return std::nullopt;

  Budget budget =
      large ? Budget{kMostLargeInputs, 8, 1, 3} : Budget{kMostQuickInputs, kEnoughQuickInputs, 2, 8};
  if (forgives_extra_output_) budget.most_seconds = budget.usual_seconds;
  if (plan_.random_inputs) {
    const std::int64_t all = *plan_.random_inputs;
    const std::int64_t large_share = forgives_extra_output_ ? 0 : all / kInputsPerLargeInput;
    budget = {plan_.shape ? all : large ? large_share : all - large_share};
  }
  return stage(budget, [&](std::uint64_t index) {
    if (plan_.shape) return inputs.of_shape(*plan_.shape, index);
    if (large) return inputs.of_size(Shape::Size::large, index);
    return index < kFirstAllTiny ? inputs.mostly_tiny(index, kFirstAllTiny) : inputs.mostly_tiny(index, 2);
  });
}

std::optional<Trial> Search::listed(const std::vector<Test>& tests, bool cold) {
  return stage(
      {std::ssize(tests)}, [&](std::uint64_t index) { return tests[index]; }, cold);
}

// Workers take indexes in order and finish what they began, so the earliest failure does not depend on
// timing.
std::optional<Trial> Search::stage(const Budget& budget, const Maker& make, bool cold) {
  const Deadline usual(budget.usual_seconds);
  const Deadline latest(budget.most_seconds);
  for (std::int64_t from = 0;;) {
    std::optional<Trial> earliest;
    std::int64_t earliest_index = 0;
    std::atomic<std::int64_t> done{0};
    share_out(budget.most - from, examiner_.workers(), [&](std::size_t at, std::size_t worker) {
      const std::int64_t index = from + static_cast<std::int64_t>(at);
      std::optional<Trial> suspected = suspect(make(index), cold, worker);
      ++done;
      if (!suspected) return !latest.passed() && !(index >= budget.enough && usual.passed());
      const std::lock_guard lock(mutex_);
      if (!earliest || index < earliest_index) {
        earliest = std::move(suspected);
        earliest_index = index;
      }
      return false;
    });
    tried_ += earliest ? earliest_index + 1 - from : done.load();
    if (!earliest) return std::nullopt;
    // Not shrunk yet, and perhaps only slow.
    if (cold && earliest->ran_away()) earliest->test.large = true;
    if (auto failure = cold ? earliest : confirm(*earliest)) return failure;
    if (latest.passed()) return std::nullopt;
    from = earliest_index + 1;
  }
}

std::optional<Trial> Search::suspect(const Test& test, bool cold, std::size_t worker) {
  Trial trial = cold ? examiner_.judge(test, worker) : examiner_.glance(test, worker);
  if (!cold && !test.large && trial.ran_away()) trial = examiner_.second_look(test, worker);
  if (fails(trial)) return trial;
  note_usage(trial);
  return std::nullopt;
}

std::optional<Trial> Search::confirm(const Trial& suspected) {
  if (suspected.ran_away() && !suspected.test.large) return confirm_runaway(suspected.test);
  if (!suspected.run.warm) return suspected;
  Trial second = examiner_.judge(suspected.test);
  if (fails(second)) return second;
  note_usage(second);
  if (suspected.ran_away()) return std::nullopt;
  // Either the program answers by chance, or a warm start does not suit it.
  for (int retry = 0; retry < kColdRetries; ++retry) {
    if (std::optional<Trial> again = cold_failure(suspected.test)) {
      passing_twin_ = std::move(second);
      return again;
    }
  }
  examiner_.stop_warm_starts();
  return std::nullopt;
}

// Shrinking comes first, so that a hang costs one time limit and not two.
std::optional<Trial> Search::confirm_runaway(Test test) {
  if (!is_slow_ && examiner_.glance_seconds() < examiner_.limits().cpu_seconds / 2) {
    examiner_.begin(Phase::shrinking);
    if (auto failure = cold_failure(shrink_runaway(examiner_, test, plan_.seed))) return failure;
    examiner_.begin(Phase::searching);
    is_slow_ = true;
  }
  test.large = true;
  return cold_failure(test);
}

std::optional<Trial> Search::cold_failure(const Test& test) {
  return suspect(test, true, 0);
}

bool Search::fails(const Trial& trial) const {
  return !trial.passed() && !(forgives_extra_output_ && trial.verdict == Verdict::extra_output);
}

void Search::note_usage(const Trial& trial) {
  const std::lock_guard lock(mutex_);
  if (!trial.run.warm) {
    cold_usage_.cpu_seconds = std::max(cold_usage_.cpu_seconds, trial.run.cpu_seconds);
    cold_usage_.peak_bytes = std::max(cold_usage_.peak_bytes, trial.run.peak_bytes);
    return;
  }
  if (!slowest_warm_ || trial.run.cpu_seconds > slowest_warm_->run.cpu_seconds) slowest_warm_ = trial;
  if (!largest_warm_ || trial.run.peak_bytes > largest_warm_->run.peak_bytes) largest_warm_ = trial;
}

Usage Search::usage() {
  if (slowest_warm_ && slowest_warm_->run.cpu_seconds > cold_usage_.cpu_seconds / 2) {
    note_usage(examiner_.judge(slowest_warm_->test));
  }
  if (largest_warm_ && largest_warm_->run.peak_bytes > cold_usage_.peak_bytes) {
    note_usage(examiner_.judge(largest_warm_->test));
  }
  return cold_usage_;
}

}  // namespace bokgi::judge
