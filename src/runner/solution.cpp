#include "runner/solution.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "core/unicode.hpp"
#include "process/input_file.hpp"
#include "runner/builder.hpp"
#include "runner/crash_causes.hpp"
#include "runner/diagnostics.hpp"
#include "runner/source_solution.hpp"
#include "runner/stray_writes.hpp"
#include "runner/toolchain.hpp"

namespace bokgi::runner {
namespace {

using process::kMegabyte;
using process::Limit;

std::unique_ptr<Toolchain> toolchain_for(const Source& source, const Submission& submission) {
  if (source.syntax == Syntax::c) return native_toolchain(source);
  if (source.syntax == Syntax::python) return python_toolchain(source);
  if (source.syntax == Syntax::java) return java_toolchain(source);
  return command_toolchain(source, submission);
}

constexpr Text kCannotStartCommand = {
    "The --run command cannot start. Check its spelling and that it is installed. If it needs your home folder "
    "and you trust the source, try --unconfined.\n{}",
    "--run에 지정한 명령을 실행할 수 없습니다. 철자와 설치 여부를 확인하세요. 홈 폴더가 필요한 명령이고 믿을 수 "
    "있는 코드라면 --unconfined를 붙여 보세요.\n{}"};
constexpr Text kCannotShareMemory = {
    "This program cannot be judged in the sandbox on this system, which refused its use of multiprocessing. If "
    "you trust the source, add --unconfined.",
    "이 환경의 샌드박스에서는 multiprocessing을 쓸 수 없어서 채점하지 못했습니다. 믿을 수 있는 코드라면 "
    "--unconfined를 붙이세요."};

constexpr Text kNeedsNewerJava = {
    "Warning: this does not compile as Java 11, the original judge's default. Choose a newer Java there, or do without it.",
    "경고: 원래 채점 사이트의 기본값인 Java 11에서는 컴파일되지 않습니다. 더 높은 버전으로 제출하거나 코드를 고치세요."};
constexpr Text kTooLarge = {"{} is too large to be a source file. Name the file that holds your solution.",
                            "{}: 소스 파일이라기에는 너무 큽니다. 풀이가 들어 있는 파일을 지정하세요."};

std::string read_whole(const std::filesystem::path& path) {
  constexpr std::size_t kLargest = 64 << 20;
  process::InputFile file(path);
  std::string text;
  char block[1 << 14];
  while (const std::size_t count = file.read(block, sizeof block)) {
    text.append(block, count);
    if (text.size() > kLargest) throw Failure(say(kTooLarge, excerpt(path.filename().string(), 255)));
  }
  return text;
}

process::Job job_within(RunLimits limits, judge::Staging staging) {
  // The checks cost time, memory and stack, and none of that is the program's fault.
  const bool checked = staging.checks != Checks::none;
  if (checked) limits = {limits.cpu_seconds * 4 + 1, limits.memory_bytes * 2 + 256 * kMegabyte};
  // A little under the memory limit, so that endless recursion ends as a stack overflow.
  const std::int64_t deep_stack = std::clamp(limits.memory_bytes / 32 * 31, kMegabyte, 512 * kMegabyte);
  return {.cpu_seconds = limits.cpu_seconds,
          .idle_seconds = std::min(limits.cpu_seconds + 0.1, 2.0),
          .memory_bytes = limits.memory_bytes,
          .stack_bytes = limits.stack_bytes != 0 ? limits.stack_bytes : deep_stack,
          .fixed_addresses = checked,  // Reports quote addresses.
          .lends_streams = staging.lends_streams};
}

Run::Ending ending_of(const process::JobResult& outcome) {
  using enum Run::Ending;
  if (outcome.succeeded()) return finished;
  if (outcome.exceeded == Limit::cpu || outcome.exceeded == Limit::idle) return time_limit;
  if (outcome.exceeded == Limit::output) return output_limit;
  return outcome.exceeded == Limit::memory || names_lack_of_memory(outcome.errors) ? memory_limit : crashed;
}

class BuiltSolution final : public SourceSolution {
 public:
  using Microseconds = std::shared_ptr<std::atomic<std::int64_t>>;

  BuiltSolution(const Submission& submission, Source source, Microseconds used, bool is_original = false)
      : SourceSolution(std::move(source)),
        submission_(submission),
        toolchain_(toolchain_for(source_, submission)),
        microseconds_used_(std::move(used)),
        is_original_(is_original) {
    const Recipe recipe = toolchain_->recipe(Checks::none);
    stored_name_ = recipe.files[0].name;
    plain_ = follow(recipe, submission_.confined);
    if (!plain_.contents)
      compile_error_ = plain_.exceeded != Limit::none
                           ? Remark{kCompilerExhausted}
                           : explain_compile_error(plain_.log, source_, stored_name_);
  }

  judge::Traits traits() const override {
    judge::Traits traits = toolchain_->traits();
    traits.language = source_.language;
    return traits;
  }
  std::unique_ptr<judge::Runner> new_runner() const override {
    if (compile_error_) throw Failure(compile_error_->message);
    return std::make_unique<SandboxRunner>(*this);
  }
  std::optional<Remark> compile_error() const override { return compile_error_; }
  void expect_checks() const override {
    if (traits().can_sanitize) checked_build(Checks::undefined_behaviour);
    if (source_.syntax == Syntax::java && is_original_) checked_build(Checks::old_release);
  }
  std::vector<Remark> refusals(bool exam, bool thorough) const override {
    std::vector<Remark> found = SourceSolution::refusals(exam, thorough);
    if (exam || !thorough || source_.syntax != Syntax::java) return found;
    const Build& build = checked_build(Checks::old_release).get();
    if (Remark error = explain_compile_error(build.log, source_, stored_name_);
        !build.contents && error.line > 0)
      found.push_back({kNeedsNewerJava, error.line, std::move(error.detail)});
    return found;
  }
  std::optional<Remark> find_stray_write(const Run& run) const override {
    return runner::find_stray_write(run, source_);
  }
  std::unique_ptr<Program> rewritten(const std::string& text, judge::Purpose purpose) const override {
    Source changed = with_text(source_, text);
    changed.is_lab = purpose == judge::Purpose::lab;
    try {
      return std::make_unique<BuiltSolution>(submission_, std::move(changed), microseconds_used_);
    } catch (const Failure&) {
      return nullptr;  // The verdict stands without it.
    }
  }
  std::vector<int> lines_that_do_not_compile() const override {
    return lines_named(with_own_name(plain_.log, stored_name_, source_.name), source_.name);
  }
  double seconds_used() const override { return 1e-6 * static_cast<double>(*microseconds_used_); }

 private:
  class SandboxRunner final : public judge::Runner {
   public:
    explicit SandboxRunner(const BuiltSolution& solution) : solution_(solution) {}

    Run run(std::string_view input, const RunLimits& limits, Start start, judge::Staging staging) override {
      const Build& build = solution_.build_with(staging.checks);
      process::Job job = job_within(limits, staging);
      // Watching forbids new privileges, which an unconfined command may need, as a snap does.
      job.watches_files = solution_.submission_.confined || solution_.source_.syntax != Syntax::unknown;
      job.input = input;
      job.returns_files = !staging.orders.empty();
      if (job.returns_files) job.files = {{".orders", std::string(staging.orders)}};
      job.environment = build.environment;
      solution_.toolchain_->prepare(job, start);
      return solution_.run_of(sandboxes_.try_emplace(&build, build.contents).first->second.run(job));
    }

   private:
    const BuiltSolution& solution_;
    std::map<const Build*, process::Sandbox> sandboxes_;
  };

  // Begins it in the background, unless that has been done.
  const std::shared_future<Build>& checked_build(Checks checks) const {
    const std::lock_guard lock(mutex_);
    std::shared_future<Build>& build = checked_[checks];
    if (build.valid()) return build;
    return build = std::async(std::launch::async | std::launch::deferred, [this, checks] {
             try {
               return follow(toolchain_->recipe(checks), submission_.confined);
             } catch (const Failure&) {
               return Build();
             }
           });
  }

  // The plain build stands in for one that cannot be made, as when the sanitizers' libraries are not
  // installed.
  const Build& build_with(Checks checks) const {
    if (checks == Checks::none) return plain_;
    const Build& build = checked_build(checks).get();
    return build.contents ? build : plain_;
  }

  Run run_of(process::JobResult result) const {
    *microseconds_used_ += static_cast<std::int64_t>(1e6 * (result.cpu_seconds + result.idle_seconds));
    const bool could_not_start = result.exit_code == 126 || result.exit_code == 127;
    if (source_.syntax == Syntax::unknown && could_not_start && result.errors.starts_with("sh: "))
      throw Failure(say(kCannotStartCommand, first_lines(result.errors, 3)));
    if (submission_.confined && !result.succeeded() && names_refusal_of_multiprocessing(result.errors))
      throw Failure(kCannotShareMemory);
    const auto notes = std::find_if(result.files.begin(), result.files.end(),
                                    [](const process::File& file) { return file.name == ".notes"; });
    return {.ending = ending_of(result),
            .exit_code = result.exit_code,
            .signal = result.signal,
            .output = std::move(result.output),
            .errors = with_own_name(result.errors, stored_name_, source_.name),
            .probes = std::move(result.probes),
            .notes = notes == result.files.end() ? "" : std::move(notes->bytes),
            .read_input = result.read_input,
            .wanted_file = std::move(result.wanted_file),
            .written_file = std::move(result.written_file),
            .output_is_from_file = result.output_is_from_file,
            .cpu_seconds = result.cpu_seconds,
            .peak_bytes = result.peak_bytes,
            .warm = result.warm,
            .blocked = result.exceeded == Limit::idle,
            .too_many_processes = result.exceeded == Limit::tasks};
  }

  const Submission submission_;
  const std::unique_ptr<const Toolchain> toolchain_;
  const Microseconds microseconds_used_;
  const bool is_original_;
  std::string stored_name_;
  Build plain_;
  std::optional<Remark> compile_error_;
  mutable std::mutex mutex_;
  mutable std::map<Checks, std::shared_future<Build>>
      checked_;  // Last, since it waits for builds that use the rest.
};

}  // namespace

std::unique_ptr<Solution> build(const Submission& submission) {
  return std::make_unique<BuiltSolution>(submission, source_of(submission, read_whole(submission.source)),
                                         std::make_shared<std::atomic<std::int64_t>>(), true);
}

}  // namespace bokgi::runner
