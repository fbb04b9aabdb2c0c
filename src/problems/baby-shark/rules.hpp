#pragma once

#include "kit/definition.hpp"

namespace bokgi::baby_shark {

inline constexpr int kLargestFish = 6;
inline constexpr int kSharkMark = 9;

struct Input {
  Grid sea;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.sea.rows, {2, 20});
  f.grid("cell", in.sea, size, size, {0, kSharkMark});
  f.promise(in.sea.count(7) + in.sea.count(8) == 0, "cell", "no-such-fish");
  f.promise(in.sea.count(kSharkMark) == 1, "cell", "shark-count", in.sea.count(kSharkMark));
}

/// A fish that the shark could eat next.
struct Prey {
  Spot at;
  int seconds = 0;
};

struct Game {
  Grid sea;
  Spot shark;
  int size = 2;
  int meals = 0;  ///< Since it last grew.
  int time = 0;
  // Of the latest hunt, for its picture.
  std::vector<Prey> nearest = {};
  Flood flood = {};
};

inline State state_of(const Game& game) {
  return grid_state(game.sea,
                    {{"shark", {{game.shark.row + 1, game.shark.column + 1, game.size, game.meals}}},
                     {"time", {{game.time}}}});
}

struct Rules {
  Rule<Game(const Input&)> set_up = [](const Input& in) {
    Game game{in.sea, in.sea.find(kSharkMark)};
    game.sea[game.shark] = 0;
    return game;
  };
  Rule<bool(int, int)> passes = [](int fish, int size) { return fish <= size; };
  Rule<bool(int, int)> eats = [](int fish, int size) { return fish < size; };
  /// The fish that are fewest seconds away.
  Rule<std::vector<Prey>(const Rules&, Game&)> search = [](const Rules& rules, Game& game) {
    return rules.within_reach(game, true);
  };
  Rule<Prey(const std::vector<Prey>&)> pick = [](const std::vector<Prey>& nearest) {
    return *std::min_element(nearest.begin(), nearest.end(), [](Prey a, Prey b) {
      return std::pair(a.at.row, a.at.column) < std::pair(b.at.row, b.at.column);
    });
  };
  Rule<void(Game&)> grow = [](Game& game) {
    ++game.size;
    game.meals = 0;
  };

  /// In the order in which a search finds them.
  std::vector<Prey> within_reach(Game& game, bool nearest_only) const {
    std::vector<Prey> prey;
    const auto notes = [&](Spot spot, int seconds) {
      if (game.sea[spot] != 0 && eats(game.sea[spot], game.size)) prey.push_back({spot, seconds});
      return nearest_only && !prey.empty();
    };
    game.flood.fill(
        game.sea, game.shark, [&](Spot spot) { return passes(game.sea[spot], game.size); }, notes);
    return prey;
  }
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game = rules.set_up(in);
  run.step("start", game);
  while (true) {
    run.count(game.sea.size());
    game.nearest = rules.search(rules, game);
    if (game.nearest.empty()) return answer(game.time);
    run.next_round();
    const Prey prey = rules.pick(game.nearest);
    game.shark = prey.at;
    game.time += prey.seconds;
    game.sea[prey.at] = 0;
    ++game.meals;
    run.step("hunt", game);
    if (game.meals != game.size) continue;
    rules.grow(game);
    run.step("grow", game);
  }
}

}  // namespace bokgi::baby_shark
