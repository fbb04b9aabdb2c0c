#include "runner/builder.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "process/cache.hpp"
#include "process/wire.hpp"

namespace bokgi::runner {
namespace {

using process::Contents;
using process::File;
using process::JobResult;

constexpr double kCompileSeconds = 60;
constexpr std::int64_t kCompileBytes = 2048 * process::kMegabyte;
constexpr std::size_t kMostFiles = 400;  // Each takes a descriptor while a sandbox starts.

constexpr Text kToolFailed = {
    "The build failed without pointing at the source. Check that the compiler is fully installed, and any "
    "--build command. If it needs your home folder and you trust the source, try --unconfined.\n{}",
    "빌드에 실패했지만 소스 코드의 오류는 아닌 것 같습니다. 컴파일러가 제대로 설치되어 있는지, --build 명령이 "
    "맞는지 확인하세요. 홈 폴더가 필요한 컴파일러이고 믿을 수 있는 코드라면 --unconfined를 붙여 보세요.\n{}"};
constexpr Text kTooManyFiles = {
    "The build left more than {} files. Make --build remove those that are not needed to run the program.",
    "빌드 결과 파일이 {}개를 넘습니다. 실행에 필요 없는 파일은 --build 명령에서 지워 주세요."};

bool mentions(const JobResult& outcome, std::string_view text) {
  return outcome.errors.find(text) != std::string::npos || outcome.output.find(text) != std::string::npos;
}

bool points_at_source(const JobResult& outcome, const Recipe& recipe) {
  return outcome.exceeded == process::Limit::none && outcome.exit_code == 1 &&
         mentions(outcome, in_box(recipe.files[0].name));
}

// A compiler that objects to the source names it. Only the linker does not.
bool is_fault_of_tool(const JobResult& outcome, const Recipe& recipe) {
  if (outcome.exceeded != process::Limit::none || mentions(outcome, recipe.files[0].name)) return false;
  for (const char* words : {"undefined reference", "multiple definition", "relocation", "SyntaxError"}) {
    if (mentions(outcome, words)) return false;
  }
  return true;
}

// The outcome of the command that succeeded, or else of the first.
JobResult run_commands(const Recipe& recipe, bool confined) {
  process::Sandbox sandbox(
      std::make_shared<Contents>(Contents{recipe.files, recipe.installations, confined}));
  std::optional<JobResult> first;
  for (const Words& command : recipe.commands) {
    JobResult outcome = sandbox.run({.command = command,
                                     .environment = recipe.environment,
                                     .cpu_seconds = kCompileSeconds,
                                     .idle_seconds = kCompileSeconds / 4,
                                     .memory_bytes = kCompileBytes,
                                     .stack_bytes = 64 * process::kMegabyte,
                                     .returns_files = true});
    if (outcome.succeeded()) return outcome;
    if (!first) first = std::move(outcome);
    if (!points_at_source(*first, recipe)) break;
  }
  first->files.clear();
  return std::move(*first);
}

JobResult cached_or_run(const Recipe& recipe, bool confined) {
  // The empty JobResult stands for the stored form, so that a change to its fields causes a miss.
  const std::string key = process::wire::encode(JobResult(), confined, recipe.identity, recipe.commands,
                                                recipe.environment, recipe.files);
  if (const auto stored = recipe.cacheable ? process::cache::load(key) : std::nullopt) {
    return process::wire::decode<JobResult>(*stored);
  }
  JobResult outcome = run_commands(recipe, confined);
  // Any other failure might be cured by installing something, or by a quieter machine.
  const bool is_lasting =
      outcome.succeeded() || (points_at_source(outcome, recipe) && !mentions(outcome, "No such file"));
  if (recipe.cacheable && is_lasting) process::cache::store(key, process::wire::encode(outcome));
  return outcome;
}

}  // namespace

Build follow(const Recipe& recipe, bool confined) {
  JobResult outcome = recipe.commands.empty() ? JobResult() : cached_or_run(recipe, confined);
  if (!outcome.succeeded()) {
    const std::string log = outcome.errors + outcome.output.substr(0, 1 << 16);
    if (is_fault_of_tool(outcome, recipe)) throw Failure(say(kToolFailed, printable(log.substr(0, 2000))));
    return {nullptr, {}, log, outcome.exceeded};
  }
  if (outcome.files.size() > kMostFiles) throw Failure(say(kTooManyFiles, kMostFiles));
  auto contents =
      std::make_shared<Contents>(Contents{std::move(outcome.files), recipe.installations, confined});
  for (const File& file : recipe.files) {
    const auto replaces_it = [&](const File& built) { return built.name == file.name; };
    if (std::none_of(contents->files.begin(), contents->files.end(), replaces_it))
      contents->files.push_back(file);
  }
  return {contents, recipe.environment};
}

}  // namespace bokgi::runner
