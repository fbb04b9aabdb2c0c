// A user's source, built and run on this machine under limits and confinement.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "judge/program.hpp"

namespace bokgi::runner {

using judge::Checks;
using judge::Remark;
using judge::Run;
using judge::RunLimits;
using judge::Start;

// The browser has the same, so that it makes the same runs.
inline constexpr judge::Traits kNativeTraits = {.pace = {0.0003, 0.001, 2e-8}, .can_sanitize = true};
inline constexpr judge::Traits kPythonTraits = {.allowance = {3, 2, 2, 32 << 20},
                                                .pace = {0.001, 0.015, 1e-6}};

struct Submission {
  std::filesystem::path source;
  std::string language;       ///< "c", "cpp", "python", "pypy" or "java"; empty to go by the file's ending.
  std::string run_command;    ///< For any other language: a shell command in which {} is the source.
  std::string build_command;  ///< Run once before `run_command`, in the same folder.
  bool confined = true;
};

/// It must outlive its runners.
class Solution : public judge::Program {
 public:
  /// A clock for the judge: the time that all runs so far have spent computing or asleep.
  virtual double seconds_used() const = 0;
};

/// Compiles the source, or reuses the cached build of an unchanged one.
std::unique_ptr<Solution> build(const Submission& submission);

bool has_pypy();

/// Whether the name has the ending of a source in a language that bokgi knows.
bool is_source_name(const std::filesystem::path& path);

}  // namespace bokgi::runner
