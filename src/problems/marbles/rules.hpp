#pragma once

#include <bitset>

#include "kit/definition.hpp"

namespace bokgi::marbles {

enum Cell { kFloor, kWall, kHole, kRed, kBlue };
constexpr std::string_view kLetters = ".#ORB";
constexpr int kLongestSide = 10;
constexpr std::array kWays = {Compass::north, Compass::south, Compass::west, Compass::east};

struct Input {
  Grid board;
};

inline bool is_on_border(const Grid& board, Spot spot) {
  return spot.row % (board.rows - 1) == 0 || spot.column % (board.columns - 1) == 0;
}

inline void format(Format& f, Input& in) {
  Grid& board = in.board;
  const Extent rows = f.size("N", board.rows, {3, kLongestSide});
  const Extent columns = f.size("M", board.columns, {3, kLongestSide});
  f.letters("cell", board, rows, columns, kLetters);
  if (!f.checks()) return;
  for (int at = 0; at < board.size(); ++at) {
    const Spot spot = board.spot(at);
    f.promise(board[spot] == kWall || !is_on_border(board, spot), "cell", "open-border", spot.row + 1,
              spot.column + 1);
  }
  for (const Cell single : {kHole, kRed, kBlue})
    f.promise(board.count(single) == 1, "cell", "not-one", kLetters[single], board.count(single));
}

/// A marble that has dropped keeps the hole as its cell.
struct Marbles {
  Spot red;
  Spot blue;
};

enum class Result { open, won, lost };

struct Game {
  const Grid* board = nullptr;
  Marbles marbles;
  int tilts = 0;
  Compass way = Compass::north;  ///< Of the last tilt.
  Result result = Result::open;
  // What the search found, in the last frame.
  std::optional<std::int64_t> answer = {};
  std::size_t positions = 0;
};

inline State state_of(const Game& game) {
  const auto [red, blue] = game.marbles;
  Grid board = *game.board;
  for (int& cell : board.cells) cell = cell >= kRed ? kFloor : cell;
  if (board[blue] != kHole) board[blue] = kBlue;
  if (board[red] != kHole) board[red] = kRed;
  return grid_state(board, {{"marbles", {{red.row + 1, red.column + 1, blue.row + 1, blue.column + 1}}},
                            {"result", {{static_cast<int>(game.result)}}}});
}

constexpr int kMostCells = kLongestSide * kLongestSide;

struct Rules {
  Rule<bool(Marbles, Compass)> red_goes_first = [](Marbles marbles, Compass way) {
    return distance(ahead(marbles.blue, way), marbles.red) < distance(marbles.blue, marbles.red);
  };
  Rule<Spot(const Grid&, Spot, Spot, Compass)> roll = [](const Grid& board, Spot marble, Spot other,
                                                         Compass way) {
    while (board[marble] != kHole) {
      const Spot next = ahead(marble, way);
      if (board[next] == kWall || (next == other && board[other] != kHole)) break;
      marble = next;
    }
    return marble;
  };
  Rule<Result(bool, bool)> judge = [](bool red_dropped, bool blue_dropped) {
    return blue_dropped ? Result::lost : red_dropped ? Result::won : Result::open;
  };
  int most_tilts = 10;

  // The search is breadth first, and goes on from each position once.
  Rule<bool(Result)> ends_search = [](Result result) { return result == Result::won; };
  Rule<int(const Grid&, Marbles)> key = [](const Grid& board, Marbles marbles) {
    return board.index(marbles.red) * kMostCells + board.index(marbles.blue);
  };
  Rule<Marbles(const Game&)> seen_at_first = [](const Game& start) { return start.marbles; };
};

inline Game tilted(const Rules& rules, Game game, Compass way) {
  auto& [red, blue] = game.marbles;
  const bool red_goes_first = rules.red_goes_first(game.marbles, way);
  Spot& first = red_goes_first ? red : blue;
  Spot& second = red_goes_first ? blue : red;
  first = rules.roll(*game.board, first, second, way);
  second = rules.roll(*game.board, second, first, way);
  game.way = way;
  ++game.tilts;
  return game;
}

inline Result result_of(const Rules& rules, const Game& game) {
  const Grid& board = *game.board;
  return rules.judge(board[game.marbles.red] == kHole, board[game.marbles.blue] == kHole);
}

/// A sequence is a number with a digit from 1 to 4 for each tilt, in base 4 and the first tilt lowest.
/// Returns how many positions it met.
inline std::size_t search(const Rules& rules, const Game& start, Run<Game>& run) {
  std::bitset<std::size_t{kMostCells} * kMostCells> seen;
  seen.set(rules.key(*start.board, rules.seen_at_first(start)));
  std::vector<std::pair<Game, Pick>> queue = {{start, 0}};
  for (std::size_t at = 0; at < queue.size() && queue[at].first.tilts < rules.most_tilts; ++at) {
    const auto [game, so_far] = queue[at];
    for (Pick digit = 1; digit <= kWays.size(); ++digit) {
      const Game next = tilted(rules, game, kWays[digit - 1]);
      const Pick sequence = so_far + (digit << 2 * game.tilts);
      const Result result = result_of(rules, next);
      if (result == Result::won) run.consider(sequence, next.tilts);
      if (rules.ends_search(result)) return queue.size();
      const int key = rules.key(*start.board, next.marbles);
      if (result != Result::open || seen[key]) continue;
      seen.set(key);
      queue.emplace_back(next, sequence);
    }
  }
  return queue.size();
}

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game{&in.board, {in.board.find(kRed), in.board.find(kBlue)}};
  run.step("start", game);
  game.positions = search(rules, game, run);
  const std::int64_t fewest = run.best() ? run.best()->score : -1;
  // A mark for each pair of cells, and then a sweep of the board for each tilt.
  run.count(in.board.size() * (in.board.size() + 4 * (run.best() ? fewest : rules.most_tilts)));
  run.admit_any_choice();

  for (Pick left = run.shown(); left != 0 && game.tilts < rules.most_tilts && game.result == Result::open;
       left = (left - 1) / 4) {
    run.next_round();
    game = tilted(rules, game, kWays[(left - 1) % 4]);
    run.step("tilt", game);
    game.result = result_of(rules, game);
  }
  if (game.tilts == 0) run.next_round();
  if (game.result == Result::open) game.result = Result::lost;
  game.answer = fewest;
  run.step("end", game);
  return answer(fewest);
}

}  // namespace bokgi::marbles
