// Reading what compilers and runtimes say about the user's file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/source.hpp"

namespace bokgi::runner {

/// `text` with the name under which the source was stored, and any path to it, replaced by the user's.
std::string with_own_name(std::string_view text, std::string_view stored_name, std::string_view own_name);

/// The line numbers that follow the file's name in `text`, in order: `a.c:7` or `"a.py", line 7`.
std::vector<int> lines_named(std::string_view text, std::string_view name);

/// The first lines of `text`, printable and of a width that can be read.
std::string first_lines(std::string_view text, int count);

inline constexpr Text kCompilerExhausted = {
    "The compiler ran out of time or memory. Look for a huge initialised array, or templates or macros that never end.",
    "컴파일하는 데 시간이나 메모리가 너무 많이 듭니다. 초깃값을 준 아주 큰 배열이나 끝없이 전개되는 템플릿, 매크로가 있는지 확인하세요."};

/// Throws Failure when the file's encoding, not the program, is at fault.
Remark explain_compile_error(std::string_view stored_log, const Source& source, std::string_view stored_name);

}  // namespace bokgi::runner
