#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/result.hpp"
#include "bokgi/step.hpp"

namespace bokgi::shark_copy {

/// Both in 1..4, with (1, 1) at the top left.
struct Cell {
  std::int32_t row = 0;
  std::int32_t column = 0;
};

struct Fish {
  Cell cell;
  std::int32_t heading = 0;  ///< 1..8 are W, NW, N, NE, E, SE, S, SW.
};

struct Input {
  std::vector<Fish> fish;   ///< M of them, in 1..10⁶.
  std::int32_t rounds = 0;  ///< S, in 1..10,000.
  Cell shark;
};

/// The number of fish after S rounds, in decimal digits: it can double every round.
/// O(M + S) time while it fits 64 bits, and O(M + S²) beyond.
Result<std::string> solve(const Input& input, const StepObserver& observer = {});

/// The first contest limit that the input breaks, if any.
std::optional<Error> validate(const Input& input);

}  // namespace bokgi::shark_copy
