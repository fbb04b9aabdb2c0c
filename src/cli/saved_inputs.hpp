// Failing inputs are kept as plain files, beside any that the user adds, and tried first next time.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/trial.hpp"

namespace bokgi::cli {

/// Reads one file as a test within the contest limits. Throws Failure.
judge::Test read_test(const Problem& problem, const std::string& path, bool exam, Language language);

class SavedInputs {
 public:
  /// An empty `folder` is the problem's own, under the user's data folder.
  SavedInputs(const Problem& problem, const std::string& folder, Language language);

  /// Least work first. A file that is not a legal input is named on standard error and left out.
  std::vector<judge::Test> load(bool exam) const;
  /// The file's path; empty, after a message, when it cannot be written.
  std::filesystem::path save(const judge::Test& test, bool with_case_count) const;

 private:
  const Problem& problem_;
  std::filesystem::path folder_;
  Language language_;
};

}  // namespace bokgi::cli
