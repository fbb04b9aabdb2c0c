// What the options of `check` come to for one problem, and the three ways in which it is used.
#pragma once

#include <functional>
#include <optional>

#include "cli/saved_inputs.hpp"
#include "cli/sources.hpp"
#include "judge/check.hpp"
#include "report/story.hpp"

namespace bokgi::cli {

class Checker {
 public:
  /// Reads the saved inputs. With `is_one_of_many` problems, those of --inputs are in a subfolder.
  Checker(const Invocation& invocation, const Problem& problem, bool is_one_of_many = false);

  /// With all the workers that --jobs allows.
  judge::CheckRequest request() const { return request_; }
  /// Safe from several threads. Throws Failure when the source cannot be judged.
  judge::Finding check(const std::string& source, const judge::CheckRequest& request) const;
  /// Also saves the failing inputs. One thread at a time.
  report::Telling telling(const std::string& source, const judge::Finding& finding) const;

 private:
  report::Leads save_failing_inputs(const std::string& source, const judge::Fault& fault) const;

  const Invocation& invocation_;
  const Problem& problem_;
  SavedInputs saved_;
  judge::CheckRequest request_;
};

std::size_t jobs_of(const Invocation& invocation);

/// Adds a check to the user's history, if it counts.
void note_in_history(const Invocation& invocation, const report::Telling& telling, bool is_alone);

/// What one check hands on to the next check of the same file.
struct Rerun {
  std::optional<judge::Test> failing;
  std::function<void()> after_each_run;  ///< May throw, to give the check up.
};

// Each is defined in the file of its name, and returns the exit code.
int check_alone(const Invocation& invocation, const Source& source, Rerun& rerun);
int check_group(const Invocation& invocation, const std::vector<Source>& sources);
[[noreturn]] void check_on_saves(const Invocation& invocation, std::vector<Source> sources);

}  // namespace bokgi::cli
