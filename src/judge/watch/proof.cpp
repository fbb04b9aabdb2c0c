#include "judge/watch/proof.hpp"

#include <set>

#include "core/catalogue.hpp"
#include "judge/watch/habits.hpp"

namespace bokgi::judge {
namespace {

constexpr int kLeastSupport = 5;
constexpr int kMostMistakes = 3;
constexpr std::size_t kExtraInputs = 10;

// How many frames two lists begin with in common.
std::size_t common_frames(const std::vector<Milestone>& one, const std::vector<Milestone>& other) {
  const auto same = [](const Milestone& a, const Milestone& b) { return a.cells == b.cells; };
  return std::mismatch(one.begin(), one.end(), other.begin(), other.end(), same).first - one.begin();
}

// The round of the first frame that one list has and the other lacks; 0 if there is none.
std::int64_t first_own_round(const std::vector<Milestone>& own, const std::vector<Milestone>& other) {
  const std::size_t first = common_frames(own, other);
  return first == own.size() ? 0 : own[first].round;
}

// Whether the program reached a frame that only this list has.
bool follows(const WatchedRun& run, const std::vector<Milestone>& own, const std::vector<Milestone>& other) {
  const std::vector<Match> matches = match_freely(run, own);
  return std::any_of(matches.begin(), matches.end(), [&](const Match& match) {
    const Cells& cells = own[match.milestone].cells;
    return is_telling(cells) && std::none_of(other.begin(), other.end(),
                                             [&](const Milestone& each) { return each.cells == cells; });
  });
}

// Runs that side with the first set and not the second, and the other way round. A board that is half built
// can look like a mistake's, so a run that passes through both counts against the first.
struct Tally {
  int support = 0;
  int against = 0;
};

Tally tally(const Problem& problem, const Recordings& recordings, MistakeSet set, MistakeSet other) {
  Tally total;
  for (const WatchedRun& run : recordings.runs()) {
    const std::vector<Milestone>& ours = run.milestones(problem, set);
    const std::vector<Milestone>& theirs = run.milestones(problem, other);
    if (follows(run, theirs, ours)) {
      ++total.against;
    } else if (common_frames(ours, theirs) < theirs.size() && follows(run, ours, theirs) &&
               match_freely(run, ours).back().milestone > common_frames(ours, theirs)) {
      // It went on from the mistaken board, which was thus no passing state. To go on past the right
      // run's end proves nothing, since any fault in the stop test does that.
      ++total.support;
    }
  }
  return total;
}

// A mistake that skips a step at times looks just like a step that never works, unless it is seen to work.
bool skips_a_step_that_never_works(const Problem& problem, const Recordings& recordings, MistakeSet set,
                                   MistakeSet other) {
  std::set<std::string_view> skipped;
  std::set<std::string_view> due;
  std::set<std::string_view> done;
  for (const WatchedRun& run : recordings.runs()) {
    const std::vector<Milestone>& ours = run.milestones(problem, set);
    const std::vector<Milestone>& theirs = run.milestones(problem, other);
    const std::size_t first = common_frames(ours, theirs);
    if (first < theirs.size() && (first == ours.size() || ours[first].step != theirs[first].step))
      skipped.insert(theirs[first].step);
    for (const Milestone& milestone : ours) due.insert(milestone.step);
    for (const Match& match : match_freely(run, ours)) done.insert(ours[match.milestone].step);
  }
  return std::any_of(skipped.begin(), skipped.end(),
                     [&](std::string_view step) { return due.contains(step) && !done.contains(step); });
}

// A second fault hides a mistake's effect on the answer only by chance, and so seldom.
bool is_often_right_despite(const Pool& pool, MistakeSet set) {
  constexpr std::size_t kByChance = 10;
  const std::vector<Trial> telling = pool.pick(SIZE_MAX, [&](const Trial& trial) {
    return tells_apart(trial.test.only().replay(set), trial.test.only().replay(0));
  });
  const auto right = static_cast<std::size_t>(std::count_if(
      telling.begin(), telling.end(), [&](const Trial& trial) { return !pool.departs(trial, 0); }));
  return right > 1 && kByChance * right > telling.size();
}

std::vector<MistakeSet> candidates(const Problem& problem, const Recordings& recordings, MistakeSet known,
                                   int least) {
  std::vector<std::pair<int, MistakeSet>> ranked;
  for (std::size_t index = 0; index < problem.mistakes().size(); ++index) {
    if ((excluded_by(problem, known) & only(index)) != 0) continue;
    const Tally votes = tally(problem, recordings, known | only(index), known);
    if (votes.against == 0 && votes.support >= least)
      ranked.emplace_back(-votes.support, known | only(index));
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<MistakeSet> sets;
  sets.reserve(ranked.size());
  for (const auto& entry : ranked) sets.push_back(entry.second);
  return sets;
}

}  // namespace

MistakeSet prove_mistakes(const Problem& problem, const Pool& pool, Recordings& recordings) {
  MistakeSet known = 0;
  for (int count = 0; count < kMostMistakes; ++count) {
    std::vector<MistakeSet> sets = candidates(problem, recordings, known, 1);
    if (sets.empty()) break;
    // Inputs on which it shows early, before the other fault can spoil the board.
    for (const std::int64_t latest : {1, 3}) {
      recordings.add(pool.pick(kExtraInputs, [&](const Trial& trial) {
        const Case& input = trial.test.only();
        const std::int64_t round = first_own_round(milestones_of(problem, input, sets.front()),
                                                   milestones_of(problem, input, known));
        return round > (latest == 1 ? 0 : 1) && round <= latest;
      }));
    }
    recordings.find_lenses(sets.front());
    sets = candidates(problem, recordings, known, kLeastSupport);
    const auto is_ruled_out = [&](MistakeSet rival) {
      const Tally votes = tally(problem, recordings, sets.front(), rival);
      return votes.support > 0 &&
             (votes.against == 0 || (excluded_by(problem, rival) & sets.front() & ~known) == 0);
    };
    if (sets.empty() || is_often_right_despite(pool, sets.front()) ||
        !std::all_of(sets.begin() + 1, sets.end(), is_ruled_out) ||
        skips_a_step_that_never_works(problem, recordings, sets.front(), known))
      break;
    known = sets.front();
  }
  return known;
}

}  // namespace bokgi::judge
