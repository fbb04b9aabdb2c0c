#pragma once

#include "kit/definition.hpp"
#include "kit/die.hpp"

namespace bokgi::dice {

struct Input {
  Grid map;
  Spot start;
  std::vector<int> commands;
};

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("N", in.map.rows, {1, 20});
  const Extent columns = f.size("M", in.map.columns, {1, 20});
  f.position("x", in.start.row, rows, 0);
  f.position("y", in.start.column, columns, 0);
  const Extent commands = f.rounds("K", in.commands, {1, 1'000});
  f.grid("cell", in.map, rows, columns, {0, 9});
  f.promise(in.map[in.start] == 0, "cell", "start-not-zero", in.map[in.start]);
  f.grid("command", in.commands, {1}, commands, {1, 4});
}

/// By command, from 1.
inline constexpr Compass kHeadings[] = {Compass::east, Compass::west, Compass::north, Compass::south};

struct Game {
  Compass heading() const { return kHeadings[command - 1]; }
  Spot target() const { return ahead(at, heading()); }

  Grid map;
  Spot at;
  Die die = {};
  int command = 0;
  std::vector<std::int64_t> printed = {};
};

inline State state_of(const Game& game) {
  return grid_state(game.map, {{"at", {{game.at.row, game.at.column}}},
                               {"faces", {{game.die.begin(), game.die.end()}}},
                               {"printed", {{std::ssize(game.printed)}}}});
}

struct Rules {
  Rule<void(Game&)> skip = [](Game& /*game*/) {};
  Rule<void(int&, int&)> stamp = [](int& cell, int& bottom) { cell = bottom; };
  Rule<void(int&, int&)> lift = [](int& cell, int& bottom) { bottom = std::exchange(cell, 0); };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game{in.map, in.start};
  run.step("start", game);
  run.count(in.map.size() + 4 * std::ssize(in.commands));
  for (const int command : in.commands) {
    run.next_round();
    game.command = command;
    if (!game.map.holds(game.target())) {
      rules.skip(game);
      run.step("skip", game);
      continue;
    }
    game.at = game.target();
    roll(game.die, game.heading());
    run.step("roll", game);

    const bool is_blank = game.map[game.at] == 0;
    (is_blank ? rules.stamp : rules.lift)(game.map[game.at], game.die[kBottom]);
    game.printed.push_back(game.die[kTop]);
    run.step(is_blank ? "stamp" : "lift", game);
  }
  return answer_lines(game.printed);
}

}  // namespace bokgi::dice
