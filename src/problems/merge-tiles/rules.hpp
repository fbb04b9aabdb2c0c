#pragma once

#include <bit>
#include <set>

#include "kit/definition.hpp"

namespace bokgi::merge_tiles {

constexpr int kLongestSide = 20;
constexpr std::array kWays = {Compass::north, Compass::south, Compass::west, Compass::east};

struct Input {
  Grid board;
};

inline void format(Format& f, Input& in) {
  const Extent side = f.size("N", in.board.rows, {1, kLongestSide});
  f.grid("cell", in.board, side, side, {0, 1024});
  for (const int cell : in.board.cells)
    f.promise(cell == 0 || (cell > 1 && std::has_single_bit<unsigned>(cell)), "cell", "not-a-tile", cell);
  f.promise(in.board.sum() > 0, "cell", "no-tile");
}

/// Each tile is a single bit.
inline int largest(const Grid& board) {
  return static_cast<int>(
      std::bit_floor(std::reduce(board.cells.begin(), board.cells.end(), 0U, std::bit_or<unsigned>())));
}

struct Game {
  const Grid* first_board = nullptr;
  Grid board;
  int moves = 0;
  Compass way = Compass::north;  ///< Of the last move.
  int score = 0;                 ///< Once it is read.
  std::int64_t best_score = 0;
};

inline State state_of(const Game& game) {
  return grid_state(game.board, {{"score", {{game.score}}}});
}

/// A row or a column, from the edge that the tiles move towards.
using Tiles = std::span<int>;

/// Where such a line begins.
constexpr Spot front_of(int line, Compass way, int side) {
  const int edge = way == Compass::south || way == Compass::east ? side - 1 : 0;
  return way == Compass::north || way == Compass::south ? Spot{edge, line} : Spot{line, edge};
}

inline Tiles slide(Tiles line) {
  std::size_t kept = 0;
  for (const int tile : line) {
    line[kept] = tile;
    kept += tile != 0 ? 1 : 0;
  }
  return line.first(kept);
}

inline std::string packed(const Grid& board, int moves) {
  std::string bytes(board.cells.size() + 1, static_cast<char>(moves));
  std::transform(board.cells.begin(), board.cells.end(), bytes.begin(),
                 [](unsigned tile) { return std::bit_width(tile | 1U); });
  return bytes;
}

struct Rules {
  Rule<Tiles(Tiles)> merge = [](Tiles tiles) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < tiles.size(); ++at) {
      const int tile = tiles[at];
      const int partners = at + 1 < tiles.size() && tiles[at + 1] == tile ? 1 : 0;
      tiles[kept++] = tile << partners;
      at += partners;
    }
    return tiles.first(kept);
  };
  Rule<Tiles(const Rules&, Tiles)> squeeze = [](const Rules& rules, Tiles line) {
    return rules.merge(slide(line));
  };
  int most_moves = 5;
  Rule<int(const Rules&, const Game&)> score = [](const Rules& /*rules*/, const Game& game) {
    return largest(game.board);
  };
  /// Two games with equal keys have the same future, so the search goes on from only one.
  Rule<std::string(const Game&)> key = [](const Game& game) { return packed(game.board, game.moves); };
};

inline void make_move(const Rules& rules, Game& game, Compass way) {
  Grid& board = game.board;
  const int side = board.rows;
  const int backwards = -board.index(ahead({}, way));
  std::array<int, kLongestSide> cells{};
  for (int line = 0; line < side; ++line) {
    const int front = board.index(front_of(line, way, side));
    for (int at = 0; at < side; ++at) cells[at] = std::exchange(board.cells[front + at * backwards], 0);
    const Tiles tiles = rules.squeeze(rules, Tiles(cells.data(), side));
    for (int at = 0; at < std::ssize(tiles); ++at) board.cells[front + at * backwards] = tiles[at];
  }
  game.way = way;
  ++game.moves;
}

/// Whether one more move might. It takes a line with a tile as large as the score, and as much again in it.
inline bool may_beat(const Grid& board, std::int64_t score) {
  if (largest(board) != score) return largest(board) > score;
  for (const Spot tile : board.all(largest(board))) {
    int row = 0;
    int column = 0;
    for (int at = 0; at < board.rows; ++at) {
      row += board[{tile.row, at}];
      column += board[{at, tile.column}];
    }
    if (std::max(row, column) >= 2 * score) return true;
  }
  return false;
}

/// A sequence is a number with a digit from 1 to 4 for each move, in base 4 and the first move lowest.
struct Search {
  void go_on(const Game& game, Pick sequence) {
    run.consider(sequence, rules.score(rules, game));
    const bool is_thorough = run.pass_through(game);
    const int moves_left = rules.most_moves - game.moves;
    if (moves_left == 0 || !expanded.insert(rules.key(game)).second) return;

    if (moves_left == 1 && !is_thorough && !may_beat(game.board, run.best()->score)) return;
    Game next;
    for (Pick digit = 1; digit <= kWays.size(); ++digit) {
      next = game;
      make_move(rules, next, kWays[digit - 1]);
      if (next.board != game.board) go_on(next, sequence + (digit << 2 * game.moves));
    }
  }

  const Rules& rules;
  Run<Game>& run;
  std::set<std::string> expanded = {};
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  constexpr std::int64_t kMovesOfFullSearch = 4 + 16 + 64 + 256 + 1024;
  Game game{&in.board, in.board};
  run.step("start", game);
  run.count(kMovesOfFullSearch * in.board.size());
  Search{rules, run}.go_on(game, 0);
  run.admit_any_choice();

  for (Pick left = run.shown(); left != 0 && game.moves < rules.most_moves; left = (left - 1) / 4) {
    run.next_round();
    make_move(rules, game, kWays[(left - 1) % 4]);
    run.step("move", game);
  }
  if (game.moves == 0) run.next_round();
  game.score = rules.score(rules, game);
  game.best_score = run.best()->score;
  run.step("score", game);
  return answer(game.best_score);
}

}  // namespace bokgi::merge_tiles
