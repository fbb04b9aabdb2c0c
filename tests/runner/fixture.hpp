#pragma once

#include <gmock/gmock.h>

#include "process/scoped.hpp"
#include "runner/solution.hpp"

namespace bokgi::runner {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using Ending = Run::Ending;
using Result = Run;  // Inside a test, `Run` is a function of GoogleTest's.

inline constexpr RunLimits kRoomy = {10, 256 << 20};

/// Builds real files with real compilers, into a cache of its own.
class ProgramTest : public ::testing::Test {
 protected:
  std::unique_ptr<Solution> program(const std::string& name, std::string_view text, Submission options = {}) {
    options.source = folder.write(name, text);
    return build(options);
  }

  std::string output_of(const std::string& name, std::string_view text, const Submission& options = {}) {
    const auto built = program(name, text, options);
    if (const auto error = built->compile_error()) return error->detail;
    const Result run = built->new_runner()->run("2 3\n", kRoomy, Start::cold, {});
    return run.output + run.errors;
  }

  /// The message of the Failure that building throws.
  std::string refusal_of(const std::string& name, std::string_view text, const Submission& options = {}) {
    try {
      return "no refusal: " + output_of(name, text, options);
    } catch (const Failure& failure) {
      EXPECT_NE(failure.message().korean, failure.message().english);
      return failure.what();
    }
  }

  testing::TemporaryFolder folder;
  testing::TemporaryFolder cache;
  testing::ScopedVariable cache_home{"XDG_CACHE_HOME", cache.path()};
  // The system's own tools, whatever version managers the developer has.
  testing::ScopedVariable path{"PATH", "/usr/bin:/bin"};
};

}  // namespace bokgi::runner
