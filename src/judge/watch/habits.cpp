#include "judge/watch/habits.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace bokgi::judge {
namespace {

// About as many stops as one round takes, and some to spare.
std::size_t reach_of(const WatchedRun& run, const std::vector<Milestone>& milestones) {
  return 2 * run.stops.size() / std::max<std::int64_t>(1, milestones.back().round) + 8;
}

const Sighting* find_match(const WatchedRun& run, const Cells& cells, const Sighting* last, std::size_t reach,
                           const std::function<bool(const Sighting&)>& counts) {
  for (const Sighting& sighting : run.sightings) {
    if (last != nullptr && sighting.stop > last->stop + reach) break;
    if ((last == nullptr || sighting.stop >= last->stop) && sighting.cells == cells && counts(sighting))
      return &sighting;
  }
  return nullptr;
}

const Sighting* held_at(const WatchedRun& run, std::size_t stop, std::size_t lens) {
  const auto held = std::find_if(run.sightings.rbegin(), run.sightings.rend(), [&](const Sighting& sighting) {
    return sighting.lens == lens && sighting.stop <= stop;
  });
  return held == run.sightings.rend() ? nullptr : &*held;
}

// Unlike a count of cells, this tells a board that is a little off everywhere from one that has moved on.
double remoteness(const Cells& a, const Cells& b) {
  auto total = static_cast<double>(std::max(a.size(), b.size()) - std::min(a.size(), b.size()));
  for (std::size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
    const auto gap = static_cast<double>(std::abs(a[at] - b[at]));
    if (gap > 0) total += 0.2 + gap / static_cast<double>(std::abs(a[at]) + std::abs(b[at]));
  }
  return total;
}

bool writes_again(const Stop& first, const Stop& second, const std::vector<source::Line>& outline) {
  return std::any_of(second.ran.begin(), second.ran.end(), [&](int line) {
    return !outline.at(line).is_loop && std::count(first.ran.begin(), first.ran.end(), line) != 0;
  });
}

}  // namespace

std::vector<Match> match_freely(const WatchedRun& run, const std::vector<Milestone>& milestones) {
  std::vector<Match> matches;
  const std::size_t reach = reach_of(run, milestones);
  for (std::size_t at = 0; at < milestones.size(); ++at) {
    const std::int64_t last_round = matches.empty() ? 0 : milestones[matches.back().milestone].round;
    const bool follows_on = matches.empty() ? at == 0 : matches.back().milestone + 1 == at;
    if (!follows_on && milestones[at].round > last_round + 1) break;
    // After a gap, a match must not be one by chance.
    const auto is_same = [&](const Milestone& other) { return other.cells == milestones[at].cells; };
    if (!follows_on &&
        (!is_telling(milestones[at].cells) ||
         std::any_of(milestones.begin(), milestones.begin() + static_cast<std::ptrdiff_t>(at), is_same)))
      continue;
    if (const Sighting* found =
            find_match(run, milestones[at].cells, matches.empty() ? nullptr : matches.back().sighting, reach,
                       [](const Sighting&) { return true; }))
      matches.push_back({at, found});
  }
  return matches;
}

Habits::Habits(const Problem& problem, const Recordings& recordings, const std::vector<source::Line>& outline,
               MistakeSet mistakes)
    : problem_(problem), outline_(outline), mistakes_(mistakes) {
  for (const WatchedRun& run : recordings.runs()) {
    const std::vector<Milestone>& milestones = run.milestones(problem, mistakes);
    std::size_t next = 0;
    for (const Match& match : match_freely(run, milestones)) {
      if (next < match.milestone && is_half_built(run, *match.sighting)) break;
      for (; next < match.milestone; ++next) ++steps_[key_of(milestones[next])].passed_over;
      ++steps_[key_of(milestones[next++])].matched;
    }
  }
  for (const WatchedRun& run : recordings.runs()) {
    const Parting parting = follow(run);
    std::size_t from = 0;
    for (const Match& match : parting.matches) {
      const std::size_t to = match.sighting->stop;
      const int line = run.stops[to].line;
      int hit = 0;
      for (std::size_t at = from + 1; at <= to; ++at) hit += run.stops[at].line == line ? 1 : 0;
      Step& step = steps_[key_of(parting.milestones[match.milestone])];
      if (hit > 0 && is_telling(match.sighting->cells)) {
        step.ends.insert({line, hit, match.sighting->lens});
        step.lines.insert(run.stops[to].ran.begin(), run.stops[to].ran.end());
        step.most_stops = std::max(step.most_stops, to - from);
      }
      from = to;
    }
  }
}

bool Habits::is_hidden(const Milestone& milestone) const {
  const auto step = steps_.find(key_of(milestone));
  return step != steps_.end() && 2 * step->second.passed_over > step->second.matched;
}

std::vector<Habits::Place> Habits::ends_of(const Milestone& milestone, const WatchedRun& run,
                                           std::size_t from) const {
  std::vector<Place> places;
  const auto step = steps_.find(key_of(milestone));
  if (step == steps_.end()) return places;
  std::map<int, int> hits;
  for (std::size_t at = from + 1; at < run.stops.size() && at <= from + 3 * step->second.most_stops + 16;
       ++at) {
    const int line = run.stops[at].line;
    const int hit = ++hits[line];
    for (const End& end : step->second.ends) {
      const Sighting* held = end.line == line && end.hit == hit ? held_at(run, at, end.lens) : nullptr;
      if (held != nullptr) places.push_back({at, held});
    }
  }
  return places;
}

// A step may seem to end early on an input where its last loops change nothing. So of its ends, the one that
// comes nearest is taken, and then the last that still shows the same.
std::optional<Habits::Place> Habits::nearest_end(const Milestone& milestone, const WatchedRun& run,
                                                 std::size_t from) const {
  std::optional<Place> nearest;
  for (const Place& place : ends_of(milestone, run, from)) {
    if (place.seen->cells == milestone.cells && is_half_built(run, *place.seen)) continue;
    if (!nearest || place.seen == nearest->seen ||
        remoteness(place.seen->cells, milestone.cells) < remoteness(nearest->seen->cells, milestone.cells)) {
      nearest = place;
    }
  }
  return nearest;
}

// For a step that is right on no input.
void Habits::guess_end(Parting& parting) const {
  const WatchedRun& run = *parting.run;
  const Cells& wanted = parting.milestones[parting.missing].cells;
  const Cells& before = parting.matches.back().sighting->cells;
  parting.to = std::min(run.stops.size() - 1, parting.from + reach_of(run, parting.milestones) / 2);
  const auto is_between = [&](const Sighting& sighting) {
    return sighting.stop > parting.from && sighting.stop <= parting.to;
  };
  for (const Sighting& sighting : run.sightings) {
    const bool is_candidate = is_between(sighting) && sighting.cells != before && sighting.cells != wanted &&
                              sighting.cells.size() == wanted.size() &&
                              (is_telling(sighting.cells) || !is_telling(wanted));
    if (is_candidate && (parting.seen == nullptr ||
                         remoteness(sighting.cells, wanted) < remoteness(parting.seen->cells, wanted)))
      parting.seen = &sighting;
  }
  if (parting.seen == nullptr) return;

  // The nearest board is often half built, so its loop gets to finish. So does a further loop, if it works on
  // cells that the step should change and has not yet.
  const auto does_what_is_left = [&](const Cells& next) {
    int balance = 0;
    for (std::size_t at = 0;
         at < wanted.size() && next.size() == wanted.size() && before.size() == wanted.size(); ++at) {
      const std::int64_t now = parting.seen->cells[at];
      if (next[at] != now) balance += now == before[at] && now != wanted[at] ? 1 : -1;
    }
    return balance > 0;
  };
  for (const Sighting& next : run.sightings) {
    if (next.lens != parting.seen->lens || next.stop <= parting.seen->stop) continue;
    const bool is_same_loop = writes_again(run.stops[parting.seen->stop], run.stops[next.stop], outline_);
    if (!is_between(next) || next.cells.size() != wanted.size() ||
        (!is_same_loop && !does_what_is_left(next.cells)))
      break;
    parting.seen = &next;
  }
  parting.to = parting.seen->stop;
}

bool Habits::is_other_steps_work(const Parting& parting) const {
  const std::vector<int>& ran = parting.run->stops[parting.seen->stop].ran;
  const auto writes_in = [&](const Step& step) {
    return std::any_of(ran.begin(), ran.end(), [&](int line) {
      return !outline_.at(line).writes.empty() && step.lines.contains(line);
    });
  };
  bool is_others = false;
  for (const auto& [key, step] : steps_) {
    if (writes_in(step) && key.first == parting.milestones[parting.missing].step) return false;
    is_others |= writes_in(step);
  }
  return is_others;
}

// A loop that does too much passes through the right board: the same line then goes on to change a cell more.
bool Habits::is_half_built(const WatchedRun& run, const Sighting& sighting) const {
  const Sighting* const end = run.sightings.data() + run.sightings.size();
  const Sighting* next =
      std::find_if(&sighting, end, [&](const Sighting& each) { return each.stop > sighting.stop; });
  if (next == end || next->lens != sighting.lens || next->cells.size() != sighting.cells.size()) return false;
  int changed = 0;
  for (std::size_t at = 0; at < next->cells.size(); ++at)
    changed += next->cells[at] != sighting.cells[at] ? 1 : 0;
  return changed == 1 && writes_again(run.stops[sighting.stop], run.stops[next->stop], outline_);
}

Parting Habits::follow(const WatchedRun& run) const {
  Parting parting{.run = &run, .milestones = run.milestones(problem_, mistakes_), .to = run.stops.size() - 1};
  const std::vector<Milestone>& milestones = parting.milestones;
  std::vector<Match>& matches = parting.matches;
  for (; parting.missing < milestones.size(); ++parting.missing) {
    if (is_hidden(milestones[parting.missing])) continue;
    const Milestone& next = milestones[parting.missing];
    const bool may_go_on = parting.missing == 0 || (parting.missing + 1 < milestones.size() &&
                                                    milestones[parting.missing + 1].step == next.step);
    const Sighting* found = find_match(
        run, next.cells, matches.empty() ? nullptr : matches.back().sighting, reach_of(run, milestones),
        [&](const Sighting& sighting) { return may_go_on || !is_half_built(run, sighting); });
    if (found == nullptr) break;
    matches.push_back({parting.missing, found});
    parting.from = found->stop;
  }
  if (parting.missing == milestones.size()) return parting;

  const Milestone& missing = milestones[parting.missing];
  const auto step = steps_.find(key_of(missing));
  const bool has_ends = step != steps_.end() && !step->second.ends.empty();
  const bool crashes = run.original.run.ending == Run::Ending::crashed;
  parting.kind = parting.missing == 0 ? Parting::Kind::start : Parting::Kind::step;
  if (const std::optional<Place> end = nearest_end(missing, run, parting.from);
      end && run.stops[end->stop].line > 0) {
    parting.to = end->stop;
    parting.seen = end->seen;
    parting.end_is_learnt = true;
  } else if (parting.missing > 0 &&
             (crashes || (has_ends && parting.to - parting.from <= reach_of(run, milestones) / 2))) {
    parting.kind = Parting::Kind::unfinished;
  } else if (!matches.empty()) {
    guess_end(parting);
  }

  parting.takes_other_step = parting.seen != nullptr && is_other_steps_work(parting);

  // The step before may have seemed to end early too.
  if (matches.size() < 2) return parting;
  const Milestone& last = milestones[matches.back().milestone];
  for (const Place& place : ends_of(last, run, matches[matches.size() - 2].sighting->stop)) {
    if (place.stop > parting.from && place.stop < parting.to && place.seen == matches.back().sighting)
      parting.from = place.stop;
  }
  return parting;
}

std::vector<Match> Habits::follow_on(const Parting& parting) const {
  std::vector<Match> boards;
  if (parting.seen == nullptr) return boards;
  boards.push_back({parting.missing, parting.seen});
  std::size_t from = parting.to;
  for (std::size_t at = parting.missing + 1; parting.end_is_learnt && at < parting.milestones.size(); ++at) {
    const Milestone& milestone = parting.milestones[at];
    if (is_hidden(milestone)) continue;
    // Once the boards differ, the program need not take the same optional steps.
    const std::optional<Place> end = nearest_end(milestone, *parting.run, from);
    if (!end || problem_.info().find_step(milestone.step)->occurs != StepInfo::Occurs::always) break;
    boards.push_back({at, end->seen});
    from = end->stop;
  }
  return boards;
}

}  // namespace bokgi::judge
