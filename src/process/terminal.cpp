#include "process/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdlib>

namespace bokgi::process {
namespace {

// All zeros for a pipe, and for a terminal that was never given a size.
winsize window_size(Stream stream) {
  winsize size{};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
  return size;
}

}  // namespace

bool is_terminal(Stream stream) {
  return isatty(static_cast<int>(stream)) == 1;
}

bool shows_colour(Stream stream) {
  return is_terminal(stream) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::size_t columns(Stream stream) {
  constexpr std::size_t kNarrowest = 20;
  std::size_t width = 100;
  if (const winsize size = window_size(stream); size.ws_col > 0) {
    width = size.ws_col;
  } else {
    const std::string_view stated = environment("COLUMNS");
    std::from_chars(stated.data(), stated.data() + stated.size(), width);
  }
  return std::max(width, kNarrowest);
}

std::optional<std::size_t> rows(Stream stream) {
  const std::size_t height = window_size(stream).ws_row;
  return height > 0 ? std::optional(height) : std::nullopt;
}

std::string_view own_name() {
  return program_invocation_name;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace bokgi::process
