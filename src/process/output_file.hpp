#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "process/descriptor.hpp"

namespace bokgi::process {

/// Where a command's result goes. A regular file is written beside its place and renamed into it by
/// commit(), so a failure or Ctrl-C leaves the old one as it was. Links are followed; devices and pipes
/// are written directly. A pipe whose reader has gone ends the process quietly. Only one may exist at a time.
class OutputFile {
 public:
  /// "" and "-" are standard output. Every member throws Failure.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  bool is_standard_output() const { return is_standard_output_; }
  void write(std::string_view bytes);
  void commit();

 private:
  void open_draft();
  [[noreturn]] void fail() const;

  std::string name_;
  bool is_standard_output_ = false;
  Descriptor file_;
  std::filesystem::path target_;
  std::string draft_;  // Empty when there is none to remove.
};

}  // namespace bokgi::process
