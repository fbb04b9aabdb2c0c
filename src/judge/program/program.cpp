#include "judge/program/program.hpp"

#include <algorithm>
#include <mutex>

#include "judge/program/builder.hpp"
#include "judge/program/crash.hpp"
#include "judge/program/crash_causes.hpp"
#include "judge/program/diagnostics.hpp"
#include "judge/program/stream_use.hpp"
#include "judge/program/toolchain.hpp"

namespace bokgi::judge {
namespace {

using process::kMegabyte;
using process::Limit;

std::unique_ptr<Toolchain> toolchain_for(const Source& source, const Submission& submission) {
  if (source.syntax == Syntax::c) return native_toolchain(source);
  if (source.syntax == Syntax::python) return python_toolchain(source);
  if (source.syntax == Syntax::java) return java_toolchain(source);
  return command_toolchain(source, submission);
}

// All that a program and its runners share. A runner may outlive its Program.
class Solution {
 public:
  explicit Solution(const Submission& given)
      : submission(given),
        source(read_source(given)),
        toolchain(toolchain_for(source, given)),
        recipe(toolchain->recipe()),
        build(follow(recipe, given.confined)) {}

  /// Null when there is no such build, as when the sanitizers' libraries are not installed.
  std::shared_ptr<const process::Contents> sanitized_contents() const {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(tried_sanitizers_, true) && source.syntax == Syntax::c) {
      try {
        sanitized_ = follow(toolchain->sanitized_recipe(), submission.confined).contents;
      } catch (const Failure&) {
        // The checks are an extra: the verdict stands without them.
      }
    }
    return sanitized_;
  }

  const std::string& stored_name() const { return recipe.files[0].name; }

  const Submission submission;
  const Source source;
  const std::unique_ptr<const Toolchain> toolchain;
  const Recipe recipe;
  const Build build;

 private:
  mutable std::mutex mutex_;
  mutable bool tried_sanitizers_ = false;
  mutable std::shared_ptr<const process::Contents> sanitized_;
};

process::Job job_within(RunLimits limits, Start start, bool exam) {
  // The checks cost time, memory and stack, and none of that is the program's fault.
  if (start == Start::sanitized) {
    limits = {limits.cpu_seconds * 4 + 1, limits.memory_bytes * 2 + 256 * kMegabyte};
  }
  // A little under the memory limit, so that endless recursion ends as a stack overflow.
  const std::int64_t deep_stack = std::clamp(limits.memory_bytes / 32 * 31, kMegabyte, 512 * kMegabyte);
  return {.cpu_seconds = limits.cpu_seconds,
          .idle_seconds = std::min(limits.cpu_seconds + 0.1, 2.0),
          .memory_bytes = limits.memory_bytes,
          .stack_bytes = exam && start != Start::sanitized ? kMegabyte : deep_stack};
}

Run::Ending ending_of(const process::Outcome& outcome) {
  using enum Run::Ending;
  if (outcome.succeeded()) return finished;
  if (outcome.exceeded == Limit::cpu || outcome.exceeded == Limit::idle) return time_limit;
  if (outcome.exceeded == Limit::output) return output_limit;
  return outcome.exceeded == Limit::memory || names_lack_of_memory(outcome.errors) ? memory_limit : crashed;
}

class SandboxRunner final : public Runner {
 public:
  explicit SandboxRunner(std::shared_ptr<const Solution> solution)
      : solution_(std::move(solution)), sandbox_(solution_->build.contents) {}

  Run run(std::string_view input, const RunLimits& limits, Start start) override {
    if (start == Start::sanitized && !open_sanitized_sandbox()) start = Start::cold;
    process::Job job = job_within(limits, start, solution_->submission.exam);
    job.input = input;
    job.environment = solution_->recipe.environment;
    solution_->toolchain->prepare(job, start);
    process::Outcome outcome = (start == Start::sanitized ? *sanitized_sandbox_ : sandbox_).run(job);
    check_command_exists(outcome);
    return {.ending = ending_of(outcome),
            .exit_code = outcome.exit_code,
            .signal = outcome.signal,
            .output = std::move(outcome.output),
            .errors = with_own_name(outcome.errors, solution_->stored_name(), solution_->source.name),
            .probes = std::move(outcome.probes),
            .probes_cut = outcome.probes_cut,
            .cpu_seconds = outcome.cpu_seconds,
            .wall_seconds = outcome.wall_seconds,
            .peak_bytes = outcome.peak_bytes,
            .warm = outcome.warm,
            .blocked = outcome.exceeded == Limit::idle,
            .too_many_processes = outcome.exceeded == Limit::tasks};
  }

 private:
  bool open_sanitized_sandbox() {
    if (!sanitized_sandbox_) {
      if (auto contents = solution_->sanitized_contents()) sanitized_sandbox_.emplace(std::move(contents));
    }
    return sanitized_sandbox_.has_value();
  }

  void check_command_exists(const process::Outcome& outcome) const {
    const bool could_not_start = outcome.exit_code == 126 || outcome.exit_code == 127;
    if (solution_->source.syntax != Syntax::unknown || !could_not_start ||
        !outcome.errors.starts_with("sh: ")) {
      return;
    }
    throw Failure(
        say({"The --run command cannot start. Check its spelling and that it is installed. If it "
             "needs your home folder and you trust the source, try --unconfined.\n{}",
             "--run에 지정한 명령을 실행할 수 없습니다. 철자와 설치 여부를 확인하세요. 홈 폴더가 필요한 "
             "명령이고 믿을 수 있는 코드라면 --unconfined를 붙여 보세요.\n{}"},
            first_lines(outcome.errors, 3)));
  }

  std::shared_ptr<const Solution> solution_;
  process::Sandbox sandbox_;
  std::optional<process::Sandbox> sanitized_sandbox_;
};

class BuiltProgram final : public Program {
 public:
  explicit BuiltProgram(const Submission& submission) : solution_(std::make_shared<Solution>(submission)) {
    if (!solution_->build.contents) {
      compile_error_ = explain_compile_error(solution_->build, source(), solution_->stored_name());
    }
  }

  std::string_view language() const override { return source().language; }
  std::optional<Remark> compile_error() const override { return compile_error_; }
  RunLimits allowance(const RunLimits& base) const override { return solution_->toolchain->allowance(base); }
  bool can_sanitize() const override { return source().syntax == Syntax::c; }
  void build_sanitized() const override { solution_->sanitized_contents(); }
  std::optional<Remark> find_redirection() const override { return judge::find_redirection(source()); }
  std::vector<int> printing_lines() const override { return judge::printing_lines(source()); }

  std::unique_ptr<Runner> new_runner() const override {
    if (compile_error_) throw Failure(compile_error_->message);
    return std::make_unique<SandboxRunner>(solution_);
  }

  std::optional<Remark> explain_crash(const Run& run) const override {
    return judge::explain_crash(run, source(), solution_->submission.exam);
  }

 private:
  const Source& source() const { return solution_->source; }

  std::shared_ptr<const Solution> solution_;
  std::optional<Remark> compile_error_;
};

}  // namespace

std::unique_ptr<Program> build(const Submission& submission) {
  return std::make_unique<BuiltProgram>(submission);
}

}  // namespace bokgi::judge
