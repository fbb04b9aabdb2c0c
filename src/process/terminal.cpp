#include "process/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdlib>

namespace bokgi::process {

bool is_terminal(Stream stream) {
  return isatty(static_cast<int>(stream)) == 1;
}

bool shows_colour(Stream stream) {
  return is_terminal(stream) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::size_t columns(Stream stream) {
  constexpr std::size_t kNarrowest = 20;
  std::size_t width = 100;
  if (winsize size{}; ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    width = size.ws_col;
  } else {
    const std::string_view stated = environment("COLUMNS");
    std::from_chars(stated.data(), stated.data() + stated.size(), width);
  }
  return std::max(width, kNarrowest);
}

std::string_view own_name() {
  return program_invocation_name;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace bokgi::process
