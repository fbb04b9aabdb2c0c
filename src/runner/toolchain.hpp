// How each language is built and run.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "process/job.hpp"
#include "runner/solution.hpp"
#include "runner/source.hpp"

namespace bokgi::runner {

using process::Words;

struct Recipe {
  std::vector<process::File> files;  ///< The first is the user's source. They stay in the box for the runs.
  /// Tried in turn until one succeeds; what that one leaves behind joins the box. May be empty.
  std::vector<Words> commands;
  Words environment;
  Words installations;
  std::string identity;  ///< Of the tools: a cached build is reused only while it stays the same.
  bool cacheable = true;
};

class Toolchain {
 public:
  virtual ~Toolchain() = default;
  /// Only Java has `old_release`. The other checks exist where the traits say that it can sanitize.
  virtual Recipe recipe(Checks checks) const = 0;
  /// All but the language's name.
  virtual judge::Traits traits() const = 0;
  /// Fills in how to start a job whose limits and environment are already set.
  virtual void prepare(process::Job& job, Start start) const = 0;
};

std::unique_ptr<Toolchain> native_toolchain(const Source& source);
std::unique_ptr<Toolchain> python_toolchain(const Source& source);
std::unique_ptr<Toolchain> java_toolchain(const Source& source);
std::unique_ptr<Toolchain> command_toolchain(const Source& source, const Submission& submission);

/// A program that a language needs.
struct Requirement {
  std::string_view program;
  std::string_view package;  ///< Debian's and Ubuntu's name.
  /// For a version manager's shim: arguments that make it print `marker` and then a path, to which
  /// `suffix` is added to give the real program.
  Words question;
  std::string_view marker;
  std::string_view suffix;
};

/// The real program. Throws a Failure that names the package.
std::filesystem::path require(const Requirement& requirement);

/// The real program, as a version manager's `shim` names it, or else the system's own.
std::optional<std::filesystem::path> ask_for_tool(const std::filesystem::path& shim,
                                                  const Requirement& needed);

/// All the environment that a job gets, with the tool's own folder first on its PATH.
Words plain_environment(const std::filesystem::path& tool);

/// The path, from the scratch folder, of a file in the box.
std::string in_box(std::string_view name);

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

}  // namespace bokgi::runner
