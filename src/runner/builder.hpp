#pragma once

#include <memory>
#include <string>

#include "process/sandbox.hpp"
#include "runner/toolchain.hpp"

namespace bokgi::runner {

struct Build {
  std::shared_ptr<const process::Contents> contents;  ///< What runs need; null when the build failed.
  Words environment;
  std::string log;  ///< What the compiler said then.
  process::Limit exceeded = process::Limit::none;
};

/// Follows the recipe in a sandbox of its own, or takes the result from the cache. Only this process
/// writes to the cache, and only what came out of a build: no program under test can reach it.
Build follow(const Recipe& recipe, bool confined);

}  // namespace bokgi::runner
