// Looks for an input on which the program fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "judge/examiner.hpp"
#include "judge/search/chooser.hpp"

namespace bokgi::judge {

struct SearchPlan {
  std::uint64_t seed = 1;
  std::optional<std::int64_t> random_inputs;  ///< Exactly so many, in place of the default budget.
  std::optional<std::size_t> shape;           ///< The only shape of random input.
  std::optional<Test>
      last_failing;  ///< Of the same program. It comes first, and stays the counterexample if it fails.
  std::vector<Test> first;         ///< Tried next. They may come from other programs.
  bool takes_any_failure = false;  ///< Its size does not matter.
  std::optional<Test> only_input;  ///< In place of all others.
};

/// The worst of the cold runs.
struct Usage {
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
};

class Search {
 public:
  Search(Examiner& examiner, const SearchPlan& plan);

  /// The first failure under the examiner's present terms, confirmed by a cold run; one that ran away on a
  /// small test is shrunk already. Quick inputs come before slow ones, so that a wrong answer is found before
  /// slowness is. Each call starts afresh.
  std::optional<Trial> first_failure();

  std::int64_t inputs_tried() const { return tried_; }
  bool cut_short() const { return cut_short_; }
  /// Set when the failing input was also seen to pass.
  const std::optional<Trial>& passing_twin() const { return passing_twin_; }

  // After a search that found nothing.
  /// Reruns cold the inputs that took the most time and memory.
  Usage usage();
  const std::optional<Trial>& given_run() const { return given_run_; }
  const std::optional<Remark>& undefined_behaviour() const { return undefined_behaviour_; }

 private:
  std::optional<Trial> all_stages();
  std::optional<Trial> stage(Budget budget, const Chooser::Maker& make, Start start = Start::warm,
                             const std::function<void(const Trial&)>& seen = {});
  std::optional<Trial> listed(const std::vector<Test>& tests, Start start = Start::warm);
  Test random_input(bool large, std::uint64_t index) const;
  std::int64_t random_count(bool large) const;
  /// Cold runs of inputs that have been counted already.
  std::optional<Trial> uncounted(const std::vector<Test>& tests);
  std::optional<Trial> first_quick_stage();
  Trial smaller_than(const Trial& saved);
  std::optional<Trial> random_quick_stage(std::int64_t first, std::int64_t end);
  std::optional<Trial> random_large_stage();
  std::optional<Trial> large_suite_stage();
  std::optional<Trial> cold_spot_checks();
  std::optional<Trial> large_sequence_stage();
  std::optional<Trial> sanitized_stages();
  std::optional<Trial> sanitized_stage(const std::vector<Test>& tests, std::size_t needed);
  std::optional<Trial> confirm(const Trial& suspected);
  std::optional<Trial> confirm_runaway(const Test& test);
  std::optional<Trial> cold_failure(const Test& test);
  void note_usage(const Trial& trial);

  struct BySize {
    std::vector<Test> quick;
    std::vector<Test> large;
    void add(const Test& test) { (test.large ? large : quick).push_back(test); }
  };

  Examiner& examiner_;
  const SearchPlan& plan_;
  BySize saved_;
  BySize suite_;
  std::optional<Chooser> chooser_;
  std::optional<Trial> runaway_;  // Kept, since running it again would cost another time limit.
  bool is_slow_ = false;          // A suspected hang has turned out to finish.
  std::int64_t tried_ = 0;
  bool cut_short_ = false;

  Usage cold_usage_;
  std::optional<Trial> slowest_warm_;
  std::optional<Trial> largest_warm_;
  std::optional<Trial> passing_twin_;
  std::optional<Trial> given_run_;
  std::optional<Remark> undefined_behaviour_;
};

}  // namespace bokgi::judge
