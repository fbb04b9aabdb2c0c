// shark-copy (마법사 상어와 복제, 23290): a plain solution that follows the rules step by step.
#include <array>
#include <cstdio>

constexpr int kSide = 4;
// Headings run clockwise from west.
constexpr int kFishRow[8] = {0, -1, -1, -1, 0, 1, 1, 1};
constexpr int kFishColumn[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
// Up, left, down, right: the order that settles ties.
constexpr int kSharkRow[4] = {-1, 0, 1, 0};
constexpr int kSharkColumn[4] = {0, -1, 0, 1};

struct Cell {
  int row = 0;
  int column = 0;
};
using Route = std::array<Cell, 3>;

struct Sea {
  long long fish[kSide][kSide][8] = {};  // How many fish have each cell and heading.
  int scent[kSide][kSide] = {};          // The round in which it was left, or 0.
  Cell shark;
};

bool same(Cell a, Cell b) {
  return a.row == b.row && a.column == b.column;
}

bool on_board(Cell cell) {
  return cell.row >= 0 && cell.row < kSide && cell.column >= 0 && cell.column < kSide;
}

long long fish_in(const Sea& sea, Cell cell) {
  long long count = 0;
  for (const long long fish : sea.fish[cell.row][cell.column]) count += fish;
  return count;
}

bool is_open(const Sea& sea, Cell cell) {
  return on_board(cell) && !same(cell, sea.shark) && sea.scent[cell.row][cell.column] == 0;
}

void swim(Sea& sea) {
  const Sea before = sea;
  for (int row = 0; row < kSide; row++) {
    for (int column = 0; column < kSide; column++) {
      for (int heading = 0; heading < 8; heading++) {
        const long long school = before.fish[row][column][heading];
        for (int turns = 0; turns < 8; turns++) {
          const int tried = (heading - turns + 8) % 8;
          const Cell next = {row + kFishRow[tried], column + kFishColumn[tried]};
          if (!is_open(before, next)) continue;
          sea.fish[row][column][heading] -= school;
          sea.fish[next.row][next.column][tried] += school;
          break;
        }
      }
    }
  }
}

Cell step(Cell from, int direction) {
  return {from.row + kSharkRow[direction], from.column + kSharkColumn[direction]};
}

Route best_route(const Sea& sea) {
  Route best;
  long long best_score = -1;
  for (int a = 0; a < 4; a++) {
    for (int b = 0; b < 4; b++) {
      for (int c = 0; c < 4; c++) {
        const Cell first = step(sea.shark, a);
        const Cell second = step(first, b);
        const Cell third = step(second, c);
        if (!on_board(first) || !on_board(second) || !on_board(third)) continue;
        long long score = fish_in(sea, first) + fish_in(sea, second);
        if (!same(third, first)) score += fish_in(sea, third);
        if (score > best_score) {
          best_score = score;
          best = {first, second, third};
        }
      }
    }
  }
  return best;
}

void hunt(Sea& sea, int round) {
  for (const Cell cell : best_route(sea)) {
    if (fish_in(sea, cell) > 0) sea.scent[cell.row][cell.column] = round;
    for (long long& fish : sea.fish[cell.row][cell.column]) fish = 0;
    sea.shark = cell;
  }
}

void fade(Sea& sea, int round) {
  for (auto& row : sea.scent) {
    for (int& date : row) {
      if (date == round - 2) date = 0;
    }
  }
}

void add_copies(Sea& sea, const Sea& remembered) {
  for (int row = 0; row < kSide; row++) {
    for (int column = 0; column < kSide; column++) {
      for (int heading = 0; heading < 8; heading++) {
        sea.fish[row][column][heading] += remembered.fish[row][column][heading];
      }
    }
  }
}

int main() {
  int m = 0;
  int s = 0;
  if (std::scanf("%d %d", &m, &s) != 2) return 1;
  Sea sea;
  int row = 0;
  int column = 0;
  for (int i = 0; i < m; i++) {
    int heading = 0;
    if (std::scanf("%d %d %d", &row, &column, &heading) != 3) return 1;
    sea.fish[row - 1][column - 1][heading - 1] += 1;
  }
  if (std::scanf("%d %d", &row, &column) != 2) return 1;
  sea.shark = {row - 1, column - 1};

  for (int round = 1; round <= s; round++) {
    const Sea remembered = sea;
    swim(sea);
    hunt(sea, round);
    fade(sea, round);
    add_copies(sea, remembered);
  }

  long long total = 0;
  for (row = 0; row < kSide; row++) {
    for (column = 0; column < kSide; column++) total += fish_in(sea, {row, column});
  }
  std::printf("%lld\n", total);
  return 0;
}
