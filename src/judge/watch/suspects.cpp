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

// The work between two stops.
struct Stretch {
  const Stop* stop = nullptr;
  bool changes_board = false;
  bool is_near = false;      // It changes a cell at or beside one that ends up wrong.
  bool only_copies = false;  // All that it changes becomes a board seen before, or an empty one.
  bool is_kept = false;
};

std::vector<Stretch> stretches_of(const Parting& parting, const Lens& lens) {
  const WatchedRun& run = *parting.run;
  const Cells& wanted = parting.milestones[parting.missing].cells;
  const Cells nothing = lens.view.read({}, run.shape);
  std::set<Cells> known = {nothing};
  Cells board;
  if (!parting.matches.empty()) known.insert(board = parting.matches.back().sighting->cells);
  std::vector<Stretch> stretches;
  for (std::size_t at = parting.from + 1; at <= parting.to; ++at) {
    Stretch& stretch = stretches.emplace_back(
        Stretch{.stop = &run.stops[at], .only_copies = !run.stops[at].changes.empty()});
    std::set<Cells> made;
    for (const Stop::Change& change : run.stops[at].changes) {
      Cells cells = lens.view.read(change.value, run.shape);
      const bool is_empty = cells == nothing;
      stretch.only_copies &= known.contains(cells) && (!is_empty || change.value.is_empty());
      if (change.id == lens.id && cells != board) {
        stretch.changes_board = true;
        stretch.is_near = run.shape.is_ragged || board.size() != cells.size() ||
                          touches(board, cells, parting.seen->cells, wanted, run.shape.columns);
        board = cells;
      }
      made.insert(std::move(cells));
    }
    // Emptying the board, or copying the old one back over it, is work too.
    if (stretch.changes_board && !parting.matches.empty() &&
        (board == nothing || board == parting.matches.back().sighting->cells))
      stretch.only_copies = false;
    known.merge(made);
  }
  return stretches;
}

bool is_short(const std::string& function, const Outline& outline) {
  constexpr int kMostLines = 6;
  return std::count_if(outline.begin(), outline.end(),
                       [&](const source::Line& line) { return line.function == function; }) <= kMostLines;
}

// The stretches that change the wrong cells, and those that make what they use.
LineSet lines_behind_difference(const Parting& parting, const Lens& lens, const Outline& outline) {
  std::vector<Stretch> stretches = stretches_of(parting, lens);
  const bool some_are_near =
      std::any_of(stretches.begin(), stretches.end(), [](const Stretch& each) { return each.is_near; });
  LineSet kept;
  std::set<std::string> needed;
  std::set<std::string> functions;
  const LineSet all = lines_between(*parting.run, parting.from, parting.to);
  const auto keep = [&](Stretch& stretch) {
    stretch.is_kept = true;
    // With whatever decides that they run.
    LineSet lines;
    for (const int ran : stretch.stop->ran) {
      for (int number = ran; all.contains(number); number = outline.at(number).guard) lines.insert(number);
    }
    std::set<std::string> reads;
    std::set<std::string> counters;
    for (const int number : lines) {
      const source::Line& line = outline[number];
      if (!stretch.only_copies) kept.insert(number);
      if (!line.writes.empty()) functions.insert(line.function);
      // In `if not erase(): nudge()`, a whole step only decides that the next one runs.
      for (const std::string& name : line.reads) {
        if (!line.writes.empty() || !line.calls.contains(name) || line.is_return || is_short(name, outline))
          reads.insert(name);
      }
      if (line.is_loop) counters.insert(line.writes.begin(), line.writes.end());
    }
    std::set_difference(reads.begin(), reads.end(), counters.begin(), counters.end(),
                        std::inserter(needed, needed.end()));
  };
  for (Stretch& stretch : stretches) {
    if (some_are_near ? stretch.is_near : stretch.changes_board) keep(stretch);
  }
  const auto is_needed = [&](const std::string& name) {
    return name != last_name(lens.name) && needed.contains(name);
  };
  const auto feeds = [&](const Stretch& stretch) {
    const auto line_feeds = [&](int number) {
      const source::Line& line = outline.at(number);
      const auto is_kept = [&](const std::string& function) { return functions.contains(function); };
      return std::any_of(line.writes.begin(), line.writes.end(), is_needed) ||
             (line.is_return && is_needed(line.function)) ||
             (line.reads.size() > line.calls.size() &&
              std::any_of(line.calls.begin(), line.calls.end(), is_kept));
    };
    return (!stretch.changes_board &&
            std::any_of(stretch.stop->ran.begin(), stretch.stop->ran.end(), line_feeds)) ||
           std::any_of(stretch.stop->changes.begin(), stretch.stop->changes.end(),
                       [&](const Stop::Change& change) { return is_needed(last_name(change.name)); });
  };
  const auto last =
      std::find_if(stretches.rbegin(), stretches.rend(), [](const Stretch& each) { return each.is_kept; });
  for (bool grew = true; grew;) {
    grew = false;
    for (auto stretch = last; stretch != stretches.rend(); ++stretch) {
      if (stretch->is_kept || !feeds(*stretch)) continue;
      keep(*stretch);
      grew = true;
    }
  }
  return kept.empty() ? all : kept;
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

// The lines that set what the suspects use: constant tables, and, for a
// fault that never shows at once, whatever a round hands on to the next.
LineSet sources_of(const LineSet& suspects, const LineSet& elsewhere, const Outline& outline,
                   const std::set<std::string>& boards, const std::set<std::string>& collections,
                   bool is_carried) {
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
    const bool may_matter = line.is_table || line.is_constant || (is_carried && elsewhere.contains(number));
    const auto feeds = [&](int suspect) {
      const source::Line& user = outline[suspect];
      return std::any_of(line.writes.begin(), line.writes.end(), [&](const std::string& name) {
        const bool is_handed_on = is_carried && collections.contains(name);
        const bool is_same = user.function == line.function || !local.contains({user.function, name});
        return is_same && !boards.contains(name) &&
               (user.reads.contains(name) || user.writes.contains(name)) &&
               (is_handed_on || !written.contains(name) || (is_carried && line.is_constant));
      });
    };
    if (!may_matter || line.is_header || std::none_of(suspects.begin(), suspects.end(), feeds)) continue;
    sources.insert(number);
    if (line.is_table || line.is_constant) continue;
    sources.insert({line.guard, outline[line.guard].guard});
  }
  return sources;
}

// A branch that these inputs seldom took, or that ran just before, can still set what its loop goes on to
// use.
LineSet rest_of_loops(const LineSet& suspects, const LineSet& elsewhere, const Outline& outline) {
  constexpr std::size_t kMostLeftOut = 4;
  std::set<std::string> used;
  for (const int number : suspects) {
    used.insert(outline[number].reads.begin(), outline[number].reads.end());
    used.insert(outline[number].writes.begin(), outline[number].writes.end());
  }
  std::map<int, LineSet> left_out;
  for (const int number : elsewhere) {
    if (number >= std::ssize(outline) || suspects.contains(number) || outline[number].last == 0) continue;
    int loop = outline[number].guard;
    while (loop > 0 && !outline[loop].is_loop) loop = outline[loop].guard;
    if (suspects.contains(loop)) left_out[loop].insert(number);
  }
  LineSet lines;
  for (const auto& [loop, rest] : left_out) {
    for (const int number : rest) {
      const std::set<std::string>& writes = outline[number].writes;
      const bool sets_something = std::any_of(writes.begin(), writes.end(),
                                              [&](const std::string& name) { return used.contains(name); });
      if (rest.size() <= kMostLeftOut && sets_something) lines.insert({number, outline[number].guard});
    }
  }
  return lines;
}

}  // namespace

LineSet lines_between(const WatchedRun& run, std::size_t from, std::size_t to) {
  LineSet lines;
  for (std::size_t at = from + 1; at <= to; ++at)
    lines.insert(run.stops[at].ran.begin(), run.stops[at].ran.end());
  return lines;
}

std::vector<int> whole_statements(const LineSet& lines, const Outline& outline) {
  LineSet whole;
  for (const int number : lines) {
    const source::Line& line = outline[number];
    for (int part = number; !line.is_header && !line.is_bare && part <= line.last; ++part) whole.insert(part);
  }
  return {whole.begin(), whole.end()};
}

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
        parting.kind == Parting::Kind::step && parting.seen != nullptr && !parting.takes_other_step;
    for (const int line : all) ++ran[line];
    for (const int line :
         narrows ? lines_behind_difference(parting, lenses[parting.seen->lens], outline) : all)
      ++near[line];
    if (!parting.matches.empty()) {
      elsewhere.merge(lines_between(run, parting.matches.front().sighting->stop, parting.to));
      boards.insert(last_name(lenses[parting.matches.back().sighting->lens].name));
    }
    if (parting.kind != Parting::Kind::after && parting.milestones[parting.missing].round <= 1)
      is_carried = false;
    for (const Stop& stop : run.stops) {
      for (const Stop::Change& change : stop.changes) collections.insert(last_name(change.name));
    }
  }

  const auto common = [&](const std::map<int, std::size_t>& votes) {
    LineSet lines;
    for (const auto& [line, count] : votes) {
      if (5 * count >= 3 * partings.size() && line > 0 && line < std::ssize(outline)) lines.insert(line);
    }
    return lines;
  };
  const LineSet of_step = common(ran);
  LineSet chosen = common(near);
  const auto writes_something = [&](int line) { return !outline[line].writes.empty(); };
  if (std::none_of(chosen.begin(), chosen.end(), writes_something)) chosen = of_step;
  Suspects suspects{.are_narrowed = chosen != of_step};
  chosen.merge(rest_of_loops(chosen, elsewhere, outline));
  chosen.merge(sources_of(chosen, elsewhere, outline, boards, collections, is_carried));

  suspects.lines = whole_statements(chosen, outline);
  return suspects;
}

std::vector<int> with_constants(LineSet lines, const Outline& outline) {
  std::erase_if(lines, [&](int line) { return line <= 0 || line >= std::ssize(outline); });
  lines.merge(sources_of(lines, {}, outline, {}, {}, true));
  return whole_statements(lines, outline);
}

std::vector<int> lines_behind(int number, const Outline& outline) {
  if (number <= 0 || number >= std::ssize(outline)) return {};
  while (number > 1 && outline[number].last == 0) --number;
  LineSet lines;
  const auto add = [&](int line) {
    for (; line > 0; line = outline[line].guard) lines.insert(line);
  };
  add(number);
  // Within the function, what sets a name last; else what sets it first, and the calls that pass it in.
  const source::Line& user = outline[number];
  std::set<std::string> names = user.reads;
  names.insert(user.writes.begin(), user.writes.end());
  for (int depth = 0; depth < 2; ++depth) {
    std::set<std::string> further;
    for (const std::string& name : names) {
      int setter = number - 1;
      while (setter > 0 &&
             !(outline[setter].function == user.function && outline[setter].writes.contains(name)))
        --setter;
      const bool is_parameter = outline[setter].is_header;
      if (setter > 0 && !is_parameter) {
        add(setter);
        further.insert(outline[setter].reads.begin(), outline[setter].reads.end());
      }
      for (int line = 1; line < std::ssize(outline); ++line) {
        const source::Line& other = outline[line];
        const bool makes_it =
            other.writes.contains(name) && other.makes_collection && (depth == 0 || other.is_table);
        if (makes_it && other.function != user.function) add(line);
        if (makes_it) lines.insert(line);
        if (is_parameter && other.calls.contains(user.function)) add(line);
      }
    }
    names = std::move(further);
  }
  return whole_statements(lines, outline);
}

LineSet lines_that_set_up(const LineSet& suspects, const Outline& outline) {
  std::set<std::string> used;
  for (const int number : suspects) {
    if (number < std::ssize(outline)) used.insert(outline[number].reads.begin(), outline[number].reads.end());
  }
  LineSet lines;
  for (int number = 1; number < std::ssize(outline); ++number) {
    const source::Line& line = outline[number];
    const auto is_used = [&](const std::string& name) { return used.contains(name); };
    if (!line.is_loop && std::any_of(line.writes.begin(), line.writes.end(), is_used)) lines.insert(number);
  }
  return lines;
}

std::vector<int> lines_around(const LineSet& places, const Outline& outline) {
  constexpr int kReach = 2;
  constexpr std::size_t kMostInBranch = 6;
  LineSet lines;
  for (int place : places) {
    while (place > 1 && outline[place].last == 0) --place;
    for (int number = std::max(1, place - kReach); number <= place + kReach && number < std::ssize(outline);
         ++number) {
      const source::Line& line = outline[number];
      if (line.function == outline[place].function && line.is_table == outline[place].is_table)
        lines.insert(number);
    }
    // An edit to a test may only keep the program out of a short branch that is at fault.
    LineSet branch;
    for (int number = place + 1; number < std::ssize(outline) && !outline[place].is_loop; ++number) {
      if (outline[number].guard == place || branch.contains(outline[number].guard)) branch.insert(number);
    }
    if (branch.size() <= kMostInBranch) lines.merge(branch);
  }
  const std::vector<int> whole = whole_statements(lines, outline);
  lines = places;
  lines.insert(whole.begin(), whole.end());
  return {lines.begin(), lines.end()};
}

void point_at(std::vector<int> lines, const Outline& outline, Watched& watched) {
  std::set<std::string> functions;
  for (const int line : lines) {
    if (outline[line].last != 0 && !outline[line].is_table) functions.insert(outline[line].function);
  }
  watched.functions.assign(functions.begin(), functions.end());
  watched.lines = std::move(lines);
}

}  // namespace bokgi::judge
