// The files that a `check` command line stands for, and the problem of each.
#pragma once

#include <string>
#include <vector>

#include "cli/invocation.hpp"

namespace bokgi::cli {

struct Source {
  std::string path;
  const Problem* problem = nullptr;  ///< Null when the path does not say.
};

/// In the order given, with each folder's sources by name. Throws Failure if there is none.
std::vector<Source> find_sources(const Invocation& invocation);

bool names_a_folder(const Invocation& invocation);

/// Why a source has no problem, and what to do about it.
Message unclear_problem(const std::string& path);

/// Null when nobody answers.
const Problem* ask_for_problem(const std::string& path, Language language);

}  // namespace bokgi::cli
