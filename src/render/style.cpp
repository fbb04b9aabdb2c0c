#include "render/style.hpp"

#include <algorithm>
#include <array>

#include "core/unicode.hpp"

namespace bokgi::render {

std::string Screen::styled(Style style, std::string_view text) const {
  static constexpr std::array<std::string_view, 7> kCodes = {"0", "1", "2", "1;32", "1;31", "1;33", "1;36"};
  if (!colour || style == Style::plain || text.empty()) return std::string(text);
  std::string shown = "\x1b[";
  return shown.append(kCodes[static_cast<std::size_t>(style)]).append("m").append(text).append("\x1b[0m");
}

std::size_t visible_width(std::string_view line) {
  std::size_t width = 0;
  for (std::size_t escape = line.find('\x1b'); escape != std::string_view::npos; escape = line.find('\x1b')) {
    width += display_width(line.substr(0, escape));
    line.remove_prefix(std::min(line.find('m', escape), line.size() - 1) + 1);
  }
  return width + display_width(line);
}

std::string padded(std::string line, std::size_t columns) {
  line.append(columns - std::min(columns, visible_width(line)), ' ');
  return line;
}

}  // namespace bokgi::render
