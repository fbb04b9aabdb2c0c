#pragma once

#include "judge/watch/pool.hpp"
#include "judge/watch/recordings.hpp"

namespace bokgi::judge {

/// The known mistakes that the watched boards prove, though another fault keeps the answers from doing so. It
/// watches more inputs as it needs them.
MistakeSet prove_mistakes(const Problem& problem, const Pool& pool, Recordings& recordings);

}  // namespace bokgi::judge
