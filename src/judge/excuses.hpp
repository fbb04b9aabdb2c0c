// Faults that a search can be told to look past, because they often stand in front of a deeper one.
#pragma once

#include "judge/trial.hpp"

namespace bokgi::judge {

using Excuses = unsigned;
inline constexpr Excuses kDebugOutput = 1;  ///< The right answer stands amid other output.
inline constexpr Excuses kWrongForm = 2;    ///< The right answer is written another way.
inline constexpr Excuses kDisputedInput = 4;

/// The mistakes that the original judge may accept.
MistakeSet tolerated_mistakes(const Problem& problem);

/// Whether one of those mistakes changes its answer, so that the original judge seems to have no such input.
bool is_disputed(const Problem& problem, const Case& input);

/// Those that cover a failed trial.
Excuses excuses_for(const Problem& problem, const Trial& failure);

}  // namespace bokgi::judge
