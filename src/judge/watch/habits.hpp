// How the program's run lines up with the rules' steps, learnt from the parts of its runs that are right.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "judge/watch/recordings.hpp"
#include "source/outline.hpp"

namespace bokgi::judge {

/// A milestone that the program reached.
struct Match {
  std::size_t milestone = 0;
  const Sighting* sighting = nullptr;
};

/// Where one run leaves the rules.
struct Parting {
  enum class Kind {
    start,       ///< It never holds the input.
    step,        ///< It holds something else where a step ends.
    unfinished,  ///< It crashes, hangs or ends before a step does.
    after        ///< Every step is right.
  };
  Kind kind = Kind::after;
  const WatchedRun* run = nullptr;
  std::vector<Milestone> milestones;
  std::vector<Match> matches;
  std::size_t missing = 0;  ///< The milestone that it did not reach.
  std::size_t from = 0;     ///< The stops between which the fault showed.
  std::size_t to = 0;
  const Sighting* seen = nullptr;  ///< What it held at `to`.
  bool end_is_learnt = false;      ///< Else `to` is only where it came nearest.
  bool takes_other_step = false;   ///< What changed the board is the code of another step.

  bool passes_hidden_steps() const { return !matches.empty() && matches.back().milestone + 1 != missing; }
};

using StepKey = std::pair<std::string_view, int>;

inline StepKey key_of(const Milestone& milestone) {
  return {milestone.step, milestone.repeat};
}

/// Each milestone in turn is matched with the earliest variable that has just become it, if one does soon.
std::vector<Match> match_freely(const WatchedRun& run, const std::vector<Milestone>& milestones);

class Habits {
 public:
  /// Of a program that is taken to have `mistakes`.
  Habits(const Problem& problem, const Recordings& recordings, const std::vector<source::Line>& outline,
         MistakeSet mistakes);

  Parting follow(const WatchedRun& run) const;
  /// What it held at the ends of the steps after the parting, for as long as those ends can be found.
  std::vector<Match> follow_on(const Parting& parting) const;

 private:
  // A step is over at the n-th stop at this line, counted from the end of the step before.
  struct End {
    int line = 0;
    int hit = 0;
    std::size_t lens = 0;
    auto operator<=>(const End&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  struct Step {
    int matched = 0;
    int passed_over = 0;
    std::set<End> ends;
    std::set<int> lines;  // That put the last touch to it.
    std::size_t most_stops = 0;
  };
  struct Place {
    std::size_t stop = 0;
    const Sighting* seen = nullptr;
  };

  /// The program does it together with the next step, or in a layout that no view reads.
  bool is_hidden(const Milestone& milestone) const;
  bool is_half_built(const WatchedRun& run, const Sighting& sighting) const;
  std::vector<Place> ends_of(const Milestone& milestone, const WatchedRun& run, std::size_t from) const;
  std::optional<Place> nearest_end(const Milestone& milestone, const WatchedRun& run, std::size_t from) const;
  void guess_end(Parting& parting) const;
  bool is_other_steps_work(const Parting& parting) const;

  const Problem& problem_;
  const std::vector<source::Line>& outline_;
  MistakeSet mistakes_;
  std::map<StepKey, Step> steps_;
};

}  // namespace bokgi::judge
