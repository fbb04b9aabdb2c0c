#pragma once

#include "kit/definition.hpp"

namespace bokgi::adult_shark {

inline constexpr int kNobody = 0;
inline constexpr int kLastSecond = 1000;
enum Direction { kNowhere, kUp, kDown, kLeft, kRight };
inline constexpr std::array<int, 4> kDirections = {kUp, kDown, kLeft, kRight};

inline Spot next_to(Spot spot, int direction) {
  static constexpr Spot kMoves[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  return {spot.row + kMoves[direction].row, spot.column + kMoves[direction].column};
}

struct Input {
  int count = 0;
  int duration = 0;
  Grid sea;
  std::vector<int> headings;
  std::vector<Grid> preferences;  ///< Of each shark: a row for each heading.
};

inline bool has_empty_side(const Grid& sea, Spot spot) {
  return std::any_of(kSides.begin(), kSides.end(), [&](Compass side) {
    return sea.holds(ahead(spot, side)) && sea[ahead(spot, side)] == kNobody;
  });
}

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.sea.rows, {2, 20});
  f.number("M", in.count, {2, size.count * size.count});
  f.number("k", in.duration, {1, 1000});
  f.grid("cell", in.sea, size, size, {kNobody, in.count});
  for (int shark = 1; f.checks() && shark <= in.count; ++shark) {
    const int cells = in.sea.count(shark);
    f.promise(cells == 1, "cell", "shark-count", shark, cells);
    f.promise(has_empty_side(in.sea, in.sea.find(shark)), "cell", "hemmed-in", shark);
  }
  f.grid("heading", in.headings, {1}, {in.count}, {kUp, kRight});
  f.records(in.preferences, {in.count}, [&](Grid& lines) {
    f.grid("direction", lines, {4}, {4}, {kUp, kRight});
    for (int row = 0; f.checks() && row < 4; ++row)
      f.promise(std::is_permutation(kDirections.begin(), kDirections.end(), &lines[{row, 0}]), "direction",
                "direction-twice", row + 1);
  });
}

struct Shark {
  int number = 0;
  Spot at;
  int heading = kUp;
};

struct Game {
  explicit Game(const Input& input)
      : in(&input),
        sharks(input.count),
        owners(input.sea.rows, input.sea.columns),
        timers(owners),
        holders(owners) {
    for (int at = 0; at < input.sea.size(); ++at) {
      const int number = input.sea.cells[at];
      if (number != kNobody) sharks[number - 1] = {number, input.sea.spot(at), input.headings[number - 1]};
    }
  }

  std::span<const int> preference(const Shark& shark) const {
    return std::span(in->preferences[shark.number - 1].cells).subspan(4 * (shark.heading - kUp), 4);
  }
  /// The first of these directions that leads to this owner's scent, or with kNobody to none.
  int first_way(Spot from, std::span<const int> directions, int owner) const {
    for (const int direction : directions) {
      const Spot to = next_to(from, direction);
      if (owners.holds(to) && owners[to] == owner) return direction;
    }
    return kNowhere;
  }

  /// Returns whether any shark had to go.
  bool expel() {
    // From the last, so that each cell ends up with its lowest number.
    for (auto shark = sharks.rbegin(); shark != sharks.rend(); ++shark) holders[shark->at] = shark->number;
    return std::erase_if(sharks, [&](const Shark& shark) { return holders[shark.at] != shark.number; }) > 0;
  }
  void fade() {
    for (int at = 0, cells = timers.size(); at < cells; ++at) {
      if (timers.cells[at] > 0 && --timers.cells[at] == 0) owners.cells[at] = kNobody;
    }
  }

  const Input* in;
  std::vector<Shark> sharks;  ///< In order of number.
  // Of the scents.
  Grid owners;
  Grid timers;
  Grid holders;  ///< Working space for `expel`.
};

inline State state_of(const Game& game) {
  Grid sea(game.owners.rows, game.owners.columns);
  Numbers sharks;
  for (const Shark& shark : game.sharks) {
    if (sea[shark.at] == kNobody) sea[shark.at] = shark.number;
    sharks.values.insert(sharks.values.end(),
                         {shark.number, shark.at.row + 1, shark.at.column + 1, shark.heading});
  }
  return grid_state(sea, {{"sharks", sharks},
                          {"owners", grid_state(game.owners).numbers},
                          {"timers", grid_state(game.timers).numbers}});
}

struct Rules {
  int last_second = kLastSecond;
  Rule<int(const Game&, const Shark&)> way_back = [](const Game& game, const Shark& shark) {
    return game.first_way(shark.at, game.preference(shark), shark.number);
  };
  Rule<void(const Rules&, Game&, Shark&)> move = [](const Rules& rules, Game& game, Shark& shark) {
    int direction = game.first_way(shark.at, game.preference(shark), kNobody);
    if (direction == kNowhere) direction = rules.way_back(game, shark);
    if (direction == kNowhere) return;  // Only after a mistake.
    shark.heading = direction;
    shark.at = next_to(shark.at, direction);
  };
  Rule<void(Game&)> mark = [](Game& game) {
    for (const Shark& shark : game.sharks) {
      game.owners[shark.at] = shark.number;
      game.timers[shark.at] = game.in->duration;
    }
  };
  /// All of a second but the new scents.
  Rule<void(const Rules&, Game&, Run<Game>&)> pass_time = [](const Rules& rules, Game& game, Run<Game>& run) {
    rules.swim(game, run);
    game.fade();
  };

  void swim(Game& game, Run<Game>& run) const {
    // Moving leaves the scents alone, so one by one is the same as all at once.
    for (Shark& shark : game.sharks) move(*this, game, shark);
    run.step("move", game);
    if (game.expel()) run.step("expel", game);
  }
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game(in);
  rules.mark(game);
  run.step("start", game);
  while (run.round() < rules.last_second) {
    run.next_round();
    run.count(in.sea.size() + 3 * in.count);
    rules.pass_time(rules, game, run);
    rules.mark(game);
    run.step("mark", game);
    if (game.sharks.size() == 1) return answer(run.round());
  }
  return answer(-1);
}

}  // namespace bokgi::adult_shark
