// Standard output carries results; standard error carries messages and progress.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "core/text.hpp"
#include "render/style.hpp"

namespace bokgi::cli {

/// Throws Failure when the result cannot be written.
void print(std::string_view text);

/// The same, through the pager if it is taller than the terminal.
void print_paged(std::string_view text);

/// Asks on standard error and reads a line. Nothing if nobody is there to answer.
std::optional<std::string> ask(const Message& question, Language language);

/// The width and colour of standard output.
render::Screen output_screen();

/// One line on standard error, after the tool's name.
void tell(const Message& message, Language language);

/// A line on standard error that rewrites itself. It appears on a terminal only, once a run has taken a
/// noticeable time, and is wiped when it goes out of scope.
class ProgressLine {
 public:
  explicit ProgressLine(Language language) : language_(language) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { wipe(); }

  /// Whether it is time for another show(); cheap enough to ask every round.
  bool due();
  /// Whether show() may be called at all; known once due() has been asked.
  bool enabled() const { return state_ == State::running; }
  void show(const Message& message);
  void wipe();

 private:
  enum class State { unstarted, running, off };

  Language language_;
  State state_ = State::unstarted;
  bool visible_ = false;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace bokgi::cli
