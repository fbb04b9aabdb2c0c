#pragma once

#include <cstddef>
#include <string>

namespace bokgi::process {

/// A file or standard input, read in pieces. Throws Failure.
class InputFile {
 public:
  /// "" and "-" are standard input.
  explicit InputFile(std::string path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Returns 0 at the end.
  std::size_t read(char* buffer, std::size_t capacity);
  /// 0 for a pipe or a terminal.
  std::size_t size() const { return size_; }
  bool is_terminal() const { return is_terminal_; }

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  int descriptor_ = 0;
  std::size_t size_ = 0;
  bool is_terminal_ = false;
};

}  // namespace bokgi::process
