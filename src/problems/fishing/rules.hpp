#pragma once

#include <bitset>

#include "kit/definition.hpp"

namespace bokgi::fishing {

enum Heading { kUp = 1, kDown, kRight, kLeft };

constexpr int kLargestShark = 10'000;

struct Shark {
  bool is_vertical() const { return heading <= kDown; }
  int& place() { return is_vertical() ? at.row : at.column; }
  int step() const { return (heading & 2) - 1; }
  void turn_round() { heading = ((heading - 1) ^ 1) + 1; }

  Spot at;
  int speed = 0;
  int heading = kUp;
  int size = 0;
  int moves = 0;  ///< Its speed, less whole laps.
};

struct Input {
  int rows = 0;
  int columns = 0;
  std::vector<Shark> sharks;
};

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("R", in.rows, {2, 100});
  const Extent columns = f.size("C", in.columns, {2, 100});
  Grid taken(in.rows, in.columns);
  std::bitset<kLargestShark + 1> sizes;
  f.records(in.sharks, f.length("M", in.sharks, {0, taken.size()}), [&](Shark& shark) {
    f.position("r", shark.at.row, rows, 1);
    f.position("c", shark.at.column, columns, 1);
    f.promise_own_cell(taken, shark.at, "r");
    f.number("s", shark.speed, {0, 1'000});
    f.number("d", shark.heading, {kUp, kLeft});
    f.number("z", shark.size, {1, kLargestShark});
    f.promise(!sizes[shark.size], "z", "size-twice", shark.size);
    sizes[shark.size] = true;
  });
}

struct Sea {
  int length_for(const Shark& shark) const { return shark.is_vertical() ? board.rows : board.columns; }
  void show_largest() {
    std::fill(board.cells.begin(), board.cells.end(), 0);
    for (const Shark& shark : sharks) board[shark.at] = std::max(board[shark.at], shark.size);
  }
  void keep_shown() {
    std::erase_if(sharks, [&](const Shark& shark) { return board[shark.at] != shark.size; });
  }

  Grid board;                 ///< Of sizes. `swim` leaves it as it was.
  std::vector<Shark> sharks;  ///< In the order of the input.
  int total = 0;
};

inline State state_of(const Sea& sea) {
  Numbers sharks;
  for (const Shark& shark : sea.sharks)
    sharks.values.insert(sharks.values.end(),
                         {shark.at.row + 1, shark.at.column + 1, shark.speed, shark.heading, shark.size});
  return grid_state(sea.board, {{"sharks", sharks}, {"total", {{sea.total}}}});
}

/// What overshoots an edge is folded back. A shark that ends on the edge has not turned yet.
inline void travel(Shark& shark, int moves, int length) {
  int place = shark.place() + shark.step() * moves;
  for (; place < 0 || place >= length; shark.turn_round())
    place = place < 0 ? -place : 2 * (length - 1) - place;
  shark.place() = place;
}

inline void catch_nearest(Sea& sea, int column) {
  for (Spot spot{0, column}; spot.row < sea.board.rows; ++spot.row) {
    const int size = std::exchange(sea.board[spot], 0);
    if (size == 0) continue;
    sea.total += size;
    std::erase_if(sea.sharks, [&](const Shark& shark) { return shark.size == size; });
    return;
  }
}

struct Rules {
  Rule<void(Sea&)> swim = [](Sea& sea) {
    for (Shark& shark : sea.sharks) travel(shark, shark.moves, sea.length_for(shark));
  };
  Rule<void(Sea&)> eat = [](Sea& sea) {
    sea.show_largest();
    sea.keep_shown();
  };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Sea>& run) {
  Sea sea{Grid(in.rows, in.columns), in.sharks};
  // One lap is kept of several, since it can turn a shark that starts on an edge.
  for (Shark& shark : sea.sharks) shark.moves = (shark.speed - 1) % (2 * (sea.length_for(shark) - 1)) + 1;
  sea.show_largest();
  run.step("start", sea);
  for (int column = 0; column < in.columns; ++column) {
    run.next_round();
    catch_nearest(sea, column);
    run.step("catch", sea);
    run.count(std::accumulate(sea.sharks.begin(), sea.sharks.end(), sea.board.size(),
                              [](int steps, const Shark& shark) { return steps + 1 + shark.speed; }));
    rules.swim(sea);
    run.step("swim", [&] {
      Sea seen = sea;
      seen.show_largest();
      return seen;
    });
    rules.eat(sea);
    run.step("eat", sea);
  }
  return answer(sea.total);
}

}  // namespace bokgi::fishing
