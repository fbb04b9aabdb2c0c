// Reading what compilers and runtimes say about the user's file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/builder.hpp"
#include "runner/source.hpp"

namespace bokgi::runner {

/// `text` with the name under which the source was stored, and any path to it, replaced by the user's.
std::string with_own_name(std::string_view text, std::string_view stored_name, std::string_view own_name);

/// The line numbers that follow the file's name in `text`, in order: `a.c:7` or `"a.py", line 7`.
std::vector<int> lines_named(std::string_view text, std::string_view name);

/// The first lines of `text`, printable and of a width that can be read.
std::string first_lines(std::string_view text, int count);

/// Throws Failure when the file's encoding, not the program, is at fault.
Remark explain_compile_error(const Build& build, const Source& source, std::string_view stored_name);

}  // namespace bokgi::runner
