#pragma once

#include <memory>
#include <string>

#include "judge/program/toolchain.hpp"
#include "process/sandbox.hpp"

namespace bokgi::judge {

struct Build {
  std::shared_ptr<const process::Contents> contents;  ///< What runs need; null when the build failed.
  std::string log;                                    ///< What the compiler said then.
  process::Limit exceeded = process::Limit::none;
};

/// Follows the recipe in a sandbox of its own, or takes the result from the cache. Only this process
/// writes to the cache, and only what came out of a build: no program under test can reach it.
Build follow(const Recipe& recipe, bool confined);

}  // namespace bokgi::judge
