// Programs that fail before their logic is reached, since they take the input from the wrong place or in
// the wrong format.
#pragma once

#include <optional>

#include "judge/finding.hpp"

namespace bokgi::judge {

/// Whether the failure comes from a file that stands in for a standard stream; notes the lines if so. Where
/// the streams can be lent as that file, the examiner's terms now do.
bool find_file_use(Examiner& examiner, const Trial& failure, Blemishes& blemishes);

/// Cause::wants_count or Cause::wants_no_count, when the program does far better in the other format.
std::optional<Cause> find_count_mismatch(Examiner& examiner, const Trial& failure);

}  // namespace bokgi::judge
