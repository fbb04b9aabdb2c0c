#pragma once

#include <bit>

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::monomino {

enum Kind { kSingle = 1, kWide, kTall };
enum Colour { kGreen, kBlue };

inline constexpr int kLanes = 4;
inline constexpr int kLines = 6;
inline constexpr Set kFull = all_of(kLanes);

struct Block {
  int width() const { return kind == kWide ? 2 : 1; }
  int height() const { return kind == kTall ? 2 : 1; }

  int kind = 0;
  int row = 0;
  int column = 0;
};

struct Input {
  std::vector<Block> blocks;
};

inline void format(Format& f, Input& in) {
  f.records(in.blocks, f.rounds("N", in.blocks, {1, 10'000}), [&](Block& block) {
    f.number("t", block.kind, {kSingle, kTall});
    f.number("x", block.row, {0, kLanes - 1});
    f.number("y", block.column, {0, kLanes - 1});
    f.promise(block.row + block.height() <= kLanes, "x", "sticks-out");
    f.promise(block.column + block.width() <= kLanes, "y", "sticks-out");
  });
}

/// Either board: the lanes that are filled in each line, from the red area to the floor.
using Well = std::array<Set, kLines>;

/// A block as one board sees it.
struct Piece {
  Set lanes = 0;
  int length = 0;  ///< In lines.
};

inline Piece piece_of(Block block, int colour) {
  return colour == kGreen ? Piece{all_of(block.width()) << block.column, block.height()}
                          : Piece{all_of(block.height()) << block.row, block.width()};
}

inline void remove_line(Well& well, int line) {
  for (; line > 0; --line) well[line] = well[line - 1];
  well[0] = 0;
}

struct Game {
  int tiles() const {
    int count = 0;
    for (int line = 0; line < kLines; ++line)
      count += std::popcount(wells[kGreen][line]) + std::popcount(wells[kBlue][line]);
    return count;
  }

  std::array<Well, 2> wells = {};
  int score = 0;
  Block block = {};
  std::array<int, 2> removed = {};  ///< The lines that the latest step took from each board.
};

/// Red, blue and green make an L on a board of 10 × 10. Its cells, row by row.
inline std::vector<Spot> cells_of_the_l() {
  std::vector<Spot> cells;
  for (int row = 0; row < kLanes + kLines; ++row) {
    for (int column = 0; column < kLanes + (row < kLanes ? kLines : 0); ++column)
      cells.push_back({row, column});
  }
  return cells;
}

inline State state_of(const Game& game) {
  State state{.parts = {{"score", {{game.score}}}}};
  for (const auto [row, column] : cells_of_the_l()) {
    const bool on_green = row >= kLanes && has(game.wells[kGreen][row - kLanes], column);
    const bool on_blue = column >= kLanes && has(game.wells[kBlue][column - kLanes], row);
    state.numbers.values.push_back(on_green || on_blue ? 1 : 0);
  }
  return state;
}

struct Rules {
  /// The first of the lines on which it comes to rest.
  Rule<int(const Well&, Piece)> landing = [](const Well& well, Piece piece) {
    int line = 0;
    while (line + piece.length < kLines && (well[line + piece.length] & piece.lanes) == 0) ++line;
    return line;
  };
  Rule<void(const Rules&, Well&, Piece)> drop = [](const Rules& rules, Well& well, Piece piece) {
    const int first = rules.landing(well, piece);
    for (int line = first; line < first + piece.length; ++line) well[line] |= piece.lanes;
  };
  /// Returns the points.
  Rule<int(Well&)> clear = [](Well& well) {
    int points = 0;
    for (int line = 0; line < kLines; ++line) {
      if (well[line] != kFull) continue;
      remove_line(well, line);
      ++points;
    }
    return points;
  };
  Rule<int(const Well&)> lines_to_spill = [](const Well& well) {
    return (well[0] != 0 ? 1 : 0) + (well[1] != 0 ? 1 : 0);
  };
  Rule<void(const Rules&, Game&, Run<Game>&)> settle = [](const Rules& rules, Game& game, Run<Game>& run) {
    rules.clear_both(game, run);
    rules.spill_both(game, run);
  };

  void clear_both(Game& game, Run<Game>& run) const {
    game.removed = {clear(game.wells[kGreen]), clear(game.wells[kBlue])};
    game.score += game.removed[kGreen] + game.removed[kBlue];
    if (game.removed[kGreen] + game.removed[kBlue] > 0) run.step("clear", game);
  }
  void spill_both(Game& game, Run<Game>& run) const {
    for (const Colour colour : {kGreen, kBlue}) {
      game.removed[colour] = lines_to_spill(game.wells[colour]);
      for (int left = game.removed[colour]; left > 0; --left) remove_line(game.wells[colour], kLines - 1);
    }
    if (game.removed[kGreen] + game.removed[kBlue] > 0) run.step("spill", game);
  }
};

inline void place(const Rules& rules, Block block, Game& game, Run<Game>& run) {
  game.block = block;
  for (const Colour colour : {kGreen, kBlue}) rules.drop(rules, game.wells[colour], piece_of(block, colour));
  run.step("drop", game);
  rules.settle(rules, game, run);
}

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game;
  run.step("start", game);
  for (const Block block : in.blocks) {
    run.next_round();
    run.count(2 * kLines * kLanes);
    place(rules, block, game, run);
  }
  return answer_lines(std::array<std::int64_t, 2>{game.score, game.tiles()});
}

}  // namespace bokgi::monomino
