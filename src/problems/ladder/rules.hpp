#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::ladder {

constexpr int kMostPoles = 10;
constexpr int kMostRows = 30;

/// A rung is known by its left end: its row, and the pole as its column.
struct Input {
  int poles = 0;
  int rows = 0;
  std::vector<Spot> rungs;
};

inline void format(Format& f, Input& in) {
  const Extent poles = f.size("N", in.poles, {2, kMostPoles});
  const Extent rungs = f.length("M", in.rungs, {0, kMostPoles / 2 * kMostRows});
  const Extent rows = f.size("H", in.rows, {1, kMostRows});
  std::array<Set, kMostRows> ends{};
  f.records(in.rungs, rungs, [&](Spot& rung) {
    f.position("a", rung.row, rows, 1);
    f.position("b", rung.column, {poles.count - 1, poles.id}, 1);
    if (!f.checks()) return;
    const Set both_ends = Set{3} << rung.column;
    f.promise((ends[rung.row] & both_ends) == 0, "b", "rungs-touch", rung.row + 1, rung.column + 1);
    ends[rung.row] |= both_ends;
  });
}

enum Cell { kNone, kGiven, kAdded };

inline Grid ladder_of(const Input& in) {
  Grid ladder(in.rows, in.poles);
  for (const Spot rung : in.rungs) ladder[rung] = kGiven;
  return ladder;
}

inline bool has_room(const Grid& ladder, Spot place) {
  return ladder[place] == kNone && ladder[ahead(place, Compass::east)] == kNone &&
         (place.column == 0 || ladder[ahead(place, Compass::west)] == kNone);
}

/// The token on each pole, known by the pole that it started from.
using Tokens = std::array<std::uint8_t, kMostPoles>;
constexpr Tokens kAtHome = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

/// Goes down the first rows, and calls `visit(place, tokens)` before each place for a rung.
template <class Visit>
Tokens descend(const Grid& ladder, int rows, const Visit& visit) {
  Tokens tokens = kAtHome;
  for (int row = 0; row < rows; ++row) {
    for (int pole = 0; pole + 1 < ladder.columns; ++pole) {
      visit(Spot{row, pole}, tokens);
      if (ladder[{row, pole}] != kNone) std::swap(tokens[pole], tokens[pole + 1]);
    }
  }
  return tokens;
}

inline Tokens descend(const Grid& ladder, int rows) {
  return descend(ladder, rows, [](Spot /*place*/, const Tokens& /*tokens*/) {});
}

inline int strays(const Tokens& tokens) {
  int count = 0;
  for (int pole = 0; pole < kMostPoles; ++pole) count += tokens[pole] != pole ? 1 : 0;
  return count;
}

struct Game {
  Grid ladder;
  int rows_done = 0;
  std::int64_t answer = 0;
};

inline State state_of(const Game& game) {
  Grid rungs = game.ladder;
  for (int& cell : rungs.cells) cell = cell != kNone ? 1 : 0;
  const Tokens tokens = descend(rungs, game.rows_done);
  Numbers names;
  for (int pole = 0; pole < rungs.columns; ++pole) names.values.push_back(tokens[pole] + 1);
  return grid_state(rungs, {{"tokens", names}});
}

struct Rules {
  Rule<bool(const Grid&, Spot)> may_add = has_room;
  int fewest_added = 0;
  Rule<int(const Grid&)> most_added = [](const Grid& /*ladder*/) { return 3; };
};

/// A choice holds the cell of each new rung, plus 1, in this many bits; the first in reading order is
/// highest.
constexpr int kBitsPerRung = 9;

/// A new rung makes the two tokens that meet there trade the rest of their ways. So if rungs are added from
/// the top down, each only swaps two entries of the result, and the search need not descend again.
class Search {
 public:
  Search(const Rules& rules, Grid given, Run<Game>& run)
      : rules_(rules), ladder_(std::move(given)), run_(run) {
    result = descend(ladder_, ladder_.rows);
    Tokens last_pole{};
    for (const std::uint8_t pole : kAtHome) last_pole[result[pole]] = pole;
    descend(ladder_, ladder_.rows, [&](Spot spot, const Tokens& tokens) {
      if (rules.may_add(ladder_, spot))
        places.push_back({spot, last_pole[tokens[spot.column]], last_pole[tokens[spot.column + 1]]});
    });
  }

  /// The first way to bring every token home with exactly this many more rungs, from the place `first` on.
  std::optional<Pick> add(int rungs, std::size_t first = 0, Pick choice = 0) {
    if (rungs == 0) return strays(result) == 0 ? std::optional(choice) : std::nullopt;
    std::optional<Pick> found;
    for (std::size_t at = first; at < places.size() && !found; ++at) {
      const Place& place = places[at];
      const Pick longer = choice << kBitsPerRung | (ladder_.index(place.spot) + 1);
      std::swap(result[place.left_ends_on], result[place.right_ends_on]);
      // A rung brings two tokens home at most.
      if (strays(result) > 2 * (rungs - 1)) {
        run_.reject(longer);
      } else if (rules_.may_add(ladder_, place.spot)) {
        ladder_[place.spot] = kAdded;
        found = add(rungs - 1, at + 1, longer);
        ladder_[place.spot] = kNone;
      }
      std::swap(result[place.left_ends_on], result[place.right_ends_on]);
    }
    return found;
  }

  /// With the poles where its two ends lead on the given ladder.
  struct Place {
    Spot spot;
    int left_ends_on = 0;
    int right_ends_on = 0;
  };
  std::vector<Place> places;
  Tokens result{};

 private:
  const Rules& rules_;
  Grid ladder_;
  Run<Game>& run_;
};

inline void replay(Game game, Pick choice, Run<Game>& run) {
  run.next_round();
  Grid& ladder = game.ladder;
  for (; choice != 0; choice >>= kBitsPerRung) ladder.cells[(choice & all_of(kBitsPerRung)) - 1] = kAdded;
  if (ladder.count(kAdded) > 0) run.step("add", game);
  while (game.rows_done < ladder.rows) {
    const auto row = ladder.cells.begin() + ladder.index({game.rows_done++, 0});
    if (std::count(row, row + ladder.columns, kNone) < ladder.columns) run.step("descend", game);
  }
  run.step("check", game);
}

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game{ladder_of(in), 0, -1};
  run.step("start", game);
  Search search(rules, game.ladder, run);
  const int most = rules.most_added(game.ladder);
  run.count(game.ladder.size());
  for (int rungs = rules.fewest_added; rungs <= most && !run.best(); ++rungs) {
    if (const std::optional<Pick> choice = search.add(rungs)) run.consider(*choice, game.answer = rungs);
    // A plain solution follows a token or so for each set, and meets one that works half way.
    run.count(in.rows * ways_to_choose(static_cast<int>(search.places.size()), rungs) / (run.best() ? 2 : 1));
  }
  if (run.is_observed()) replay(game, run.shown(), run);
  return answer(game.answer);
}

}  // namespace bokgi::ladder
