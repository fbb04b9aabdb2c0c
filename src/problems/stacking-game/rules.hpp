#pragma once

#include "kit/definition.hpp"

namespace bokgi::stacking_game {

enum Colour { kWhite, kRed, kBlue };
enum Heading { kRight = 1, kLeft, kUp, kDown };
inline constexpr int kLastTurn = 1000;
inline constexpr int kTall = 4;

struct Piece {
  Compass way() const {
    constexpr Compass kWays[] = {Compass::east, Compass::west, Compass::north, Compass::south};
    return kWays[heading - kRight];
  }
  void reverse() { heading += heading == kRight || heading == kUp ? 1 : -1; }

  Spot at;
  int heading = kRight;
};

struct Input {
  Grid colours;
  std::vector<Piece> pieces;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.colours.rows, {4, 12});
  const Extent pieces = f.length("K", in.pieces, {4, 10});
  f.grid("colour", in.colours, size, size, {kWhite, kBlue});
  Grid taken(size.count, size.count);
  f.records(in.pieces, pieces, [&](Piece& piece) {
    f.position("row", piece.at.row, size, 1);
    f.position("column", piece.at.column, size, 1);
    f.number("heading", piece.heading, {kRight, kDown});
    f.promise_own_cell(taken, piece.at, "row");
  });
}

/// The indexes of pieces, from the bottom up.
using Stack = std::vector<int>;

struct Game {
  explicit Game(const Input& in) : colours(&in.colours), pieces(in.pieces), stacks(in.colours.size()) {
    for (int piece = 0; piece < std::ssize(pieces); ++piece) stack_at(pieces[piece].at) = {piece};
  }

  Stack& stack_at(Spot spot) { return stacks[colours->index(spot)]; }
  int height_at(Spot spot) const { return static_cast<int>(stacks[colours->index(spot)].size()); }
  bool is_barred(const Piece& piece) const {
    const Spot next = ahead(piece.at, piece.way());
    return !colours->holds(next) || (*colours)[next] == kBlue;
  }
  bool is_turn_over() const { return actor + 1 == std::ssize(pieces); }

  const Grid* colours;
  std::vector<Piece> pieces;
  std::vector<Stack> stacks;
  int turn = 0;
  int moves = 0;
  int actor = 0;  ///< The piece whose go it is.
  bool has_bounced = false;
};

inline State state_of(const Game& game) {
  Grid heights = *game.colours;
  Numbers pieces;
  Numbers stacks;
  for (int at = 0; at < heights.size(); ++at) {
    heights.cells[at] = static_cast<int>(game.stacks[at].size());
    for (const int piece : game.stacks[at]) stacks.values.push_back(piece + 1);
  }
  for (const Piece& piece : game.pieces)
    pieces.values.insert(pieces.values.end(), {piece.at.row + 1, piece.at.column + 1, piece.heading});
  return grid_state(heights, {{"pieces", pieces}, {"stacks", stacks}});
}

struct Rules {
  int last_turn = kLastTurn;
  Rule<void(const Game&, Piece&)> bounce = [](const Game& /*game*/, Piece& piece) { piece.reverse(); };
  Rule<bool(const Game&, Spot)> flips = [](const Game& game, Spot to) { return (*game.colours)[to] == kRed; };
  /// The load has just been put on this stack.
  Rule<void(Stack&, int)> flip = [](Stack& stack, int load) {
    std::reverse(stack.end() - load, stack.end());
  };
  Rule<bool(int)> is_tall = [](int height) { return height >= kTall; };
  /// After each piece's go.
  Rule<bool(const Rules&, const Game&)> ends = [](const Rules& rules, const Game& game) {
    return rules.is_tall(game.height_at(game.pieces[game.actor].at));
  };

  void move(Game& game) const {
    const Piece piece = game.pieces[game.actor];
    const Spot to = ahead(piece.at, piece.way());
    Stack& left = game.stack_at(piece.at);
    Stack& entered = game.stack_at(to);
    const auto lowest = std::find(left.begin(), left.end(), game.actor);
    for (const int carried : std::span(&*lowest, left.end() - lowest)) {
      game.pieces[carried].at = to;
      entered.push_back(carried);
    }
    if (flips(game, to)) flip(entered, static_cast<int>(left.end() - lowest));
    left.erase(lowest, left.end());
    ++game.moves;
  }

  void act(Game& game, Run<Game>& run) const {
    Piece& piece = game.pieces[game.actor];
    game.has_bounced = game.is_barred(piece);
    if (game.has_bounced) {
      bounce(game, piece);
      run.step("bounce", game);
      if (game.is_barred(piece)) return;
    }
    move(game);
    run.step("move", game);
  }
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game(in);
  run.step("start", game);
  run.count(in.colours.size());
  for (game.turn = 1; game.turn <= rules.last_turn; ++game.turn) {
    run.next_round();
    run.count(3 * std::ssize(game.pieces));
    for (game.actor = 0; game.actor < std::ssize(game.pieces); ++game.actor) {
      rules.act(game, run);
      if (rules.ends(rules, game)) return answer(game.turn);
    }
  }
  return answer(-1);
}

}  // namespace bokgi::stacking_game
