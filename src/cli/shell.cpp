#include "cli/shell.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "process/terminal.hpp"

namespace bokgi::cli {

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char byte) {
    return byte >= 0x80 || std::isalnum(byte) != 0 ||
           std::string_view("+,-./:@_").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  if (printable(text) != text || text.find_first_of("\n\t") != std::string_view::npos) {
    std::string escaped = "$'";
    for (const unsigned char byte : text) {
      escaped += byte < 0x80 && is_plain(byte) ? std::string(1, static_cast<char>(byte))
                                               : formatted("\\x{:02x}", byte);
    }
    return escaped + '\'';
  }
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string quoted = "'";
  for (const char byte : text) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + '\'';
}

std::string shell_path(std::string_view path) {
  const std::string home = std::string(process::environment("HOME")) + '/';
  if (home.size() > 2 && path.starts_with(home))
    return formatted("~/{}", shell_word(path.substr(home.size())));
  return formatted("{}{}", path.starts_with('-') ? "./" : "", shell_word(path));
}

std::string shell_bokgi() {
  return shell_path(process::own_name());
}

}  // namespace bokgi::cli
