#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/result.hpp"
#include "bokgi/step.hpp"

namespace bokgi::discs {

struct Command {
  std::int32_t multiple = 0;   ///< x, in 1..10⁹: discs x, 2x, 3x, … turn.
  std::int32_t direction = 0;  ///< d: 0 is clockwise, 1 counter-clockwise.
  std::int32_t distance = 0;   ///< k, in 0..10⁹ slots.
};

/// N·M ≤ 25·10⁶ and N·M·T ≤ 10¹¹.
struct Input {
  std::int32_t discs = 0;            ///< N, at least 2.
  std::int32_t slots = 0;            ///< M, at least 2.
  std::vector<std::int32_t> values;  ///< N·M of them in 1..10⁹, disc by disc from the innermost.
  std::vector<Command> commands;     ///< T of them, in 1..10⁶.
};

/// The sum of the values that remain. At most O(N·M) time per command, and O(N·M) memory.
Result<std::int64_t> solve(const Input& input, const StepObserver& observer = {});

/// The first contest limit that the input breaks, if any.
std::optional<Error> validate(const Input& input);

}  // namespace bokgi::discs
