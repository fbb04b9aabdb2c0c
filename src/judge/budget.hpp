#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <limits>

namespace bokgi::judge {

/// Seconds since any fixed moment. It is best one that stands still while the program waits for a processor.
using Clock = std::function<double()>;

/// How long one part of a check goes on: a number of runs, and the sum of their nominal costs (see Pace).
/// Neither depends on the machine, so one seed gives one report.
///
/// The clock is only a way out, for a program far slower than its language's pace. It is read when the
/// count of runs has doubled, so that such a program, too, nearly always stops at the same run.
class Budget {
 public:
  static constexpr std::int64_t kAnyRuns = std::numeric_limits<std::int32_t>::max();
  static constexpr double kAnySeconds = std::numeric_limits<double>::infinity();

  explicit Budget(std::int64_t runs, double seconds = kAnySeconds, const Clock& clock = {})
      : most_runs_(runs),
        seconds_left_(seconds),
        clock_(clock),
        way_out_(clock ? clock() + 2 * seconds + 8 : 0) {}

  void charge(double seconds) {
    ++runs_;
    seconds_left_ -= seconds;
    if (clock_ && !spent() && std::has_single_bit(static_cast<std::uint64_t>(runs_)))
      overran_ = clock_() > way_out_;
  }

  bool spent() const { return runs_left() <= 0 || seconds_left_ <= 0 || overran_; }
  /// The clock ended it.
  bool overran() const { return overran_; }
  std::int64_t runs() const { return runs_; }
  std::int64_t runs_left() const { return most_runs_ - runs_; }

 private:
  std::int64_t most_runs_;
  double seconds_left_;
  Clock clock_;
  double way_out_;
  std::int64_t runs_ = 0;
  bool overran_ = false;
};

}  // namespace bokgi::judge
