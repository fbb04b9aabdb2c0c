#pragma once

#include <cstddef>
#include <optional>

#include "judge/explain/diagnose.hpp"

namespace bokgi::judge {

/// A small input on which the program fails because of this one of its named mistakes: where possible,
/// one that its other mistakes leave alone. The models do the shrinking, and a cold run confirms it.
/// `known` is a confirmed failure, which spares confirming a second hang.
std::optional<Trial> exhibit(Examiner& examiner, const Diagnosis& diagnosis, std::size_t mistake,
                             const Trial& known);

}  // namespace bokgi::judge
