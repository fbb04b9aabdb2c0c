#include "judge/watch/recordings.hpp"

#include <charconv>
#include <map>
#include <numeric>
#include <set>

#include "core/alignment.hpp"
#include "core/parallel.hpp"
#include "judge/inputs.hpp"
#include "source/lab.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kMostLenses = 48;

std::vector<CasePtr> choices_of(const Case& input) {
  return input.choices(kFewChoices).value_or(std::vector<CasePtr>());
}

// The lines between steps run a few times for each frame, and those inside a step far more often.
int stops_per_line(const Case& input) {
  // A search may try each choice in all its orders.
  constexpr int kOrders = 7;
  const std::optional<std::vector<CasePtr>> choices = input.choices(kFewChoices);
  if (!choices) return kMostChoices;
  if (!choices->empty()) return kOrders * static_cast<int>(choices->size()) + 4;
  int frames = 0;
  input.replay(0, [&](const Moment&) { return ++frames > 0; });
  return 2 * frames + 4;
}

std::vector<Stop> parse_notes(std::string_view notes) {
  std::vector<Stop> stops;
  while (!notes.empty()) {
    std::string_view line = notes.substr(0, notes.find('\n'));
    notes.remove_prefix(std::min(notes.size(), line.size() + 1));
    if (line.starts_with('@')) {
      const Value numbers = parse_value(line);
      Stop& stop = stops.emplace_back(Stop{static_cast<int>(numbers[0].number)});
      for (std::size_t at = 1; at < numbers.items.size(); ++at)
        stop.ran.push_back(static_cast<int>(numbers[at].number));
    } else if (line.starts_with('=') && !stops.empty()) {
      const auto take_word = [&] {
        const std::string_view word = line.substr(0, line.find(' '));
        line.remove_prefix(std::min(line.size(), word.size() + 1));
        return std::string(word);
      };
      stops.back().changes.push_back({take_word(), take_word(), parse_value(line)});
    }
  }
  return stops;
}

// Debug output may differ, since objects are given a way to print themselves.
bool agrees(const Trial& watched, const Trial& original, bool is_endless) {
  if (is_endless || original.ran_away()) return is_endless && original.ran_away();
  if (original.is_noisy() && watched.is_noisy())
    return numbers_in(watched.run.output).empty() == numbers_in(original.run.output).empty() &&
           watched.verdict == original.verdict;
  return same_behaviour(watched, original);
}

std::vector<WatchedRun> watch(Examiner& lab, const std::vector<Trial>& originals,
                              const std::vector<int>& lines, bool variables) {
  const auto attempt = [&](std::uint64_t at, std::size_t worker) {
    Test test = originals[at].test;
    constexpr int kRoomToFinish = 30;
    const std::int64_t statements = statements_for(test) * (originals[at].ran_away() ? 1 : kRoomToFinish);
    test.orders = source::orders_to_watch(statements, lines.empty() ? 1 : stops_per_line(test.only()), lines,
                                          variables);
    return lab.look_for(test, lab.limits().cpu_seconds, worker);
  };
  std::vector<Trial> trials;
  Budget budget(std::ssize(originals));
  lab.first(budget, attempt, {}, [&](const Trial& trial) { trials.push_back(trial); });

  std::vector<WatchedRun> runs(trials.size());
  share_out(runs.size(), lab.workers(), [&](std::size_t at, std::size_t /*worker*/) {
    std::vector<Stop> stops = parse_notes(trials[at].run.notes);
    const bool is_endless = !stops.empty() && stops.back().line < 0;
    if (agrees(trials[at], originals[at], is_endless))
      runs[at] = {originals[at], shape_of(originals[at].test.only()), std::move(stops), is_endless};
    return true;
  });
  std::erase_if(runs, [](const WatchedRun& run) { return run.stops.empty(); });
  return runs;
}

// Programs try a search's choices in any order, and may leave out those that cannot win. So the run is
// followed through one that it begins and gets wrong, or else through the best.
void settle_on_choice(const Problem& problem, WatchedRun& run) {
  const std::vector<CasePtr> choices = choices_of(run.input());
  if (choices.empty()) return;
  const auto is_seen = [&](const Milestone& milestone) {
    return std::any_of(run.sightings.begin(), run.sightings.end(),
                       [&](const Sighting& each) { return each.cells == milestone.cells; });
  };
  const auto botched = std::find_if(choices.begin(), choices.end(), [&](const CasePtr& choice) {
    const std::vector<Milestone> milestones = milestones_of(problem, *choice, 0);
    return milestones.size() > 1 && is_seen(milestones[1]) && !is_seen(milestones.back());
  });
  run.original.test.cases = {botched != choices.end() ? *botched : choices.front()};
  run.known_milestones.clear();
}

}  // namespace

std::vector<Milestone> milestones_of(const Problem& problem, const Case& input, MistakeSet mistakes) {
  constexpr std::size_t kMostFrames = 2'000;
  std::vector<Milestone> milestones;
  std::map<std::pair<std::int64_t, std::string_view>, int> seen;
  std::size_t frame = 0;
  input.replay(mistakes, [&](const Moment& moment) {
    const auto step = problem.info().find_step(moment.step);
    const bool is_fixed = step != problem.info().steps.end() && step->occurs == StepInfo::Occurs::always;
    const int repeat = is_fixed ? seen[{moment.round, moment.step}]++ : 0;
    Cells cells = moment.state().numbers.values;
    if (step != problem.info().steps.end() && step->occurs == StepInfo::Occurs::in_waves &&
        milestones.back().step == moment.step)
      milestones.pop_back();
    if (milestones.empty() || milestones.back().cells != cells)
      milestones.push_back({moment.round, moment.step, repeat, frame, std::move(cells)});
    return ++frame < kMostFrames;
  });
  return milestones;
}

const std::vector<Milestone>& WatchedRun::milestones(const Problem& problem, MistakeSet mistakes) const {
  const auto [known, is_new] = known_milestones.try_emplace(mistakes);
  if (is_new) known->second = milestones_of(problem, input(), mistakes);
  return known->second;
}

bool is_telling(const Cells& cells) {
  return std::count_if(cells.begin(), cells.end(), [](std::int64_t cell) { return cell > 0; }) >= 3;
}

std::vector<WatchedRun> coverage_of(Examiner& lab, const std::vector<Trial>& originals) {
  return watch(lab, originals, {}, false);
}

Recordings::Recordings(Examiner& lab, int lines, const std::vector<Trial>& samples)
    : lab_(lab), stop_lines_(lines) {
  std::iota(stop_lines_.begin(), stop_lines_.end(), 1);
  std::map<int, int> too_often;
  for (const WatchedRun& run : watch(lab_, samples, stop_lines_, false)) {
    if (run.is_endless) continue;
    std::map<int, int> hits;
    for (const Stop& stop : run.stops) ++hits[stop.line];
    const int most = stops_per_line(run.input());
    for (const auto& [line, count] : hits) too_often[line] += count == most ? 1 : -1;
  }
  std::erase_if(stop_lines_, [&](int line) { return too_often.contains(line) && too_often[line] >= 0; });
}

void Recordings::add(const std::vector<Trial>& originals) {
  std::vector<Trial> fresh;
  for (const Trial& trial : originals) {
    const auto is_it = [&](const WatchedRun& run) { return run.original.input == trial.input; };
    if (std::none_of(runs_.begin(), runs_.end(), is_it)) fresh.push_back(trial);
  }
  for (WatchedRun& run : watch(lab_, fresh, stop_lines_, true)) {
    run.reachable = run.input().boards(kMostChoices);
    runs_.push_back(std::move(run));
  }
}

void Recordings::find_lenses(MistakeSet mistakes) {
  using Key = std::tuple<std::string, std::string, View>;
  std::vector<std::map<Key, std::set<Cells>>> shown(runs_.size());
  share_out(runs_.size(), lab_.workers(), [&](std::size_t at, std::size_t /*worker*/) {
    const WatchedRun& run = runs_[at];
    Boards frames;
    std::copy_if(run.reachable.begin(), run.reachable.end(), std::inserter(frames, frames.end()), is_telling);
    for (const Milestone& milestone : run.milestones(lab_.problem(), mistakes)) {
      if (is_telling(milestone.cells)) frames.insert(milestone.cells);
    }
    for (const Stop& stop : run.stops) {
      for (const Stop::Change& change : stop.changes) {
        for (const View& view : views_for(change.value.depth(), run.shape)) {
          View lenient = view;
          lenient.ignores_fixtures = !run.shape.fixed.empty();
          const Cells cells = lenient.read(change.value, run.shape);
          if (!frames.contains(cells)) continue;
          shown[at][{change.id, change.name, lenient}].insert(cells);
          if (view.read(change.value, run.shape) == cells)
            shown[at][{change.id, change.name, view}].insert(cells);
        }
      }
    }
    return true;
  });

  std::map<Key, std::pair<std::size_t, std::size_t>> scores;  // Frames, and inputs.
  for (const auto& of_run : shown) {
    for (const auto& [key, frames] : of_run) {
      scores[key].first += frames.size();
      ++scores[key].second;
    }
  }
  std::vector<std::pair<std::size_t, Key>> ranked;
  for (const auto& [key, score] : scores) {
    // A program that overwrites a fixture and goes wrong in the very next step needed it there.
    const bool heeds_fixtures = !std::get<View>(key).ignores_fixtures;
    if (score.second >= std::min<std::size_t>(2, runs_.size()))
      ranked.emplace_back(score.first + (heeds_fixtures ? 3 * score.second / 2 : 0), key);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  lenses_.clear();
  for (const auto& entry : ranked) {
    const Lens lens = {std::get<0>(entry.second), std::get<1>(entry.second), std::get<2>(entry.second)};
    // Only a board whose cells move about is kept in one variable in more than one way.
    const auto is_better = [&](const Lens& other) {
      return other.id == lens.id && other.view.layer == lens.view.layer &&
             other.view.field == lens.view.field;
    };
    if (lenses_.size() < kMostLenses &&
        (runs_.front().shape.is_ragged || std::none_of(lenses_.begin(), lenses_.end(), is_better)))
      lenses_.push_back(lens);
  }

  for (WatchedRun& run : runs_) {
    run.sightings.clear();
    std::vector<Cells> latest(lenses_.size());
    for (std::size_t stop = 0; stop < run.stops.size(); ++stop) {
      for (std::size_t lens = 0; lens < lenses_.size(); ++lens) {
        for (const Stop::Change& change : run.stops[stop].changes) {
          if (change.id != lenses_[lens].id) continue;
          Cells cells = lenses_[lens].view.read(change.value, run.shape);
          if (cells != latest[lens]) run.sightings.push_back({stop, lens, latest[lens] = std::move(cells)});
        }
      }
    }
    settle_on_choice(lab_.problem(), run);
  }
}

}  // namespace bokgi::judge
