// discs (원판 돌리기, 17822): a plain solution that follows the rules step by step.
#include <cstdio>
#include <vector>

using Disc = std::vector<int>;
using Board = std::vector<Disc>;  // Innermost disc first.
constexpr int kBlank = 0;

void turn(Board& board, int x, int d, int k) {
  const int n = board.size();
  const int m = board[0].size();
  const int shift = d == 0 ? k % m : m - k % m;
  for (int number = x; number <= n; number += x) {
    const Disc before = board[number - 1];
    for (int j = 0; j < m; j++) board[number - 1][(j + shift) % m] = before[j];
  }
}

// Returns whether anything was erased.
bool erase_matches(Board& board) {
  const int n = board.size();
  const int m = board[0].size();
  const Board before = board;
  bool erased = false;
  const auto compare = [&](int i, int j, int other_i, int other_j) {
    if (before[i][j] == kBlank || before[i][j] != before[other_i][other_j]) return;
    board[i][j] = kBlank;
    board[other_i][other_j] = kBlank;
    erased = true;
  };
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < m; j++) {
      compare(i, j, i, (j + 1) % m);
      if (i + 1 < n) compare(i, j, i + 1, j);
    }
  }
  return erased;
}

long long sum_of(const Board& board) {
  long long sum = 0;
  for (const Disc& disc : board) {
    for (const int value : disc) sum += value;
  }
  return sum;
}

void nudge(Board& board) {
  const long long sum = sum_of(board);
  long long count = 0;
  for (const Disc& disc : board) {
    for (const int value : disc) {
      if (value != kBlank) count += 1;
    }
  }
  for (Disc& disc : board) {
    for (int& value : disc) {
      if (value == kBlank) continue;
      // Multiplying compares with the mean, sum / count, without rounding it.
      if (value * count > sum) {
        value -= 1;
      } else if (value * count < sum) {
        value += 1;
      }
    }
  }
}

int main() {
  int n = 0;
  int m = 0;
  int t = 0;
  if (std::scanf("%d %d %d", &n, &m, &t) != 3) return 1;
  Board board(n, Disc(m));
  for (Disc& disc : board) {
    for (int& value : disc) {
      if (std::scanf("%d", &value) != 1) return 1;
    }
  }

  for (int round = 0; round < t; round++) {
    int x = 0;
    int d = 0;
    int k = 0;
    if (std::scanf("%d %d %d", &x, &d, &k) != 3) return 1;
    turn(board, x, d, k);
    if (!erase_matches(board)) nudge(board);
  }
  std::printf("%lld\n", sum_of(board));
  return 0;
}
