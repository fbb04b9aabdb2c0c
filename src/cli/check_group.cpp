// Several sources, side by side. One that cannot be judged, say for want of its compiler, does not stop the
// others.
#include <map>
#include <mutex>

#include "cli/checker.hpp"
#include "cli/console.hpp"
#include "cli/output_path.hpp"
#include "core/parallel.hpp"
#include "core/unicode.hpp"
#include "process/folders.hpp"
#include "report/group.hpp"
#include "report/views.hpp"

namespace bokgi::cli {
namespace {

struct Checked {
  std::optional<judge::Finding> finding;
  Message error;
};

class GroupCheck {
 public:
  GroupCheck(const Invocation& invocation, const std::vector<Source>& sources)
      : invocation_(invocation), sources_(sources), language_(invocation.language()), progress_(language_) {
    // Several reports scroll anyway, so none is cut to fit.
    screen_.rows.reset();
    std::set<const Problem*> problems;
    for (const Source& source : sources) {
      if (source.problem == nullptr) continue;
      problems.insert(source.problem);
      ++judgeable_;
    }
    // Before any check saves an input, so that no result depends on the order.
    for (const Problem* problem : problems)
      checkers_.try_emplace(problem, invocation, *problem, problems.size() > 1);
  }

  int run() {
    share_out(sources_.size(), jobs_of(invocation_), [&](std::size_t at, std::size_t /*worker*/) {
      Checked checked = check(sources_[at]);
      const std::lock_guard lock(mutex_);
      done_ += sources_[at].problem != nullptr ? 1 : 0;
      waiting_.emplace(at, std::move(checked));
      while (waiting_.contains(rows_.size())) take(waiting_.extract(rows_.size()).mapped());
      return true;
    });
    progress_.wipe();
    if (!invocation_.has("--json")) print(report::group_table(rows_, language_, screen_));
    if (invocation_.has("--report")) {
      process::write_file(invocation_.value("--report"), report::group_page(rows_, language_));
      tell_page_written(invocation_.value("--report"), language_);
    }
    return code_;
  }

 private:
  Checked check(const Source& source) {
    if (source.problem == nullptr) return {{}, unclear_problem(source.path)};
    const Checker& checker = checkers_.at(source.problem);
    judge::CheckRequest request = checker.request();
    request.workers = std::max<std::size_t>(1, request.workers / judgeable_);
    request.report = [&](judge::Phase phase, std::int64_t /*runs*/) {
      const std::lock_guard lock(mutex_);
      if (progress_.due())
        progress_.show(say({"{}/{} done; {}: {}", "{}/{} 완료, {}: {}"}, done_, judgeable_,
                           report::kPhaseNames[static_cast<int>(phase)], source.path));
    };
    try {
      return {checker.check(source.path, request)};
    } catch (const Failure& failure) {
      return {{}, failure.message()};
    }
  }

  // In the order of the sources.
  void take(const Checked& checked) {
    const Source& source = sources_[rows_.size()];
    const bool is_json = invocation_.has("--json");
    // A folder may hold hundreds, so it gets the table alone.
    const bool tells_each = !names_a_folder(invocation_);
    progress_.wipe();
    if (!checked.finding) {
      code_ = kCannotRun;
      if (is_json) print(report::json_error(source.problem, source.path, checked.error, language_));
      if (tells_each) tell(say({"{}: {}", "{}: {}"}, printable(source.path), checked.error), language_);
      rows_.push_back({.source = source.path, .problem = source.problem, .note = checked.error});
      return;
    }
    const report::Telling telling = checkers_.at(source.problem).telling(source.path, *checked.finding);
    if (checked.finding->failed()) code_ = std::max<int>(code_, kCheckFailed);
    if (is_json) {
      print(json_report(telling, language_));
    } else if (tells_each) {
      print(terminal_report(telling, tell_story(telling), language_, screen_) + '\n');
    }
    note_in_history(invocation_, telling, false);
    rows_.push_back(report::row_of(telling));
    if (invocation_.has("--report")) rows_.back().replay = page_report_data(telling, language_);
  }

  const Invocation& invocation_;
  const std::vector<Source>& sources_;
  Language language_;
  render::Screen screen_ = output_screen();
  std::map<const Problem*, Checker> checkers_;
  std::size_t judgeable_ = 0;

  std::mutex mutex_;
  ProgressLine progress_;
  std::map<std::size_t, Checked> waiting_;
  std::vector<report::Row> rows_;
  std::size_t done_ = 0;
  int code_ = kSuccess;
};

}  // namespace

int check_group(const Invocation& invocation, const std::vector<Source>& sources) {
  return GroupCheck(invocation, sources).run();
}

}  // namespace bokgi::cli
