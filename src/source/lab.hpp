// A lab is the user's program rewritten, in its own language and with its lines where they were, to follow
// orders. It reads them from the file `.orders` in its working folder, and writes what it sees to `.notes`.
//
// Orders begin with three numbers: how many statements may run, which edit to make, and how often to stop at
// any one line. The lines to stop at follow, with a 0 first if variables are wanted too.
//
// Notes are lines. "@12 3 4 5" is a stop just before line 12, after lines 3, 4 and 5 have run. "=id name
// value" follows for each variable that has changed, with the value written as Python would. The last stop is
// at line 0, or at -1 when the statements ran out; it then lists only the lines of their second half.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "source/edits.hpp"

namespace bokgi::source {

/// Its exit code when the statements run out.
inline constexpr int kOutOfStatements = 97;

std::string watching_lab(const Code& code);

std::string orders_to_watch(std::int64_t statements, int stops_per_line, const std::vector<int>& lines,
                            bool variables);

/// Holds all the edits at once, and makes the one that its orders name.
std::string editing_lab(const Code& code, std::span<const Edit> edits);

/// An index past the edits makes none. Python counts its statements only if it `may_hang`, as that is slow.
std::string orders_to_edit(std::int64_t statements, bool may_hang, const Code& code,
                           std::span<const Edit> edits, std::size_t index);

}  // namespace bokgi::source
