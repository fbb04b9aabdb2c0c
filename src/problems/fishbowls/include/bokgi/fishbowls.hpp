#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/result.hpp"
#include "bokgi/step.hpp"

namespace bokgi::fishbowls {

struct Input {
  std::int32_t tolerance = 0;        ///< K, in 0..10⁹.
  std::vector<std::int32_t> counts;  ///< Each in 1..10⁹. N, their number, is a multiple of 4 in 4..10⁷.
};

/// The number of rounds until max − min ≤ K. O(N) time per round and O(N) memory.
Result<std::int64_t> solve(const Input& input, const StepObserver& observer = {});

/// The first contest limit that the input breaks, if any.
std::optional<Error> validate(const Input& input);

}  // namespace bokgi::fishbowls
