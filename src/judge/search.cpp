#include "judge/search.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "judge/inputs.hpp"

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

std::optional<Trial> Search::first_failure() {
  suite_ = fixed_suite(examiner_.problem());
  const auto first_large =
      std::find_if(suite_.begin(), suite_.end(), [](const Test& test) { return test.large; });
  const std::vector<Test> quick(suite_.begin(), first_large);

  if (auto failure = listed(plan_.first)) return failure;
  if (auto failure = listed(quick)) return failure;
  if (auto failure = random_stage(false)) return failure;
  if (forgives_extra_output_) return std::nullopt;

  // Warm runs could hide what depends on a fresh process, such as uninitialised memory.
  std::vector<Test> again;
  for (std::size_t at = 0; at < kColdSpotChecks; ++at)
    again.push_back(quick[at * quick.size() / kColdSpotChecks]);
  const std::int64_t tried = tried_;
  auto cold_failure = listed(again, true);
  tried_ = tried;
  if (cold_failure) return cold_failure;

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
  return stage({400, 100, 1, 4}, [&](std::uint64_t index) {
    const std::uint64_t length = index < kPairsFirst ? 2 : 2 + index % (kLongest - 1);
    Test sequence;
    for (std::uint64_t at = 0; at < length; ++at) {
      sequence.cases.push_back(inputs.mostly_tiny(index * (kLongest + 1) + at, 3).cases.front());
    }
    return sequence;
  });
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
    const std::int64_t large_share = all / kInputsPerLargeInput;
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
  std::optional<Trial> earliest;
  std::int64_t earliest_index = 0;
  std::atomic<std::int64_t> done{0};
  share_out(budget.most, examiner_.workers(), [&](std::size_t at, std::size_t worker) {
    const auto index = static_cast<std::int64_t>(at);
    std::optional<Trial> failure = attempt(make(at), cold, worker);
    ++done;
    if (!failure) return !latest.passed() && !(index >= budget.enough && usual.passed());
    const std::lock_guard lock(mutex_);
    if (!earliest || index < earliest_index) {
      earliest = std::move(failure);
      earliest_index = index;
    }
    return false;
  });
  tried_ += earliest ? earliest_index + 1 : done.load();
  if (passing_twin_ && (!earliest || passing_twin_->input != earliest->input)) passing_twin_.reset();
  return earliest;
}

std::optional<Trial> Search::attempt(const Test& test, bool cold, std::size_t worker) {
  Trial first = cold ? examiner_.judge(test, worker) : examiner_.glance(test, worker);
  if (!fails(first)) {
    note_usage(first);
    return std::nullopt;
  }
  const bool was_cut = first.verdict == Verdict::time_limit || first.verdict == Verdict::output_limit;
  if (cold || (!first.run.warm && (!was_cut || test.large))) return first;

  Trial second = examiner_.judge(test, worker);
  if (fails(second)) return second;
  note_usage(second);
  if (was_cut) return std::nullopt;
  // Either the program answers by chance, or a warm start does not suit it.
  for (int retry = 0; retry < kColdRetries; ++retry) {
    if (Trial again = examiner_.judge(test, worker); fails(again)) {
      const std::lock_guard lock(mutex_);
      passing_twin_ = std::move(second);
      return again;
    }
  }
  examiner_.stop_warm_starts();
  return std::nullopt;
}

bool Search::fails(const Trial& trial) const {
  const bool from_debug_output =
      trial.verdict == Verdict::extra_output || trial.verdict == Verdict::output_limit;
  return !trial.passed() && !(forgives_extra_output_ && from_debug_output);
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
