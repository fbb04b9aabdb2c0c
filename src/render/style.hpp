// Terminal colours. Colour only repeats what the text already says.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace bokgi::render {

enum class Style { plain, strong, faint, good, bad, notice, accent };

/// Where text is going to be read.
struct Screen {
  std::size_t columns = 100;
  bool colour = false;
  std::optional<std::size_t> rows = {};  ///< Only a terminal has a height.

  std::string styled(Style style, std::string_view text) const;
};

/// The display width of a line that may hold styled parts.
std::size_t visible_width(std::string_view line);

/// The line, followed by enough spaces to fill `columns`.
std::string padded(std::string line, std::size_t columns);

}  // namespace bokgi::render
