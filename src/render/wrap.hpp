// Laying out lines of terminal text by display width.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace bokgi::render {

using Lines = std::vector<std::string>;

/// Breaks prose at spaces and newlines. The first line starts with `lead` and the others are indented as
/// far. A word is never split, so a path or command stays whole. Text and lead may hold styled parts.
Lines wrap(std::string_view text, std::size_t columns, std::string_view lead = "");

/// Breaks at newlines only; a final newline starts no further line.
Lines split_lines(std::string_view text);

std::size_t widest(const Lines& lines);

/// The two blocks next to each other when they fit in `columns`, else one above the other.
Lines beside(const Lines& left, const Lines& right, std::size_t columns);

void append(Lines& lines, const Lines& more, std::string_view indent = "");

/// Each line followed by a newline, without trailing spaces.
std::string joined(const Lines& lines);

}  // namespace bokgi::render
