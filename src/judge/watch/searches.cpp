#include "judge/watch/searches.hpp"

#include <cstdlib>

#include "judge/watch/suspects.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kInputs = 4;
constexpr std::size_t kFewestBoards = 3;  // For each input.

// A line before which a variable holds a finished board.
struct Rest {
  int line = 0;
  std::size_t lens = 0;
  auto operator<=>(const Rest&) const = default;  // NOLINT(modernize-use-nullptr)
};

// A program may turn the board and always move one way.
bool is_reachable(Cells cells, const WatchedRun& run) {
  const int side = run.shape.rows;
  if (side != run.shape.columns || std::ssize(cells) != std::int64_t{side} * side)
    return run.reachable.contains(cells);
  constexpr int kImages = 8;
  for (int image = 0; image < kImages && !run.reachable.contains(cells); ++image) {
    const Cells old = cells;
    for (int at = 0; at < side * side; ++at)
      cells[at] =
          old[image % 2 == 0 ? at % side * side + at / side : (side - 1 - at / side) * side + at % side];
  }
  return run.reachable.contains(cells);
}

// Visits each stop with the board that each lens shows there, until `visit` returns false.
void for_each_stop(const WatchedRun& run, std::size_t lenses,
                   const std::function<bool(std::size_t stop, const std::vector<const Cells*>&)>& visit) {
  std::vector<const Cells*> boards(lenses);
  auto next = run.sightings.begin();
  for (std::size_t stop = 0; stop < run.stops.size(); ++stop) {
    for (; next != run.sightings.end() && next->stop == stop; ++next) boards[next->lens] = &next->cells;
    if (!visit(stop, boards)) return;
  }
}

// Of the places that see nearly the most right boards, the one that sees fewest others.
std::optional<Rest> find_rest(const Recordings& recordings) {
  struct Tally {
    std::size_t right = 0;
    std::size_t other = 0;
  };
  std::map<Rest, Tally> tallies;
  for (const WatchedRun& run : recordings.runs()) {
    std::map<Rest, std::set<Cells>> seen;
    for_each_stop(run, recordings.lenses().size(), [&](std::size_t stop, const auto& boards) {
      for (std::size_t lens = 0; lens < boards.size(); ++lens) {
        if (boards[lens] != nullptr) seen[{run.stops[stop].line, lens}].insert(*boards[lens]);
      }
      return true;
    });
    for (const auto& [rest, boards] : seen) {
      for (const Cells& cells : boards)
        ++(is_reachable(cells, run) ? tallies[rest].right : tallies[rest].other);
    }
  }
  std::size_t most = kFewestBoards * recordings.runs().size();
  for (const auto& entry : tallies) most = std::max(most, entry.second.right);
  std::erase_if(tallies, [&](const auto& entry) { return 10 * entry.second.right < 9 * most; });
  const auto best = std::min_element(tallies.begin(), tallies.end(), [](const auto& a, const auto& b) {
    return a.second.other < b.second.other;
  });
  return best == tallies.end() ? std::nullopt : std::optional(best->first);
}

// Those that ran since the rest before the first stray board. None if there is no such board.
std::set<int> lines_before_stray(const WatchedRun& run, std::size_t lenses, Rest rest) {
  std::size_t last = 0;
  std::set<int> lines;
  for_each_stop(run, lenses, [&](std::size_t stop, const auto& boards) {
    if (run.stops[stop].line != rest.line || boards[rest.lens] == nullptr) return true;
    if (!is_reachable(*boards[rest.lens], run)) lines = lines_between(run, last, stop);
    last = stop;
    return lines.empty();
  });
  return lines;
}

bool calls_itself(const source::Line& line) {
  return !line.is_header && line.calls.contains(line.function);
}

// A function that calls itself, or else the one that the program rests in, and its calls.
std::set<int> lines_of_search(int rest, const std::vector<source::Line>& outline) {
  std::set<int> lines;
  const auto recursion = std::find_if(outline.begin(), outline.end(), calls_itself);
  const std::string& function = (recursion != outline.end() ? *recursion : outline[rest]).function;
  for (int line = 1; line < std::ssize(outline); ++line) {
    if (outline[line].last != 0 &&
        (outline[line].function == function || outline[line].calls.contains(function)))
      lines.insert(line);
  }
  return lines;
}

}  // namespace

bool find_strays(Examiner& lab, const Pool& pool, const std::vector<source::Line>& outline,
                 Watched& watched) {
  const std::vector<Trial> failing = pool.pick(kInputs, [&](const Trial& trial) {
    return !trial.ran_away() && pool.departs(trial, 0) && !trial.test.only().boards(kMostChoices).empty();
  });
  if (failing.empty()) return false;
  Recordings recordings(lab, static_cast<int>(outline.size()) - 1, {failing.front()});
  recordings.add(failing);
  if (recordings.runs().empty()) return false;
  watched.kind = Watched::Kind::no_board;
  recordings.find_lenses(0);
  const std::optional<Rest> rest = find_rest(recordings);
  if (!rest || rest->line <= 0) return false;

  // A move may be right in some directions, and so a run may get past several before it strays.
  std::set<int> fewest;
  for (const WatchedRun& run : recordings.runs()) {
    std::set<int> lines = lines_before_stray(run, recordings.lenses().size(), *rest);
    if (!lines.empty() && (fewest.empty() || lines.size() < fewest.size())) fewest = std::move(lines);
  }
  watched.kind = fewest.empty() ? Watched::Kind::no_stray : Watched::Kind::stray;
  watched.variable = recordings.lenses()[rest->lens].name;
  watched.lines = with_constants(fewest.empty() ? lines_of_search(rest->line, outline) : fewest, outline);
  return true;
}

void find_missed_choices(Seeks seeks, const Pool& pool, const std::vector<source::Line>& outline,
                         Watched& watched) {
  constexpr std::size_t kFewest = 5;
  if (seeks != Seeks::highest && seeks != Seeks::lowest) return;
  // -1 says that no choice will do.
  const auto merit = [&](const std::string& answer) -> std::int64_t {
    const std::int64_t score = std::atoll(answer.c_str());
    return score == -1 ? INT64_MIN : seeks == Seeks::highest ? score : -score;
  };
  const std::vector<Trial> failing =
      pool.pick(SIZE_MAX, [&](const Trial& trial) { return pool.departs(trial, 0); });
  const auto falls_short = [&](const Trial& trial) {
    const Outcome outcome = pool.outcome(trial);
    return outcome.kind == Outcome::Kind::answer && merit(outcome.answer) < merit(trial.answers.back());
  };
  const bool is_ever_right =
      !pool.pick(1, [&](const Trial& trial) { return !pool.departs(trial, 0); }).empty();
  if (failing.size() < kFewest || !is_ever_right || !std::all_of(failing.begin(), failing.end(), falls_short))
    return;

  std::set<int> lines;
  for (int number = 1; number < std::ssize(outline); ++number) {
    const source::Line& line = outline[number];
    if (line.is_loop || calls_itself(line)) lines.insert(number);
    if (line.jumps || line.is_return) lines.insert(line.reads.empty() ? line.guard : number);
  }
  // With so few, it fills a table and tries no choices.
  constexpr std::size_t kFewestLines = 3;
  if (lines.size() < kFewestLines) return;
  watched.lines = with_constants(lines, outline);
  watched.grounds = Watched::Grounds::falls_short;
  watched.failing.all = static_cast<int>(failing.size());
}

}  // namespace bokgi::judge
