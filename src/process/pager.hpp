#pragma once

#include <cstdio>
#include <string_view>

namespace bokgi::process {

/// Shows text through $PAGER, by default less, and waits for the reader when it goes out of scope.
class Pager {
 public:
  /// Whether standard output is a terminal, and there is a pager for it.
  static bool is_available();

  Pager();
  Pager(const Pager&) = delete;
  Pager& operator=(const Pager&) = delete;
  ~Pager();

  /// Ends the process quietly once the reader has quit.
  void write(std::string_view text);

 private:
  std::FILE* pipe_;
};

}  // namespace bokgi::process
