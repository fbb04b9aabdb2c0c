#include "cli/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/unicode.hpp"
#include "process/pager.hpp"
#include "process/terminal.hpp"

namespace bokgi::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kFirstShow = 400ms;
constexpr auto kNextShow = 100ms;

void to_standard_error(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  const char* reason = std::strerror(errno);
  throw Failure(say({"cannot write to standard output: {}", "표준 출력에 쓸 수 없습니다: {}"}, reason));
}

void print_paged(std::string_view text) {
  const std::size_t lines = std::count(text.begin(), text.end(), '\n');
  if (lines < process::rows(process::Stream::output).value_or(SIZE_MAX) || !process::Pager::is_available())
    return print(text);
  process::Pager().write(text);
}

std::optional<std::string> ask(const Message& question, Language language) {
  if (!process::is_terminal(process::Stream::input) || !process::is_terminal(process::Stream::errors))
    return std::nullopt;
  to_standard_error(question.in(language));
  std::string line;
  for (int byte = 0; (byte = std::getchar()) != '\n'; line += static_cast<char>(byte)) {
    if (byte == EOF) return to_standard_error("\n"), std::nullopt;
  }
  return line;
}

render::Screen output_screen() {
  constexpr auto kOutput = process::Stream::output;
  return {process::columns(kOutput), process::shows_colour(kOutput), process::rows(kOutput)};
}

void tell(const Message& message, Language language) {
  to_standard_error("bokgi: " + message.in(language) + '\n');
}

bool ProgressLine::due() {
  if (state_ == State::unstarted) {
    const bool rewritable =
        process::is_terminal(process::Stream::errors) && process::environment("TERM") != "dumb";
    state_ = rewritable ? State::running : State::off;
    if (rewritable) next_ = std::chrono::steady_clock::now() + kFirstShow;
  }
  return state_ == State::running && std::chrono::steady_clock::now() >= next_;
}

void ProgressLine::show(const Message& message) {
  to_standard_error("\r\x1b[K" +
                    excerpt(message.in(language_), process::columns(process::Stream::errors) - 1));
  visible_ = true;
  next_ = std::chrono::steady_clock::now() + kNextShow;
}

void ProgressLine::wipe() {
  if (visible_) to_standard_error("\r\x1b[K");
  visible_ = false;
}

}  // namespace bokgi::cli
