#include "judge/program/builder.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "process/cache.hpp"
#include "process/wire.hpp"

namespace bokgi::judge {
namespace {

using process::Contents;
using process::File;
using process::Outcome;

constexpr double kCompileSeconds = 60;
constexpr std::int64_t kCompileBytes = 2048 * process::kMegabyte;
constexpr std::size_t kMostFiles = 400;  // Each takes a descriptor while a sandbox starts.

constexpr Text kToolFailed = {
    "The compiler could not do its work, which is no fault of the solution. Check that it is installed "
    "completely. If it lives outside /usr and you trust the source, try --unconfined.\n{}",
    "컴파일러가 제대로 실행되지 않았습니다. 풀이의 문제는 아닙니다. 컴파일러가 온전히 설치되어 있는지 "
    "확인하세요. /usr 밖에 설치되어 있고 믿을 수 있는 코드라면 --unconfined를 붙여 보세요.\n{}"};
constexpr Text kTooManyFiles = {
    "The build left more than {} files. Make --build remove those that are not needed to run the program.",
    "빌드 결과 파일이 {}개를 넘습니다. 실행에 필요 없는 파일은 --build 명령에서 지워 주세요."};

bool mentions(const Outcome& outcome, std::string_view text) {
  return outcome.errors.find(text) != std::string::npos;
}

bool points_at_source(const Outcome& outcome, const Recipe& recipe) {
  return outcome.exceeded == process::Limit::none && outcome.exit_code == 1 &&
         mentions(outcome, in_box(recipe.files[0].name));
}

bool is_fault_of_tool(const Outcome& outcome, const Recipe& recipe) {
  constexpr int kCannotExecute = 126;
  if (outcome.exceeded != process::Limit::none || points_at_source(outcome, recipe)) return false;
  return outcome.signal != 0 || outcome.exit_code >= kCannotExecute || mentions(outcome, "cannot find -l") ||
         mentions(outcome, "cannot execute") || mentions(outcome, in_box("driver.c")) ||
         mentions(outcome, "Fatal Python error") || mentions(outcome, "initialization of VM");
}

// The outcome of the command that succeeded, or else of the first.
Outcome run_commands(const Recipe& recipe, bool confined) {
  process::Sandbox sandbox(
      std::make_shared<Contents>(Contents{recipe.files, recipe.installations, confined}));
  std::optional<Outcome> first;
  for (const Words& command : recipe.commands) {
    Outcome outcome = sandbox.run({.command = command,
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

Outcome cached_or_run(const Recipe& recipe, bool confined) {
  // The number is the version of the stored form, Outcome's fields.
  const std::string key =
      process::wire::encode(1, confined, recipe.identity, recipe.commands, recipe.environment, recipe.files);
  if (const auto stored = recipe.cacheable ? process::cache::load(key) : std::nullopt) {
    return process::wire::decode<Outcome>(*stored);
  }
  Outcome outcome = run_commands(recipe, confined);
  // Any other failure might be cured by installing something, or by a quieter machine.
  const bool is_lasting =
      outcome.succeeded() || (points_at_source(outcome, recipe) && !mentions(outcome, "No such file"));
  if (recipe.cacheable && is_lasting) process::cache::store(key, process::wire::encode(outcome));
  return outcome;
}

}  // namespace

Build follow(const Recipe& recipe, bool confined) {
  Outcome outcome = recipe.commands.empty() ? Outcome() : cached_or_run(recipe, confined);
  if (!outcome.succeeded()) {
    const std::string log = outcome.errors + outcome.output.substr(0, 1 << 16);
    if (is_fault_of_tool(outcome, recipe)) throw Failure(say(kToolFailed, printable(log.substr(0, 2000))));
    return {nullptr, log, outcome.exceeded};
  }
  if (outcome.files.size() > kMostFiles) throw Failure(say(kTooManyFiles, kMostFiles));
  auto contents =
      std::make_shared<Contents>(Contents{std::move(outcome.files), recipe.installations, confined});
  for (const File& file : recipe.files) {
    const auto replaces_it = [&](const File& built) { return built.name == file.name; };
    if (std::none_of(contents->files.begin(), contents->files.end(), replaces_it))
      contents->files.push_back(file);
  }
  return {contents};
}

}  // namespace bokgi::judge
