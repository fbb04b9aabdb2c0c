#pragma once

#include "kit/definition.hpp"

namespace bokgi::yut {

constexpr int kRolls = 10;
constexpr int kPieces = 4;
constexpr int kHighestRoll = 5;

struct Input {
  std::vector<std::int32_t> rolls;
};

inline void format(Format& f, Input& in) {
  f.grid("roll", in.rolls, Extent{1}, Extent{kRolls}, {1, kHighestRoll});
}

/// The rim's cells have half their score as their index. A shortcut is known by its first cell.
enum Place {
  kStart = 0,
  kForty = 20,
  kFinish,
  kFrom10,
  kFrom20 = 25,
  kFrom30 = 27,
  kMiddle = 30,
  kPlaces = 33
};

struct Cell {
  int place = 0;  ///< Where it is drawn.
  int score = 0;
  int next = 0;
  int shortcut = 0;  ///< Where a move that begins here goes first, if not to the next.
};

using Cells = std::vector<Cell>;

inline void add_track(Cells& cells, std::initializer_list<int> scores, int leads_to) {
  for (const int score : scores) {
    const auto place = static_cast<int>(cells.size());
    cells.push_back({place, score, place + 1});
  }
  cells.back().next = leads_to;
}

inline Cells lay_out() {
  Cells cells;
  add_track(cells, {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40}, kFinish);
  add_track(cells, {0}, kFinish);
  add_track(cells, {13, 16, 19}, kMiddle);
  add_track(cells, {22, 24}, kMiddle);
  add_track(cells, {28, 27, 26}, kMiddle);
  add_track(cells, {25, 30, 35}, kForty);
  cells[10 / 2].shortcut = kFrom10;
  cells[20 / 2].shortcut = kFrom20;
  cells[30 / 2].shortcut = kFrom30;
  return cells;
}

inline int after_move(const Cells& cells, int from, int roll) {
  int cell = cells[from].shortcut != 0 ? cells[from].shortcut : cells[from].next;
  while (--roll > 0) cell = cells[cell].next;
  return cell;
}

/// The cell of each.
using Pieces = std::array<int, kPieces>;

struct Game {
  const Input* in = nullptr;
  const Cells* cells = nullptr;
  Pieces pieces = {};
  int rolls_used = 0;
  int total = 0;
  int picked = 0;
  std::optional<std::int64_t> answer = {};  ///< In the last frame.
};

inline State state_of(const Game& game) {
  std::vector<std::int32_t> counts(kPlaces);
  Numbers places;
  for (const int cell : game.pieces) {
    ++counts[(*game.cells)[cell].place];
    places.values.push_back((*game.cells)[cell].place);
  }
  return row_state(counts, {{"pieces", places}, {"rolls", {{game.rolls_used}}}, {"total", {{game.total}}}});
}

struct Blocking {
  Rule<bool(const Cells&, const Pieces&, int from, int to)> forbids;
  bool treats_pieces_alike = true;  ///< Then of those on one cell, the search need try only the first.
};

inline bool is_taken(const Cells& /*cells*/, const Pieces& pieces, int /*from*/, int to) {
  return std::find(pieces.begin(), pieces.end(), to) != pieces.end();
}

struct Rules {
  Rule<Cells()> board = lay_out;
  Rule<bool(const Cell&)> may_leave = [](const Cell& cell) { return cell.place != kFinish; };
  Blocking blocking = {is_taken};
};

/// A choice holds the piece for each roll in two bits, the first roll lowest.
class Search {
 public:
  Search(const Rules& rules, const Cells& cells, const Input& in, Run<Game>& run)
      : rules_(rules), cells_(cells), run_(run), moves_((kRolls + 1) * cells.size()) {
    for (int turn = kRolls - 1; turn >= 0; --turn) {
      for (int from = 0; from < std::ssize(cells); ++from) {
        const int to = after_move(cells, from, in.rolls[turn]);
        const int gain =
            std::max(move(turn + 1, from).most_gain, cells[to].score + move(turn + 1, to).most_gain);
        move(turn, from) = {rules.may_leave(cells[from]), to, gain};
      }
    }
  }

  /// Where the piece ends, if it may take this turn's roll.
  std::optional<int> target(const Pieces& pieces, int piece, int turn) {
    const Move& wanted = move(turn, pieces[piece]);
    if (!wanted.may_leave ||
        (wanted.to != kFinish && rules_.blocking.forbids(cells_, pieces, pieces[piece], wanted.to)))
      return std::nullopt;
    return wanted.to;
  }

  void go_on(Pieces& pieces, int turn, int total, Pick choice) {
    if (turn == kRolls) return run_.consider(choice, total);
    if (run_.best() && total + most_gain(pieces, turn) <= run_.best()->score) return;
    for (int piece = 0; piece < kPieces; ++piece) {
      const int from = pieces[piece];
      if (rules_.blocking.treats_pieces_alike && std::count(pieces.begin(), pieces.begin() + piece, from) > 0)
        continue;
      const std::optional<int> to = target(pieces, piece, turn);
      if (!to) continue;
      pieces[piece] = *to;
      go_on(pieces, turn + 1, total + cells_[*to].score, choice | static_cast<Pick>(piece) << 2 * turn);
      pieces[piece] = from;
    }
  }

 private:
  struct Move {
    bool may_leave = false;
    int to = 0;
    int most_gain = 0;  ///< For a piece alone on the board, with its pick of the rolls from this one on.
  };

  Move& move(int turn, int from) { return moves_[turn * cells_.size() + from]; }
  int most_gain(const Pieces& pieces, int turn) {
    int gain = 0;
    for (const int cell : pieces) gain += move(turn, cell).most_gain;
    return std::min(gain, cells_[kForty].score * (kRolls - turn));
  }

  const Rules& rules_;
  const Cells& cells_;
  Run<Game>& run_;
  std::vector<Move> moves_;
};

/// A plain solution tries four pieces for each of ten rolls, whatever they are.
constexpr std::int64_t kChoices = 1 << 2 * kRolls;

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  const Cells cells = rules.board();
  Game game{&in, &cells};
  run.step("start", game);
  run.count(kChoices);
  Search search(rules, cells, in, run);
  search.go_on(game.pieces, 0, 0, 0);
  const std::int64_t highest = run.best() ? run.best()->score : 0;
  run.admit_any_choice();

  for (Pick left = run.shown(); !game.answer; left /= kPieces) {
    run.next_round();
    game.picked = static_cast<int>(left % kPieces);
    const std::optional<int> to = search.target(game.pieces, game.picked, game.rolls_used);
    if (to) {
      game.pieces[game.picked] = *to;
      game.total += cells[*to].score;
      ++game.rolls_used;
    }
    if (!to || game.rolls_used == kRolls) game.answer = highest;
    run.step(to ? "move" : "pick", game);
  }
  return answer(highest);
}

}  // namespace bokgi::yut
