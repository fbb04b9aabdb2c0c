#pragma once

#include "kit/definition.hpp"

namespace bokgi::block_groups {

/// The colours follow, from 1.
enum Cell { kEmpty = -2, kBlack, kRainbow };

struct Input {
  int colours = 0;
  Grid board;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.board.rows, {1, 20});
  f.number("M", in.colours, {1, 5});
  f.grid("block", in.board, size, size, {kBlack, in.colours});
}

/// Cells by their index, so that a larger row, and then a larger column, is a larger number.
using Cells = std::vector<int>;

struct Group {
  int size() const { return static_cast<int>(coloured.size() + rainbows.size()); }
  Cells cells() const {
    Cells all = coloured;
    all.insert(all.end(), rainbows.begin(), rainbows.end());
    std::sort(all.begin(), all.end());
    return all;
  }

  Cells coloured;
  Cells rainbows;
};

/// The highest is picked.
struct Rank {
  bool operator<(const Rank& other) const {
    return std::tie(size, rainbows, anchor) < std::tie(other.size, other.rainbows, other.anchor);
  }

  int size = 0;
  int rainbows = 0;
  int anchor = 0;
};

struct Game {
  Grid board;
  Group picked = {};
  int score = 0;
};

inline State state_of(const Game& game) {
  Numbers group;
  for (const int cell : game.picked.cells())
    group.values.insert(group.values.end(),
                        {game.board.spot(cell).row + 1, game.board.spot(cell).column + 1});
  return grid_state(game.board, {{"group", group}, {"score", {{game.score}}}});
}

/// Where a block comes from when the board turns anticlockwise.
inline Spot before_turn(Spot spot, int size) {
  return {spot.column, size - 1 - spot.row};
}

/// Working space, which is kept from round to round.
struct Scratch {
  /// Takes a coloured block out of `left`, with all that it joins, and makes them `group`.
  void gather(Spot start) {
    const int colour = left[start];
    group.coloured.clear();
    group.rainbows.clear();
    take(start);
    while (!edge.empty()) {
      const Spot from = edge.back();
      edge.pop_back();
      for (const Compass side : kSides) {
        const Spot to = ahead(from, side);
        if (left.holds(to) && (left[to] == colour || left[to] == kRainbow)) take(to);
      }
    }
  }
  void take(Spot spot) {
    (left[spot] == kRainbow ? group.rainbows : group.coloured).push_back(left.index(spot));
    left[spot] = kEmpty;
    edge.push_back(spot);
  }

  Grid left;
  Group group;
  std::vector<Spot> edge;
};

struct Rules {
  int fewest_blocks = 2;
  bool shares_rainbows = true;
  Rule<int(const Cells&)> anchor = [](const Cells& cells) {
    return *std::min_element(cells.begin(), cells.end());
  };
  Rule<Rank(const Rules&, const Group&)> rank = [](const Rules& rules, const Group& group) {
    return Rank{group.size(), static_cast<int>(group.rainbows.size()), rules.anchor(group.coloured)};
  };
  bool black_stays = true;
  Rule<void(const Grid&, Grid&)> rotate = [](const Grid& before, Grid& board) {
    for (Spot spot; spot.row < board.rows; ++spot.row) {
      for (spot.column = 0; spot.column < board.columns; ++spot.column)
        board[spot] = before[before_turn(spot, board.rows)];
    }
  };

  template <class Visit>
  void for_each_group(const Grid& board, Scratch& scratch, const Visit& visit) const {
    scratch.left = board;
    for (int at = 0; at < board.size(); ++at) {
      if (scratch.left.cells[at] <= kRainbow) continue;
      scratch.gather(board.spot(at));
      if (scratch.group.size() >= fewest_blocks) visit(scratch.group);
      if (!shares_rainbows) continue;
      for (const int cell : scratch.group.rainbows) scratch.left.cells[cell] = kRainbow;
    }
  }

  /// Returns whether there is a group.
  bool pick(Game& game, Scratch& scratch) const {
    Rank best;
    for_each_group(game.board, scratch, [&](const Group& group) {
      if (group.size() < best.size) return;
      const Rank its = rank(*this, group);
      if (its < best) return;
      best = its;
      game.picked = group;
    });
    return best.size > 0;
  }

  void fall(Grid& board) const {
    for (int column = 0; column < board.columns; ++column) {
      for (int row = board.rows - 1, landing = row; row >= 0; --row) {
        const int block = board[{row, column}];
        if (block == kEmpty) continue;
        if (block == kBlack && black_stays) landing = row;
        std::swap(board[{row, column}], board[{landing--, column}]);
      }
    }
  }
};

inline void remove_picked(Game& game) {
  game.score += game.picked.size() * game.picked.size();
  for (Cells* const cells : {&game.picked.coloured, &game.picked.rainbows}) {
    for (const int cell : *cells) game.board.cells[cell] = kEmpty;
    cells->clear();
  }
}

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game{in.board};
  Scratch scratch;
  Grid unturned;
  run.step("start", game);
  run.count(game.board.size());
  while (rules.pick(game, scratch)) {
    run.next_round();
    run.count(3 * game.board.size());
    run.step("pick", game);
    remove_picked(game);
    run.step("remove", game);
    rules.fall(game.board);
    run.step("fall", game);
    unturned = game.board;
    rules.rotate(unturned, game.board);
    run.step("rotate", game);
    rules.fall(game.board);
    run.step("fall-again", game);
  }
  return answer(game.score);
}

}  // namespace bokgi::block_groups
