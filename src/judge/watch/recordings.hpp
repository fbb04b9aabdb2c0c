// What the program's variables held while it ran, and which of them are its board.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "judge/examiner.hpp"
#include "judge/watch/view.hpp"

namespace bokgi::judge {

/// A search with more is not followed through one choice.
inline constexpr std::size_t kFewChoices = 35;
/// With more, its variables are not watched.
inline constexpr std::size_t kMostChoices = 1'500;

/// A frame of the rules' run that changes the state numbers.
struct Milestone {
  std::int64_t round = 0;
  std::string_view step;
  int repeat =
      0;  ///< Earlier frames of this step in the round, for a step that comes a fixed number of times.
  std::size_t frame = 0;  ///< Among all the run's frames.
  Cells cells;
};

std::vector<Milestone> milestones_of(const Problem& problem, const Case& input, MistakeSet mistakes);

/// Whether a variable is unlikely to hold these numbers by chance.
bool is_telling(const Cells& cells);

/// `board`, of `self.board`.
inline std::string last_name(const std::string& name) {
  return name.substr(name.rfind('.') + 1);
}

/// A variable, read through a view.
struct Lens {
  std::string id;
  std::string name;
  View view;
};

/// A pause of the program, just before a line.
struct Stop {
  struct Change {
    std::string id;
    std::string name;
    Value value;
  };
  int line = 0;          ///< 0 at the end.
  std::vector<int> ran;  ///< The lines since the stop before.
  std::vector<Change> changes;
};

/// A lens has just come to show these cells.
struct Sighting {
  std::size_t stop = 0;
  std::size_t lens = 0;
  Cells cells;
};

struct WatchedRun {
  Trial original;  ///< Of the unchanged program, with which the watched one agreed.
  BoardShape shape;
  std::vector<Stop> stops;
  bool is_endless = false;
  std::vector<Sighting> sightings;  ///< In order.
  Boards reachable;                 ///< In a search: the boards of all its choices.

  const Case& input() const { return original.test.only(); }
  const std::vector<Milestone>& milestones(const Problem& problem, MistakeSet mistakes) const;

  mutable std::map<MistakeSet, std::vector<Milestone>> known_milestones;
};

/// Runs that note only which lines ran, in their one stop. Those that end otherwise than the original are
/// dropped.
std::vector<WatchedRun> coverage_of(Examiner& lab, const std::vector<Trial>& originals);

class Recordings {
 public:
  /// `lab` runs the program's watching lab. `samples` show which lines run too often to stop at.
  Recordings(Examiner& lab, int lines, const std::vector<Trial>& samples);

  /// Watches the inputs of these trials, dropping each run that ends otherwise than the original did.
  void add(const std::vector<Trial>& originals);
  /// Finds the lenses that show frames of a run with these mistakes, on more than one input.
  void find_lenses(MistakeSet mistakes);

  const std::deque<WatchedRun>& runs() const { return runs_; }
  const std::vector<Lens>& lenses() const { return lenses_; }

 private:
  Examiner& lab_;
  std::vector<int> stop_lines_;
  std::deque<WatchedRun> runs_;
  std::vector<Lens> lenses_;
};

}  // namespace bokgi::judge
