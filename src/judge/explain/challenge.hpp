// Fresh inputs aimed at an explanation: those on which it is most likely to be caught out.
#pragma once

#include <span>
#include <vector>

#include "judge/explain/fit.hpp"
#include "judge/inputs.hpp"

namespace bokgi::judge {

/// Inputs that tell `explanation` from the right rules, from itself less one mistake, from its `rivals`,
/// and from every set one mistake away that the `known` inputs do not yet tell from it.
std::vector<Test> challenges(const Problem& problem, MistakeSet explanation,
                             std::span<const MistakeSet> rivals, std::span<const CasePtr> known,
                             std::uint64_t seed, std::size_t workers);

}  // namespace bokgi::judge
