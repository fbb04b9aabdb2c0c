#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bokgi {

bool is_utf8(std::string_view bytes);

/// Valid UTF-8, with U+FFFD for each bad sequence.
std::string to_utf8(std::string_view bytes);

/// With U+FFFD for each bad sequence, and Hangul in whole syllables: macOS stores names letter by letter.
std::u32string code_points(std::string_view bytes);

/// Valid UTF-8 that cannot drive a terminal: control characters but newline and tab become escapes
/// such as \x1b, and CRLF becomes a newline.
std::string printable(std::string_view bytes);

/// The columns that one line of valid UTF-8 takes on a terminal; Hangul takes two per syllable.
std::size_t display_width(std::string_view line);

/// One printable line of at most `columns` columns, ending in … when cut.
std::string excerpt(std::string_view bytes, std::size_t columns);

}  // namespace bokgi
