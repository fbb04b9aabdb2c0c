// `check --watch`. It polls, since WSL and network folders send no word of a change.
#include <map>
#include <thread>

#include "cli/checker.hpp"
#include "cli/console.hpp"
#include "process/terminal.hpp"
#include "process/tool.hpp"

namespace bokgi::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kPause = 100ms;
constexpr int kPausesPerListing = 10;

struct SavedAgain {};

class Watcher {
 public:
  Watcher(const Invocation& invocation, std::vector<Source> sources)
      : invocation_(invocation), sources_(std::move(sources)) {
    // A lone file is checked at once. Of several, the next to be saved is.
    for (const Source& source : sources_) {
      if (sources_.size() > 1) versions_[source.path] = process::identity_of(source.path);
    }
    if (sources_.size() > 1) say_waiting();
  }

  [[noreturn]] void run() {
    for (int pauses = 1;; ++pauses) {
      for (const Source& source : sources_) {
        if (is_newly_saved(source.path)) check(source);
      }
      std::this_thread::sleep_for(kPause);
      if (pauses % kPausesPerListing == 0 && names_a_folder(invocation_)) add_new_sources();
    }
  }

 private:
  // An editor may empty the file, or move it away, before it writes.
  bool is_newly_saved(const std::string& path) {
    const std::string version = process::identity_of(path);
    if (version == versions_[path]) return false;
    std::this_thread::sleep_for(kPause / 2);
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (version != process::identity_of(path)) return false;
    const bool is_first = std::exchange(versions_[path], version).empty();
    return !error && (size > 0 || (is_first && sources_.size() == 1));
  }

  void check(const Source& source) {
    if (process::shows_colour(process::Stream::output)) print("\x1b[H\x1b[2J");
    Rerun& rerun = reruns_[source.path];
    rerun.after_each_run = [&source, version = versions_[source.path]] {
      if (process::identity_of(source.path) != version) throw SavedAgain();
    };
    try {
      check_alone(invocation_, source, rerun);
      say_waiting();
    } catch (const SavedAgain&) {
      // The next look finds the new version.
    }
  }

  void add_new_sources() {
    for (Source& source : find_sources(invocation_)) {
      if (!versions_.contains(source.path)) sources_.push_back(std::move(source));
    }
  }

  void say_waiting() const {
    tell(Text{"waiting for a save; Ctrl-C ends it", "파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C"},
         invocation_.language());
  }

  const Invocation& invocation_;
  std::vector<Source> sources_;
  std::map<std::string, std::string> versions_;
  std::map<std::string, Rerun> reruns_;
};

}  // namespace

void check_on_saves(const Invocation& invocation, std::vector<Source> sources) {
  Watcher(invocation, std::move(sources)).run();
}

}  // namespace bokgi::cli
