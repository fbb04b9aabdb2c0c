// dust (미세먼지 안녕!, 17144): a plain solution that follows the rules step by step.
#include <cstdio>
#include <vector>

using Board = std::vector<std::vector<int>>;

const int kPurifier = -1;
const int kRowStep[4] = {-1, 1, 0, 0};
const int kColumnStep[4] = {0, 0, -1, 1};

void spread(Board& board, int rows, int columns) {
  const Board before = board;
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      if (before[r][c] <= 0) continue;
      const int share = before[r][c] / 5;
      for (int side = 0; side < 4; ++side) {
        const int nr = r + kRowStep[side];
        const int nc = c + kColumnStep[side];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || before[nr][nc] == kPurifier) continue;
        board[nr][nc] += share;
        board[r][c] -= share;
      }
    }
  }
}

// Walks with the wind from the purifier back to it, carrying each cell's dust to the next.
void blow(Board& board, int columns, int home, int edge) {
  const int outwards = edge < home ? -1 : 1;
  int carried = 0;
  const auto visit = [&](int r, int c) {
    const int found = board[r][c];
    board[r][c] = carried;
    carried = found;
  };
  for (int c = 1; c < columns - 1; ++c) visit(home, c);
  for (int r = home; r != edge; r += outwards) visit(r, columns - 1);
  for (int c = columns - 1; c > 0; --c) visit(edge, c);
  for (int r = edge; r != home; r -= outwards) visit(r, 0);
}

int main() {
  int rows, columns, seconds;
  if (scanf("%d %d %d", &rows, &columns, &seconds) != 3) return 1;
  Board board(rows, std::vector<int>(columns));
  for (std::vector<int>& row : board) {
    for (int& amount : row) {
      if (scanf("%d", &amount) != 1) return 1;
    }
  }
  int upper = 0;
  while (board[upper][0] != kPurifier) ++upper;

  for (int second = 0; second < seconds; ++second) {
    spread(board, rows, columns);
    blow(board, columns, upper, 0);
    blow(board, columns, upper + 1, rows - 1);
  }

  long long total = 0;
  for (const std::vector<int>& row : board) {
    for (const int amount : row) {
      if (amount != kPurifier) total += amount;
    }
  }
  printf("%lld\n", total);
  return 0;
}
