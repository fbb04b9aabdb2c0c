#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bokgi/result.hpp"
#include "bokgi/step.hpp"

namespace bokgi::dust {

/// Marks the purifier's two cells: one above the other in the first column, with at least two rows above
/// them and two below.
inline constexpr std::int32_t kPurifier = -1;

/// R·C ≤ 25·10⁶ and R·C·T ≤ 10¹¹.
struct Input {
  std::int32_t rows = 0;            ///< R, at least 6.
  std::int32_t columns = 0;         ///< C, at least 2.
  std::int32_t seconds = 0;         ///< T, in 1..10⁹.
  std::vector<std::int32_t> cells;  ///< R·C of them, row by row: dust in 0..10⁹, or kPurifier.
};

/// The dust that is left after T seconds. At most O(R·C) time per second, and O(R·C) memory.
Result<std::int64_t> solve(const Input& input, const StepObserver& observer = {});

/// The first contest limit that the input breaks, if any.
std::optional<Error> validate(const Input& input);

}  // namespace bokgi::dust
