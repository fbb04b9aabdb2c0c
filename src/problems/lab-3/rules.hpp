#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::lab_3 {

enum Cell { kEmpty, kWall, kVirus };

inline constexpr int kLongestSide = 50;
inline constexpr int kMostViruses = 10;

struct Input {
  Grid map;
  int active = 0;
};

inline void format(Format& f, Input& in) {
  const Extent side = f.size("N", in.map.rows, {4, kLongestSide});
  f.size("M", in.active, {1, kMostViruses});
  f.grid("cell", in.map, side, side, {kEmpty, kVirus});
  const int viruses = in.map.count(kVirus);
  f.promise(Range{in.active, kMostViruses}.holds(viruses), "cell", "virus-count", in.active, viruses);
}

/// The second in which each cell becomes active, row by row. A fixed, round length lets loops vectorise.
using Second = std::int16_t;
using Times = std::array<Second, 2512>;
inline constexpr Second kNever = INT16_MAX;

inline Times times_of(const Grid& distances) {
  Times times{};
  std::transform(distances.cells.begin(), distances.cells.end(), times.begin(),
                 [](int steps) { return static_cast<Second>(steps == Flood::kUnreached ? kNever : steps); });
  return times;
}

/// How the spreading ends for the cells of one kind.
struct Reach {
  void add(Second time) {
    missed = static_cast<std::int16_t>(missed + (time == kNever ? 1 : 0));
    last = std::max(last, time == kNever ? Second{0} : time);
  }

  Second last = 0;
  std::int16_t missed = 0;
};

struct Spread {
  Times times;
  Reach empty = {};
  Reach viruses = {};
};

struct Lab {
  const Input& in;
  std::vector<Spot> viruses = in.map.all(kVirus);
  std::vector<Times> from_virus = {};
  Times is_empty = {};
};

/// Viruses do not hinder each other, so a cell's time is that of the nearest chosen one.
inline Spread spread_of(const Lab& lab, Set chosen) {
  Spread spread{lab.from_virus[std::countr_zero(chosen)]};
  while ((chosen &= chosen - 1) != 0) {
    const Times& other = lab.from_virus[std::countr_zero(chosen)];
    for (std::size_t at = 0; at < other.size(); ++at)
      spread.times[at] = std::min(spread.times[at], other[at]);
  }
  for (std::size_t at = 0; at < spread.times.size(); ++at)
    spread.empty.add(static_cast<Second>(spread.times[at] * lab.is_empty[at]));
  for (const Spot virus : lab.viruses) spread.viruses.add(spread.times[lab.in.map.index(virus)]);
  return spread;
}

/// One choice, as far as it has been played.
struct Outbreak {
  static constexpr int kNotYet = -1;

  const Lab* lab = nullptr;
  Grid times;
  int second = 0;
  std::int64_t score = 0;
  std::int64_t answer = 0;
};

inline State state_of(const Outbreak& outbreak) {
  return grid_state(outbreak.times, {{"score", {{outbreak.score}}}});
}

struct Rules {
  Rule<Times(const Grid&, Spot)> spread = [](const Grid& map, Spot virus) {
    Flood flood;
    flood.fill(map, virus, [&](Spot spot) { return map[spot] != kWall; });
    return times_of(flood.distances);
  };
  Rule<bool(const Lab&, const Spread&)> fails = [](const Lab& /*lab*/, const Spread& ending) {
    return ending.empty.missed > 0;
  };
  Rule<int(const Spread&)> score = [](const Spread& ending) { return ending.empty.last; };
  /// From the scores of all choices, with -1 for one that fails.
  Rule<std::int64_t(std::vector<int>)> keep = [](std::vector<int> scores) {
    std::erase(scores, -1);
    return scores.empty() ? -1 : *std::min_element(scores.begin(), scores.end());
  };
};

inline void replay(const Rules& rules, Outbreak& outbreak, Set chosen, Run<Outbreak>& run) {
  const Spread spread = spread_of(*outbreak.lab, chosen);
  const bool fails = rules.fails(*outbreak.lab, spread);
  const int last = fails ? std::max(spread.empty.last, spread.viruses.last) : rules.score(spread);
  for (int second = 0; second <= last && run.is_observed(); ++second) {
    outbreak.second = second;
    for (int at = 0; at < outbreak.times.size(); ++at) {
      if (spread.times[at] == second) outbreak.times.cells[at] = second;
    }
    run.step(second == 0 ? "activate" : "spread", outbreak);
  }
  outbreak.score = fails ? -1 : last;
  run.step("check", outbreak);
}

inline Outcome play(const Rules& rules, const Input& in, Run<Outbreak>& run) {
  Lab lab{in};
  for (const Spot virus : lab.viruses) lab.from_virus.push_back(rules.spread(in.map, virus));
  for (int at = 0; at < in.map.size(); ++at) lab.is_empty[at] = in.map.cells[at] == kEmpty ? 1 : 0;
  Outbreak outbreak{&lab, Grid(in.map.rows, in.map.columns, Outbreak::kNotYet)};
  run.step("start", outbreak);

  std::vector<int> scores;
  const int open_cells = in.map.size() - in.map.count(kWall);
  for_each_set(all_of(static_cast<int>(lab.viruses.size())), in.active, [&](Set chosen) {
    run.count(in.map.size() / 4 + open_cells);
    const Spread spread = spread_of(lab, chosen);
    scores.push_back(rules.fails(lab, spread) ? -1 : rules.score(spread));
    scores.back() < 0 ? run.reject(chosen) : run.consider(chosen, scores.back());
  });
  outbreak.answer = rules.keep(scores);

  run.next_round();
  replay(rules, outbreak, run.shown(all_of(in.active)), run);
  return answer(outbreak.answer);
}

}  // namespace bokgi::lab_3
