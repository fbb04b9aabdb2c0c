// fishbowls (어항 정리, 23291): a plain solution that follows the rules step by step.
#include <algorithm>
#include <cstdio>
#include <vector>

using Row = std::vector<long long>;
using Columns = std::vector<Row>;  // Left to right, each bottom to top.

long long spread(const Row& row) {
  return *std::max_element(row.begin(), row.end()) - *std::min_element(row.begin(), row.end());
}

void top_up(Row& row) {
  const long long fewest = *std::min_element(row.begin(), row.end());
  for (long long& fish : row) {
    if (fish == fewest) fish += 1;
  }
}

Columns side_by_side(const Row& row) {
  Columns columns;
  for (const long long fish : row) columns.push_back({fish});
  return columns;
}

// Stacking is the first roll: that of a block one bowl wide and one bowl high.
Columns stack_and_roll(const Row& row) {
  Columns columns = side_by_side(row);
  int width = 1;
  while (true) {
    const int height = columns[0].size();
    Columns tail(columns.begin() + width, columns.end());
    const int tail_length = tail.size();
    if (height > tail_length) return columns;
    for (int y = 0; y < height; y++) {
      for (int x = width - 1; x >= 0; x--) tail[y].push_back(columns[x][y]);
    }
    columns = tail;
    width = height;
  }
}

Columns fold(const Columns& columns) {
  const int half = columns.size() / 2;
  Columns right(columns.begin() + half, columns.end());
  for (int x = 0; x < half; x++) {
    const Row& lifted = columns[half - 1 - x];
    right[x].insert(right[x].end(), lifted.rbegin(), lifted.rend());
  }
  return right;
}

Columns exchange(const Columns& before) {
  Columns after = before;
  const int width = before.size();
  const auto share = [&](int x, int y, int other_x, int other_y) {
    if (other_x >= width) return;
    const int other_height = before[other_x].size();
    if (other_y >= other_height) return;
    // Division rounds towards zero, so this is right whichever bowl is fuller.
    const long long moved = (before[x][y] - before[other_x][other_y]) / 5;
    after[x][y] -= moved;
    after[other_x][other_y] += moved;
  };
  for (int x = 0; x < width; x++) {
    const int height = before[x].size();
    for (int y = 0; y < height; y++) {
      share(x, y, x + 1, y);
      share(x, y, x, y + 1);
    }
  }
  return after;
}

Row flatten(const Columns& columns) {
  Row row;
  for (const Row& column : columns) row.insert(row.end(), column.begin(), column.end());
  return row;
}

int main() {
  int n = 0;
  long long k = 0;
  if (std::scanf("%d %lld", &n, &k) != 2) return 1;
  Row row(n);
  for (long long& fish : row) {
    if (std::scanf("%lld", &fish) != 1) return 1;
  }

  int rounds = 0;
  while (spread(row) > k) {
    top_up(row);
    row = flatten(exchange(stack_and_roll(row)));
    row = flatten(exchange(fold(fold(side_by_side(row)))));
    rounds += 1;
  }
  std::printf("%d\n", rounds);
  return 0;
}
