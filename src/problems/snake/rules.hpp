#pragma once

#include <deque>

#include "kit/definition.hpp"

namespace bokgi::snake {

enum Cell { kEmpty, kApple, kBody };

struct Turn {
  int second = 0;
  int is_clockwise = 0;
};

struct Input {
  int size = 0;
  std::vector<Spot> apples;
  std::vector<Turn> turns;
};

inline void format(Format& f, Input& in) {
  static constexpr std::string_view kWays[] = {"L", "D"};
  const Extent size = f.size("N", in.size, {2, 100});
  f.end_line();
  f.records(in.apples, f.length("K", in.apples, {0, 100}), [&](Spot& apple) {
    f.position("row", apple.row, size, 1);
    f.position("column", apple.column, size, 1);
    f.promise(apple != Spot{}, "row", "apple-on-start");
    f.promise(std::count(in.apples.data(), &apple, apple) == 0, "row", "apple-twice", apple.row + 1,
              apple.column + 1);
  });
  int previous = 0;
  f.records(in.turns, f.length("L", in.turns, {1, 100}), [&](Turn& turn) {
    f.number("X", turn.second, {previous + 1, 10'000});
    f.word("C", turn.is_clockwise, kWays);
    previous = turn.second;
  });
}

struct Game {
  bool is_deadly(Spot cell) const { return !board.holds(cell) || board[cell] == kBody; }
  Spot target() const { return ahead(body.back(), heading); }

  const Input* in = nullptr;
  Grid board;
  std::deque<Spot> body = {Spot{}};  ///< From the tail to the head.
  Compass heading = Compass::east;
  int second = 0;
  std::size_t turns_made = 0;
};

inline State state_of(const Game& game) {
  Numbers body;
  for (const Spot cell : game.body) body.values.insert(body.values.end(), {cell.row + 1, cell.column + 1});
  return grid_state(game.board, {{"body", body}, {"heading", {{static_cast<int>(game.heading) / 2}}}});
}

inline void turn_if_due(Game& game, int second, Run<Game>& run) {
  if (game.turns_made == game.in->turns.size() || game.in->turns[game.turns_made].second != second) return;
  game.heading = turned(game.heading, game.in->turns[game.turns_made++].is_clockwise != 0 ? 1 : -1);
  run.step("turn", game);
}

struct Rules {
  Rule<Game(const Input&)> set_up = [](const Input& in) {
    Game game{&in, Grid(in.size, in.size)};
    for (const Spot apple : in.apples) game.board[apple] = kApple;
    game.board[game.body.back()] = kBody;
    return game;
  };
  Rule<void(Game&)> move = [](Game& game) {
    const Spot head = game.target();
    const bool eats = game.board[head] == kApple;
    game.body.push_back(head);
    game.board[head] = kBody;
    if (eats) return;
    game.board[game.body.front()] = kEmpty;
    game.body.pop_front();
  };
  /// Returns whether the game goes on.
  Rule<bool(const Rules&, Game&, Run<Game>&)> second = [](const Rules& rules, Game& game, Run<Game>& run) {
    if (game.is_deadly(game.target())) {
      run.step("crash", game);
      return false;
    }
    rules.move(game);
    run.step("move", game);
    turn_if_due(game, game.second, run);
    return true;
  };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game = rules.set_up(in);
  run.step("start", game);
  do {
    run.next_round();
    ++game.second;
  } while (rules.second(rules, game, run));
  run.count(game.board.size() + game.second);
  return answer(game.second);
}

}  // namespace bokgi::snake
