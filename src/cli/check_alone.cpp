// One source: its report goes out piece by piece, as soon as each is known.
#include <mutex>

#include "cli/checker.hpp"
#include "cli/console.hpp"
#include "cli/output_path.hpp"
#include "core/input_errors.hpp"
#include "core/unicode.hpp"
#include "process/folders.hpp"
#include "render/page.hpp"
#include "report/views.hpp"

namespace bokgi::cli {
namespace {

class Progress {
 public:
  Progress(const Invocation& invocation, std::string source)
      : language_(invocation.language()),
        line_(language_),
        source_(std::move(source)),
        has_news_(!invocation.has("--json")) {}

  /// From any worker.
  void show(judge::Phase phase, std::int64_t runs) {
    const std::lock_guard lock(mutex_);
    if (phase == judge::Phase::searching_on && std::exchange(has_news_, false)) {
      line_.wipe();
      tell(Text{"the quick inputs pass; now trying rarer and larger ones",
                "기본 입력은 모두 통과했습니다. 드문 입력과 큰 입력을 마저 확인합니다"},
           language_);
    }
    // A new phase may begin with a long silent step, such as compiling.
    if (!line_.due() && !(std::exchange(phase_, phase) != phase && line_.enabled())) return;
    line_.show(say({"{}, {} runs: {}", "{}({}회 실행): {}"}, report::kPhaseNames[static_cast<int>(phase)],
                   with_commas(runs), source_));
  }
  void wipe() { line_.wipe(); }

 private:
  std::mutex mutex_;
  Language language_;
  ProgressLine line_;
  std::string source_;
  bool has_news_;
  judge::Phase phase_ = judge::Phase::searching;
};

render::Screen less_rows(render::Screen screen, std::size_t count) {
  if (screen.rows) *screen.rows -= std::min(*screen.rows, count);
  return screen;
}

int refuse(const Invocation& invocation, const Source& source, const Message& error) {
  if (invocation.has("--json"))
    print(report::json_error(source.problem, source.path, error, invocation.language()));
  tell(source.problem != nullptr ? error : say({"{}: {}", "{}: {}"}, printable(source.path), error),
       invocation.language());
  return kCannotRun;
}

}  // namespace

int check_alone(const Invocation& invocation, const Source& source, Rerun& rerun) {
  if (source.problem == nullptr) return refuse(invocation, source, unclear_problem(source.path));
  const Language language = invocation.language();
  const bool is_json = invocation.has("--json");
  if (!invocation.has("PROBLEM") && !is_json)
    tell(say({"checking it as {}: {}", "채점할 문제: {1} ({0})"}, source.problem->info().slug,
             source.problem->info().title),
         language);

  const Checker checker(invocation, *source.problem);
  // --watch adds a line of its own.
  const render::Screen screen = less_rows(output_screen(), invocation.has("--watch") ? 1 : 0);
  Progress progress(invocation, source.path);
  bool is_told = false;
  judge::CheckRequest request = checker.request();
  request.plan.last_failing = rerun.failing;
  request.report = [&](judge::Phase phase, std::int64_t runs) {
    if (rerun.after_each_run) rerun.after_each_run();
    progress.show(phase, runs);
  };
  request.before_mending = [&](const judge::Finding& finding) {
    if (is_json) return true;
    constexpr std::size_t kRowsOfEdit = 2;
    const report::Telling telling = checker.telling(source.path, finding);
    progress.wipe();
    print(terminal_report(telling, tell_story(telling), language, less_rows(screen, kRowsOfEdit)));
    if (finding.fault) rerun.failing = finding.fault->trial.test;
    return is_told = true;
  };
  std::optional<judge::Finding> finding;
  try {
    finding = checker.check(source.path, request);
  } catch (const Failure& failure) {
    progress.wipe();
    return refuse(invocation, source, failure.message());
  }
  progress.wipe();

  const report::Telling telling = checker.telling(source.path, *finding);
  if (finding->fault) rerun.failing = finding->fault->trial.test;
  print(is_json ? json_report(telling, language)
                : terminal_report(telling, is_told ? tell_mend_alone(telling) : tell_story(telling), language,
                                  screen));
  note_in_history(invocation, telling, true);
  if (invocation.has("--report")) {
    process::write_file(invocation.value("--report"), render::page_with(page_report_data(telling, language)));
    tell_page_written(invocation.value("--report"), language);
  }
  return finding->failed() ? kCheckFailed : kSuccess;
}

}  // namespace bokgi::cli
