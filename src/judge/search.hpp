// Looks for an input on which the program fails.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/examiner.hpp"

namespace bokgi::judge {

struct SearchPlan {
  std::uint64_t seed = 1;
  std::optional<std::int64_t> random_inputs;  ///< Exactly so many, in place of the default budget.
  std::optional<std::size_t> shape;           ///< The only shape of random input.
  std::vector<Test> first;                    ///< Tried before all others.
};

/// The worst of the cold runs.
struct Usage {
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
};

class Search {
 public:
  Search(Examiner& examiner, const SearchPlan& plan) : examiner_(examiner), plan_(plan) {}

  /// The first failure, confirmed by a cold run; one that ran away on a small test is shrunk already. Quick
  /// inputs come before slow ones, so that a wrong answer is found before slowness is.
  std::optional<Trial> first_failure(const std::function<void()>& on_quick_suite_passed = {});

  /// For a program that prints debug output: the first failure of another kind, on quick inputs only.
  std::optional<Trial> first_failure_behind_extra_output();

  /// Exam format: the first failure on several cases in one input.
  std::optional<Trial> first_failing_sequence();

  std::int64_t inputs_tried() const { return tried_; }
  /// Reruns cold the inputs that took the most time and memory.
  Usage usage();
  /// Set when the failing input was also seen to pass.
  const std::optional<Trial>& passing_twin() const { return passing_twin_; }
  const std::vector<Test>& suite() const { return suite_; }

 private:
  using Maker = std::function<Test(std::uint64_t index)>;
  struct Budget {
    std::int64_t most = 0;
    std::int64_t enough = 0;  ///< From this many on, `usual_seconds` ends the stage.
    double usual_seconds = kNoLimit;
    double most_seconds = kNoLimit;
  };
  static constexpr double kNoLimit = 1e9;

  std::optional<Trial> stage(const Budget& budget, const Maker& make, bool cold = false);
  std::optional<Trial> listed(const std::vector<Test>& tests, bool cold = false);
  std::optional<Trial> saved_stage();
  std::optional<Trial> random_stage(bool large);
  std::optional<Trial> suspect(const Test& test, bool cold, std::size_t worker);
  std::optional<Trial> confirm(const Trial& suspected);
  std::optional<Trial> confirm_runaway(Test test);
  std::optional<Trial> cold_failure(const Test& test);
  bool fails(const Trial& trial) const;
  void note_usage(const Trial& trial);

  Examiner& examiner_;
  const SearchPlan& plan_;
  std::vector<Test> suite_;
  bool forgives_extra_output_ = false;
  bool is_slow_ = false;  // A suspected hang has turned out to finish.
  std::int64_t tried_ = 0;

  std::mutex mutex_;
  Usage cold_usage_;
  std::optional<Trial> slowest_warm_;
  std::optional<Trial> largest_warm_;
  std::optional<Trial> passing_twin_;
};

}  // namespace bokgi::judge
