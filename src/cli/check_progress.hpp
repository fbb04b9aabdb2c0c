#pragma once

#include <mutex>
#include <string>

#include "cli/console.hpp"
#include "core/input_errors.hpp"
#include "report/story.hpp"

namespace bokgi::cli {

/// The progress line of `check`, for any number of workers.
class CheckProgress {
 public:
  explicit CheckProgress(Language language) : line_(language) {}

  judge::PhaseReport for_source(const std::string& source) {
    return [this, source](judge::Phase phase, std::int64_t runs) {
      const std::lock_guard lock(mutex_);
      // A new phase may begin with a long silent step, such as compiling.
      if (!line_.due() && !(std::exchange(phase_, phase) != phase && line_.enabled())) return;
      line_.show(say({"{}, {} runs: {}", "{}, {}회 실행: {}"}, report::kPhaseNames[static_cast<int>(phase)],
                     with_commas(runs), source));
    };
  }

  void wipe() { line_.wipe(); }

 private:
  std::mutex mutex_;
  ProgressLine line_;
  judge::Phase phase_ = judge::Phase::searching;
};

}  // namespace bokgi::cli
