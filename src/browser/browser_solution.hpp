// A pasted source, built and run by the worker that this module lives in.
#pragma once

#include <map>

#include "browser/clang_build.hpp"
#include "runner/source_solution.hpp"

namespace bokgi::browser {

/// Throws Failure for a text that lost characters before it was pasted.
runner::Source pasted_source(const std::string& name, std::string code);

/// What a program shares with those that are rewritten from it.
struct Session {
  double seconds_used = 0;
  double time_limit = 0;
  Dialect dialect;
  // Some loops in Python's own C cannot be interrupted. The page then ends the worker, and asks again with
  // these.
  std::optional<std::string> hangs_on;
  bool has_labs = true;
};

class BrowserSolution final : public runner::SourceSolution {
 public:
  /// Throws Failure if only this toolchain may be at fault for refusing it.
  BrowserSolution(runner::Source source, std::shared_ptr<Session> session, bool is_original = true);

  judge::Traits traits() const override;
  std::unique_ptr<judge::Runner> new_runner() const override;
  std::optional<judge::Remark> compile_error() const override { return compile_error_; }
  std::unique_ptr<Program> rewritten(const std::string& text, judge::Purpose purpose) const override;
  std::vector<int> lines_that_do_not_compile() const override;
  double seconds_used() const override { return session_->seconds_used; }

  judge::Run run(std::string_view input, judge::RunLimits limits, judge::Start start,
                 judge::Staging staging) const;

 private:
  const Built& built(bool is_checked) const;
  std::string stored_name() const;

  std::shared_ptr<Session> session_;
  bool is_original_;
  mutable std::map<bool, Built> builds_;
  std::optional<judge::Remark> compile_error_;
};

}  // namespace bokgi::browser
