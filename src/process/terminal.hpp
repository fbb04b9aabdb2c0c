#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace bokgi::process {

enum class Stream { input, output, errors };

bool is_terminal(Stream stream);

/// True on a terminal, unless NO_COLOR is set or TERM is "dumb".
bool shows_colour(Stream stream);

/// The terminal's width; in a pipe, COLUMNS or else 100.
std::size_t columns(Stream stream);

/// The terminal's height; nothing in a pipe.
std::optional<std::size_t> rows(Stream stream);

/// The name or path by which this program was started.
std::string_view own_name();

/// The variable's value, or "" when it is not set.
std::string_view environment(const char* name);

}  // namespace bokgi::process
