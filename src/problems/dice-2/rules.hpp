#pragma once

#include "kit/definition.hpp"
#include "kit/die.hpp"

namespace bokgi::dice_2 {

struct Input {
  Grid map;
  int moves = 0;
};

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("N", in.map.rows, {2, 20});
  const Extent columns = f.size("M", in.map.columns, {2, 20});
  f.rounds("K", in.moves, {1, 1'000});
  f.grid("cell", in.map, rows, columns, {1, 9});
}

struct Game {
  int number() const { return map[at]; }
  void reverse() { heading = turned(heading, 2); }
  const std::vector<Spot>& region(Flood& flood) const {
    flood.fill(map, at, [&](Spot spot) { return map[spot] == number(); });
    return flood.reached;
  }

  Grid map;
  Grid sizes;  ///< Of each cell's region, or 0 until the die first lands in it.
  Spot at = {};
  Compass heading = Compass::east;
  bool has_bounced = false;  ///< In this move.
  Die die = {1, 6, 2, 5, 3, 4};
  int score = 0;
};

inline State state_of(const Game& game) {
  return grid_state(game.map, {{"at", {{game.at.row + 1, game.at.column + 1}}},
                               {"heading", {{static_cast<int>(game.heading) / 2}}},
                               {"faces", {{game.die.begin(), game.die.end()}}},
                               {"score", {{game.score}}}});
}

struct Rules {
  Rule<void(Game&)> tip = [](Game& game) { roll(game.die, game.heading); };
  Rule<int(Game&, Flood&)> region_size = [](Game& game, Flood& flood) {
    if (game.sizes[game.at] == 0) {
      const std::vector<Spot>& region = game.region(flood);
      for (const Spot cell : region) game.sizes[cell] = static_cast<int>(region.size());
    }
    return game.sizes[game.at];
  };
  Face steering_face = kBottom;
  Rule<void(Game&, int, int)> steer = [](Game& game, int face, int number) {
    if (face != number) game.heading = turned(game.heading, face > number ? 1 : -1);
  };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game{in.map, Grid(in.map.rows, in.map.columns)};
  Flood flood;
  run.step("start", game);
  while (run.round() < in.moves) {
    run.next_round();
    game.has_bounced = !game.map.holds(ahead(game.at, game.heading));
    if (game.has_bounced) {
      game.reverse();
      run.step("bounce", game);
    }
    game.at = ahead(game.at, game.heading);
    rules.tip(game);
    run.step("roll", game);

    const int size = rules.region_size(game, flood);
    game.score += game.number() * size;
    run.count(game.map.rows + 4 * size);
    run.step("score", game);

    rules.steer(game, game.die[rules.steering_face], game.number());
    run.step("steer", game);
  }
  return answer(game.score);
}

}  // namespace bokgi::dice_2
