#include "judge/watch/suspects.hpp"

#include <algorithm>

namespace bokgi::judge {
namespace {

using LineSet = std::set<int>;
using Outline = std::vector<source::Line>;

bool touches(const Cells& before, const Cells& after, const Cells& seen, const Cells& wanted, int columns) {
  const auto is_wrong = [&](std::ptrdiff_t cell) {
    return cell >= 0 && cell < std::ssize(wanted) && seen[cell] != wanted[cell];
  };
  for (std::ptrdiff_t cell = 0; cell < std::ssize(after); ++cell) {
    // A loop that is one short leaves the cell beside it alone.
    const bool is_near = is_wrong(cell) || is_wrong(cell - columns) || is_wrong(cell + columns) ||
                         (cell % columns > 0 && is_wrong(cell - 1)) ||
                         ((cell + 1) % columns > 0 && is_wrong(cell + 1));
    if (before[cell] != after[cell] && is_near) return true;
  }
  return false;
}

LineSet lines_between(const WatchedRun& run, std::size_t from, std::size_t to) {
  LineSet lines;
  for (std::size_t at = from + 1; at <= to; ++at)
    lines.insert(run.stops[at].ran.begin(), run.stops[at].ran.end());
  return lines;
}

// Each change of the board is the work of the lines since the change before it.
LineSet lines_near_difference(const Parting& parting, const std::vector<Lens>& lenses) {
  const WatchedRun& run = *parting.run;
  const Lens& lens = lenses[parting.seen->lens];
  LineSet kept;
  const Sighting* before = nullptr;
  std::size_t from = parting.from;
  for (const Sighting& sighting : run.sightings) {
    if (sighting.lens != parting.seen->lens || sighting.stop > parting.to) continue;
    if (sighting.stop > from) {
      bool matters =
          before == nullptr || touches(before->cells, sighting.cells, parting.seen->cells,
                                       parting.milestones[parting.missing].cells, run.shape.columns);
      // What went into another variable may reach any cell later.
      for (std::size_t at = from + 1; at <= sighting.stop; ++at) {
        for (const Stop::Change& change : run.stops[at].changes) {
          const auto is_the_board = [&](const Sighting& other) {
            return other.stop == at && lenses[other.lens].id == change.id && other.cells == sighting.cells;
          };
          matters |=
              change.id != lens.id && std::none_of(run.sightings.begin(), run.sightings.end(), is_the_board);
        }
      }
      if (matters) kept.merge(lines_between(run, from, sighting.stop));
      from = sighting.stop;
    }
    before = &sighting;
  }
  kept.merge(lines_between(run, from, parting.to));
  return kept;
}

// With every step right, what is left is the test that ends the rounds, and the answer.
LineSet lines_after_steps(const Parting& parting) {
  const WatchedRun& run = *parting.run;
  const Sighting& last = *parting.matches.back().sighting;
  std::vector<std::size_t> changes;
  for (const Sighting& sighting : run.sightings) {
    if (sighting.stop > last.stop && sighting.cells != last.cells && is_telling(sighting.cells))
      changes.push_back(sighting.stop);
  }
  if (changes.empty()) return lines_between(run, parting.from, parting.to);
  LineSet lines = lines_between(run, parting.from, changes.front());
  if (!run.is_endless) lines.merge(lines_between(run, changes.back(), parting.to));
  return lines;
}

LineSet all_lines_of(const Parting& parting) {
  if (parting.kind == Parting::Kind::after && !parting.matches.empty()) return lines_after_steps(parting);
  return lines_between(*parting.run, parting.from, parting.to);
}

// The lines that set what the suspects use: constant tables, lines of the step that were left out, and, for a
// fault that never shows at once, whatever a round hands on to the next.
LineSet sources_of(const LineSet& suspects, const LineSet& of_step, const LineSet& elsewhere,
                   const Outline& outline, const std::set<std::string>& boards,
                   const std::set<std::string>& collections, bool is_carried) {
  std::set<std::pair<std::string, std::string>> local;  // A function, and a name that it sets.
  for (const source::Line& line : outline) {
    for (const std::string& name : line.writes) {
      if (!collections.contains(name) || line.is_header) local.emplace(line.function, name);
    }
  }
  std::set<std::string> written;
  for (const int number : suspects)
    written.insert(outline[number].writes.begin(), outline[number].writes.end());

  LineSet sources;
  for (int number = 1; number < std::ssize(outline); ++number) {
    const source::Line& line = outline[number];
    const bool may_matter =
        line.is_table || of_step.contains(number) || (is_carried && elsewhere.contains(number));
    const auto feeds = [&](int suspect) {
      const source::Line& user = outline[suspect];
      return std::any_of(line.writes.begin(), line.writes.end(), [&](const std::string& name) {
        const bool is_handed_on = is_carried && collections.contains(name);
        const bool is_same = user.function == line.function || !local.contains({user.function, name});
        return is_same && !boards.contains(name) &&
               (user.reads.contains(name) || user.writes.contains(name)) &&
               (is_handed_on || !written.contains(name));
      });
    };
    if (!may_matter || line.is_header || std::none_of(suspects.begin(), suspects.end(), feeds)) continue;
    sources.insert(number);
    if (!line.is_table && outline[number - 1].is_branch) sources.insert(number - 1);
  }
  return sources;
}

}  // namespace

Suspects suspect_lines(std::span<const Parting> partings, const Outline& outline,
                       const std::vector<Lens>& lenses) {
  std::map<int, std::size_t> ran;
  std::map<int, std::size_t> near;
  LineSet elsewhere;
  std::set<std::string> boards;
  std::set<std::string> collections;
  bool is_carried = partings.front().kind != Parting::Kind::start;
  for (const Parting& parting : partings) {
    const WatchedRun& run = *parting.run;
    const LineSet all = all_lines_of(parting);
    const bool narrows =
        parting.kind == Parting::Kind::step && parting.seen != nullptr && !run.shape.is_ragged;
    for (const int line : all) ++ran[line];
    for (const int line : narrows ? lines_near_difference(parting, lenses) : all) ++near[line];
    if (!parting.matches.empty()) {
      elsewhere.merge(lines_between(run, parting.matches.front().sighting->stop, parting.to));
      boards.insert(lenses[parting.matches.back().sighting->lens].name);
    }
    if (parting.kind != Parting::Kind::after && parting.milestones[parting.missing].round <= 1)
      is_carried = false;
    for (const Stop& stop : run.stops) {
      for (const Stop::Change& change : stop.changes) collections.insert(change.name);
    }
  }

  const auto common = [&](const std::map<int, std::size_t>& votes) {
    LineSet lines;
    for (const auto& [line, count] : votes) {
      if (4 * count >= 3 * partings.size() && line > 0 && line < std::ssize(outline)) lines.insert(line);
    }
    return lines;
  };
  const LineSet of_step = common(ran);
  LineSet chosen = common(near);
  const auto writes_something = [&](int line) { return !outline[line].writes.empty(); };
  if (std::none_of(chosen.begin(), chosen.end(), writes_something)) chosen = of_step;
  Suspects suspects{.are_narrowed = chosen != of_step};
  chosen.merge(sources_of(chosen, of_step, elsewhere, outline, boards, collections, is_carried));

  LineSet whole;
  for (const int number : chosen) {
    const source::Line& line = outline[number];
    for (int part = number; !line.is_header && part <= std::max(number, line.last); ++part)
      whole.insert(part);
  }
  suspects.lines.assign(whole.begin(), whole.end());
  return suspects;
}

}  // namespace bokgi::judge
