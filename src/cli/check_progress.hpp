#pragma once

#include <mutex>
#include <string>

#include "cli/console.hpp"
#include "core/input_errors.hpp"
#include "judge/examiner.hpp"

namespace bokgi::cli {

/// The progress line of `check`, for any number of workers.
class CheckProgress {
 public:
  explicit CheckProgress(Language language) : line_(language) {}

  judge::PhaseReport for_source(const std::string& source) {
    return [this, source](judge::Phase phase, std::int64_t runs) {
      constexpr Text kDoing[] = {{"compiling", "컴파일하는 중"},
                                 {"searching", "반례를 찾는 중"},
                                 {"shrinking", "입력을 줄이는 중"},
                                 {"diagnosing", "실수를 진단하는 중"},
                                 {"checking memory use", "메모리 오류를 검사하는 중"},
                                 {"watching variables", "변수를 지켜보는 중"},
                                 {"trying small edits", "조금씩 고쳐 보는 중"}};
      const std::lock_guard lock(mutex_);
      // A new phase may begin with a long silent step, such as compiling.
      if (!line_.due() && !(std::exchange(phase_, phase) != phase && line_.enabled())) return;
      line_.show(say({"{}, {} runs: {}", "{}, {}회 실행: {}"}, kDoing[static_cast<int>(phase)],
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
