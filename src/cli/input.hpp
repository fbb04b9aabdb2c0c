#pragma once

#include <string>

#include "cli/console.hpp"
#include "core/number_reader.hpp"
#include "core/problem.hpp"
#include "process/input_file.hpp"

namespace bokgi::cli {

/// The user's input file as numbers. It says so when it waits on a terminal, and shows progress.
class UserInput {
 public:
  UserInput(const std::string& path, Language language, bool keeps_text = false);

  NumberReader& reader() { return reader_; }
  ProgressLine& progress() { return progress_; }
  const std::string& kept() const { return kept_; }
  /// The whole file as one input. Throws InputError.
  CasePtr read(const Problem& problem, Limits limits = Limits::accepted);

 private:
  std::size_t fill(char* buffer, std::size_t capacity);

  process::InputFile file_;
  ProgressLine progress_;
  bool keeps_text_;
  std::string kept_;
  NumberReader reader_;
};

}  // namespace bokgi::cli
