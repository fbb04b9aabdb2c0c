// What can be seen of a search that has too many choices to follow one.
#pragma once

#include "judge/watch/pool.hpp"
#include "judge/watch/watched.hpp"
#include "source/outline.hpp"

namespace bokgi::judge {

/// In whatever order it goes, each board that it holds between two moves must be one that some choice leads
/// to. Points at the move that first makes another, or else at the search itself. False if no variable shows
/// the boards of several choices.
bool find_strays(Examiner& lab, const Pool& pool, const std::vector<source::Line>& outline, Watched& watched);

/// A search whose answer is never too good most likely leaves choices out. Points at the lines that pick
/// them.
void find_missed_choices(Seeks seeks, const Pool& pool, const std::vector<source::Line>& outline,
                         Watched& watched);

}  // namespace bokgi::judge
