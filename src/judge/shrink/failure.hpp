// Turns a failure into the smallest one of the same kind, confirmed by a cold run.
#pragma once

#include <cstdint>
#include <optional>

#include "judge/examiner.hpp"

namespace bokgi::judge {

Trial shrink_failure(Examiner& examiner, const Trial& failure, std::uint64_t seed);

/// For a small test that a look cut short: the smallest that glances still cut short. Not confirmed, since
/// that costs a whole time limit.
Test shrink_runaway(Examiner& examiner, const Test& test, std::uint64_t seed);

struct Slowness {
  bool hangs = false;
  /// When it is only slow: a smaller input that it answers in time.
  std::optional<Trial> smaller;
};

/// For time_limit on a large test. A hang is a cliff: the inputs just below it finish at once. Slowness
/// grows with size. `failure` becomes smaller where that keeps it a failure.
Slowness shrink_time_limit(Examiner& examiner, Trial& failure);

}  // namespace bokgi::judge
