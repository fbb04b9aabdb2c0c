#include "judge/search/search.hpp"

#include <algorithm>
#include <set>

#include "judge/inputs.hpp"
#include "judge/search/sanitize.hpp"
#include "judge/search/sequences.hpp"
#include "judge/shrink/failure.hpp"

namespace bokgi::judge {
namespace {

// A fault on one input in a thousand escapes 6,000 of them once in 400 checks.
constexpr std::int64_t kQuickInputs = 6'000;
constexpr std::int64_t kFirstQuickInputs = 200;
constexpr std::int64_t kLargeInputs = 500;
constexpr std::int64_t kInputsPerLargeInput = 50;
constexpr std::int64_t kSanitizedRandomInputs = 200;
constexpr std::uint64_t kFirstAllTiny = 500;
constexpr std::size_t kColdSpotChecks = 6;
constexpr std::uint64_t kMostDraws = 4;
constexpr int kColdRetries = 12;

// Nominal seconds.
constexpr double kQuickSeconds = 10;
constexpr double kLargeSeconds = 1;
constexpr double kRandomLargeInputSeconds = 0.025;
constexpr double kSuiteInputSeconds = 0.1;

void append(std::vector<Test>& tests, const std::vector<Test>& more) {
  tests.insert(tests.end(), more.begin(), more.end());
}

}  // namespace

Search::Search(Examiner& examiner, const SearchPlan& plan) : examiner_(examiner), plan_(plan) {
  if (plan.only_input) return;
  for (Test test : plan.first) {
    test.large = std::any_of(test.cases.begin(), test.cases.end(),
                             [](const CasePtr& input) { return may_be_slow(*input); });
    saved_.add(test);
  }
  for (const Test& test : fixed_suite(examiner.problem())) suite_.add(test);
}

std::optional<Trial> Search::first_failure() {
  examiner_.begin(Phase::searching);
  tried_ = 0;
  passing_twin_.reset();
  runaway_.reset();
  if (!plan_.only_input) return all_stages();
  tried_ = 1;
  given_run_ = examiner_.judge(*plan_.only_input);
  note_usage(*given_run_);
  return examiner_.fails(*given_run_) ? given_run_ : sanitized_stage({*plan_.only_input}, 1);
}

std::optional<Trial> Search::all_stages() {
  // On a large input, debug output alone can use up the time or the room for output.
  const bool quick_only = (examiner_.terms.excuses & kDebugOutput) != 0;
  if (const std::optional<Test>& test = plan_.last_failing; test && !(quick_only && test->large)) {
    if (auto failure = listed({*test}, test->large ? Start::cold : Start::warm)) return failure;
  }
  std::optional<Trial> saved = listed(saved_.quick);
  if (!saved && !quick_only) saved = listed(saved_.large, Start::cold);
  chooser_.emplace([this](std::uint64_t index) { return random_input(false, index); }, examiner_.pace(),
                   examiner_.workers());
  if (auto failure = saved ? smaller_than(*saved) : first_quick_stage()) return failure;
  if (examiner_.terms.excuses == 0 && !examiner_.terms.staging.lends_streams)
    examiner_.begin(Phase::searching_on);
  // Past these, a program is either right or oddly wrong, and both get sanitized runs.
  if (examiner_.workers() > 1) examiner_.program().expect_checks();
  if (auto failure = random_quick_stage(kFirstQuickInputs, random_count(false))) return failure;
  if (examiner_.terms.case_count) {
    if (auto failure = listed(short_sequences(examiner_.problem(), plan_.seed))) return failure;
  }
  if (quick_only) return std::nullopt;

  if (auto failure = cold_spot_checks()) return failure;
  if (auto failure = large_suite_stage()) return failure;
  if (auto failure = random_large_stage()) return failure;
  if (auto failure = examiner_.terms.case_count ? large_sequence_stage() : std::nullopt) return failure;
  return sanitized_stages();
}

std::optional<Trial> Search::first_quick_stage() {
  if (auto failure = listed(suite_.quick)) return failure;
  return random_quick_stage(0, std::min(kFirstQuickInputs, random_count(false)));
}

// A saved input may have been shrunk for another program's fault, and be stuck at a size that this one does
// not need.
Trial Search::smaller_than(const Trial& saved) {
  if (passing_twin_ || saved.test.cases.size() > 1 || plan_.takes_any_failure) return saved;
  const std::int64_t tried = tried_;
  std::optional<Trial> fresh = first_quick_stage();
  tried_ = tried;
  if (fresh && passing_twin_) return *fresh;
  if (fresh && !fresh->ran_away()) fresh = shrink_failure(examiner_, *fresh, plan_.seed);
  if (fresh && weight_of(fresh->test.only().numbers()) < weight_of(saved.test.only().numbers()))
    return *fresh;
  return saved;
}

Test Search::random_input(bool large, std::uint64_t index) const {
  const RandomInputs inputs(examiner_.problem(), plan_.seed, RandomInputs::Purpose::search);
  if (plan_.shape) return inputs.of_shape(*plan_.shape, index);
  if (large) return inputs.of_size(Shape::Size::large, index);
  return inputs.mostly_tiny(index, index < kFirstAllTiny ? kFirstAllTiny : 2);
}

// How many random inputs of this size there may be at most.
std::int64_t Search::random_count(bool large) const {
  if (plan_.shape && large != (examiner_.problem().shapes()[*plan_.shape].size == Shape::Size::large))
    return 0;
  if (!plan_.random_inputs) return large ? kLargeInputs : kQuickInputs;
  const std::int64_t all = *plan_.random_inputs;
  return plan_.shape ? all : large ? all / kInputsPerLargeInput : all - all / kInputsPerLargeInput;
}

std::optional<Trial> Search::random_quick_stage(std::int64_t first, std::int64_t end) {
  if (plan_.random_inputs)
    return stage(Budget(end - first),
                 [&](std::uint64_t index) { return random_input(false, first + index); });
  const std::vector<Test> tests = chooser_->up_to(end);
  const Pace pace = examiner_.pace();
  double seconds = 1;
  for (const Test& test : tests) seconds += pace.warm_start + pace.step * static_cast<double>(test.work());
  return stage(examiner_.budget(std::min(seconds, kQuickSeconds), std::ssize(tests)),
               [&](std::uint64_t index) { return tests[index]; });
}

// The suite has the inputs that take longest. These are for their sizes, so many short ones teach more.
std::optional<Trial> Search::random_large_stage() {
  const bool is_exact = plan_.random_inputs || plan_.shape;
  const Pace pace = examiner_.pace();
  const auto make = [&](std::uint64_t index) {
    if (is_exact) return random_input(true, index);
    for (std::uint64_t draw = 0; draw < kMostDraws; ++draw) {
      const CasePtr input = affordable(random_input(true, index + draw * kLargeInputs).cases.front(),
                                       kRandomLargeInputSeconds, pace);
      if (pace.step * static_cast<double>(input->own_work()) <= kSuiteInputSeconds)
        return Test{{input}, true};
    }
    return random_input(false, kQuickInputs + index);
  };
  return stage(
      examiner_.budget(plan_.random_inputs ? Budget::kAnySeconds : kLargeSeconds, random_count(true)), make);
}

// A generated input that is costly for its many rounds is run for its first few. It gets all of them if, at
// that pace, they might not be in time.
std::optional<Trial> Search::large_suite_stage() {
  std::set<std::string> corners;
  for (const CasePtr& corner : examiner_.problem().corners()) corners.insert(corner->text());
  std::vector<Test> tests = suite_.large;
  for (Test& test : tests) {
    if (!plan_.random_inputs && !corners.contains(test.only().text()))
      test.cases = {affordable(test.cases.front(), kSuiteInputSeconds, examiner_.pace())};
  }
  std::vector<Test> whole;
  std::size_t at = 0;
  const auto seen = [&](const Trial& trial) {
    const Test& full = suite_.large[at++];
    const double foreseen = trial.run.cpu_seconds * static_cast<double>(full.work()) /
                            static_cast<double>(std::max<std::int64_t>(1, trial.test.work()));
    if (trial.test.cases != full.cases && foreseen > examiner_.limits().cpu_seconds / 2)
      whole.push_back(full);
  };
  if (auto failure = stage(
          Budget(std::ssize(tests)), [&](std::uint64_t index) { return tests[index]; }, Start::cold, seen))
    return failure;
  return uncounted(whole);
}

// Warm runs could hide what depends on a fresh process, such as uninitialised memory.
std::optional<Trial> Search::cold_spot_checks() {
  std::vector<Test> again;
  for (std::size_t at = 0; at < kColdSpotChecks; ++at)
    again.push_back(suite_.quick[at * suite_.quick.size() / kColdSpotChecks]);
  return uncounted(again);
}

std::optional<Trial> Search::uncounted(const std::vector<Test>& tests) {
  const std::int64_t tried = tried_;
  std::optional<Trial> failure = listed(tests, Start::cold);
  tried_ = tried;
  return failure;
}

std::optional<Trial> Search::large_sequence_stage() {
  std::vector<Test> tests = large_pairs(examiner_.problem(), suite_.large, plan_.seed, examiner_.pace());
  append(tests, long_sequences(suite_.large, examiner_.pace()));
  return listed(tests);
}

std::optional<Trial> Search::sanitized_stages() {
  if (!examiner_.program().traits().can_sanitize) return std::nullopt;
  std::vector<Test> tests;
  for (const std::vector<Test>* listed : {&saved_.quick, &suite_.quick, &saved_.large, &suite_.large})
    append(tests, *listed);
  if (examiner_.terms.case_count) append(tests, long_sequences(suite_.large, with_checks(examiner_.pace())));
  const std::size_t fixed = tests.size();
  for (std::int64_t at = 0; at < std::min(kSanitizedRandomInputs, random_count(false)); ++at)
    tests.push_back(random_input(false, at));
  return sanitized_stage(tests, fixed);
}

// The second build is made only for the few programs in which the first finds something.
std::optional<Trial> Search::sanitized_stage(const std::vector<Test>& tests, std::size_t needed) {
  undefined_behaviour_ = find_undefined_behaviour(examiner_, tests, needed);
  return undefined_behaviour_ ? find_stray_write(examiner_, tests, needed) : std::nullopt;
}

std::optional<Trial> Search::listed(const std::vector<Test>& tests, Start start) {
  return stage(
      Budget(std::ssize(tests)), [&](std::uint64_t index) { return tests[index]; }, start);
}

std::optional<Trial> Search::stage(Budget budget, const Chooser::Maker& make, Start start,
                                   const std::function<void(const Trial&)>& seen) {
  const auto attempt = [&](std::uint64_t index, std::size_t worker) {
    const Test test = make(index);
    if (start == Start::cold) return examiner_.judge(test, worker);
    return test.large ? examiner_.look_for(test, examiner_.limits().cpu_seconds, worker)
                      : examiner_.look(test, worker);
  };
  const auto fails = [&](const Trial& trial) { return examiner_.fails(trial); };
  std::optional<Trial> failure;
  while (!failure) {
    std::optional<Trial> suspected = examiner_.first(budget, attempt, fails, [&](const Trial& trial) {
      note_usage(trial);
      if (seen) seen(trial);
    });
    if (!suspected) break;
    // Not shrunk yet, and perhaps only slow.
    if (start == Start::cold && suspected->ran_away()) suspected->test.large = true;
    // Nothing says how many large cases an exam holds, so they need not be in time together.
    const Test& test = suspected->test;
    if (suspected->verdict == Verdict::time_limit && test.large && test.cases.size() > 1 &&
        run_cases_alone(examiner_, test).cpu_seconds > examiner_.limits().cpu_seconds / 4) {
      --tried_;
      if (start == Start::warm) break;
    } else {
      failure = start == Start::cold ? suspected : confirm(*suspected);
    }
  }
  tried_ += budget.runs();
  cut_short_ |= budget.overran();
  return failure;
}

std::optional<Trial> Search::confirm(const Trial& suspected) {
  if (suspected.ran_away() && !suspected.test.large) return confirm_runaway(suspected.test);
  if (!suspected.run.warm) return suspected;
  Trial second = examiner_.judge(suspected.test);
  if (examiner_.fails(second)) return second;
  note_usage(second);
  if (suspected.ran_away()) return std::nullopt;
  // Either the program answers by chance, or a warm start does not suit it.
  for (int retry = 0; retry < kColdRetries; ++retry) {
    if (std::optional<Trial> again = cold_failure(suspected.test)) {
      passing_twin_ = std::move(second);
      return again;
    }
  }
  examiner_.terms.warm_starts = false;
  return std::nullopt;
}

// Shrinking comes first, so that a hang costs one time limit and not two.
std::optional<Trial> Search::confirm_runaway(const Test& test) {
  if (!is_slow_ && examiner_.glance_seconds(test) < examiner_.limits().cpu_seconds / 2) {
    const Phase phase = examiner_.phase();
    examiner_.begin(Phase::shrinking);
    const Test small = shrink_runaway(examiner_, test, plan_.seed);
    // A smaller input that fails some other way was cut short by chance, and is no part of the search.
    if (auto failure = cold_failure(small); failure && failure->ran_away()) return failure;
    examiner_.begin(phase);
    is_slow_ = true;
  }
  std::optional<Trial> failure = cold_failure(test);
  if (failure && failure->ran_away()) failure->test.large = true;
  return failure;
}

std::optional<Trial> Search::cold_failure(const Test& test) {
  if (runaway_ && runaway_->input == set_trial(test, runaway_->form, examiner_.terms.case_count).input)
    return runaway_;
  Trial trial = examiner_.judge(test);
  if (trial.ran_away() && examiner_.fails(trial)) runaway_ = trial;
  if (examiner_.fails(trial)) return trial;
  note_usage(trial);
  return std::nullopt;
}

// A sequence of large cases need not be within the time limit, so its time says nothing.
void Search::note_usage(const Trial& trial) {
  if (!trial.passed() || (trial.test.large && trial.test.cases.size() > 1)) return;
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
