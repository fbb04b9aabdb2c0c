#pragma once

#include "runner/crash.hpp"
#include "runner/refusals.hpp"
#include "runner/stream_use.hpp"

namespace bokgi::runner {

/// What a solution's text tells, wherever it runs.
class SourceSolution : public Solution {
 public:
  explicit SourceSolution(Source source)
      : source_(std::move(source)), code_{source_.syntax, source_.text, source_.language == "c"} {}

  std::optional<Remark> explain_crash(const Run& run, const RunLimits& limits) const override {
    return runner::explain_crash(run, source_, limits);
  }
  std::optional<Remark> find_file_use(std::string_view name, bool writes) const override {
    return runner::find_file_use(source_, name, writes);
  }
  std::vector<Remark> refusals(bool exam, bool /*thorough*/) const override {
    return refusals_in(source_, exam);
  }
  std::vector<int> printing_lines() const override { return runner::printing_lines(source_); }
  const source::Code* code() const override { return source_.syntax == Syntax::unknown ? nullptr : &code_; }

 protected:
  const Source source_;

 private:
  const source::Code code_;
};

}  // namespace bokgi::runner
