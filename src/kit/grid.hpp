// Grids, headings and walks, for every problem's rules.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "core/random.hpp"
#include "core/scene.hpp"

namespace bokgi {

/// By Compass.
inline constexpr Spot kSteps[] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

/// The cell that lies this many steps away.
constexpr Spot ahead(Spot spot, Compass heading, int steps = 1) {
  const Spot step = kSteps[static_cast<int>(heading)];
  return {spot.row + steps * step.row, spot.column + steps * step.column};
}

/// Clockwise, or the other way for a negative number.
constexpr Compass turned(Compass heading, int quarters) {
  return static_cast<Compass>((static_cast<int>(heading) + 2 * quarters) & 7);
}

constexpr int distance(Spot a, Spot b) {
  return std::max(a.row - b.row, b.row - a.row) + std::max(a.column - b.column, b.column - a.column);
}

/// As people write it, counting from 1.
inline std::string name_of(Spot spot) {
  return formatted("({}, {})", spot.row + 1, spot.column + 1);
}

/// The heading's word, in both languages.
inline Text name_of(Compass heading) {
  constexpr Text kNames[] = {{"up", "위쪽"},      {"up and right", "오른쪽 위"},
                             {"right", "오른쪽"}, {"down and right", "오른쪽 아래"},
                             {"down", "아래쪽"},  {"down and left", "왼쪽 아래"},
                             {"left", "왼쪽"},    {"up and left", "왼쪽 위"}};
  return kNames[static_cast<int>(heading)];
}

/// The same on a map, for the four sides.
inline Text bearing_of(Compass heading) {
  constexpr Text kNames[] = {{"north", "북쪽"}, {"east", "동쪽"}, {"south", "남쪽"}, {"west", "서쪽"}};
  return kNames[static_cast<int>(heading) / 2];
}

/// The cells of an odd square from its centre outwards: 1 left, 1 down, 2 right, 2 up, 3 left, and so on.
inline std::vector<Spot> spiral(int side) {
  std::vector<Spot> way(static_cast<std::size_t>(side) * side, {side / 2, side / 2});
  for (std::size_t at = 1, leg = 0; at < way.size(); ++leg) {
    const Compass heading = turned(Compass::west, -static_cast<int>(leg));
    for (std::size_t left = leg / 2 + 1; left > 0 && at < way.size(); --left, ++at)
      way[at] = ahead(way[at - 1], heading);
  }
  return way;
}

/// In reading order.
inline constexpr std::array kSides = {Compass::north, Compass::west, Compass::east, Compass::south};

struct Grid {
  Grid() = default;
  Grid(std::int32_t height, std::int32_t width, std::int32_t value = 0)
      : rows(height), columns(width), cells(static_cast<std::size_t>(height) * width, value) {}

  int size() const { return rows * columns; }
  bool holds(Spot spot) const {
    return spot.row >= 0 && spot.row < rows && spot.column >= 0 && spot.column < columns;
  }
  int index(Spot spot) const { return spot.row * columns + spot.column; }
  Spot spot(int index) const { return {index / columns, index % columns}; }
  std::int32_t& operator[](Spot spot) { return cells[index(spot)]; }
  std::int32_t operator[](Spot spot) const { return cells[index(spot)]; }

  int count(std::int32_t value) const {
    return static_cast<int>(std::count(cells.begin(), cells.end(), value));
  }
  /// The first in reading order; there must be one.
  Spot find(std::int32_t value) const {
    return spot(static_cast<int>(std::find(cells.begin(), cells.end(), value) - cells.begin()));
  }

  /// Those that hold the value, in reading order.
  std::vector<Spot> all(std::int32_t value) const {
    std::vector<Spot> spots;
    for (int at = 0; at < size(); ++at) {
      if (cells[at] == value) spots.push_back(spot(at));
    }
    return spots;
  }
  std::int64_t sum() const { return std::accumulate(cells.begin(), cells.end(), std::int64_t{0}); }
  bool operator==(const Grid&) const = default;

  std::int32_t rows = 0;
  std::int32_t columns = 0;
  std::vector<std::int32_t> cells;  ///< Row by row.
};

/// Every cell of a board, in random order.
inline std::vector<Spot> shuffled_spots(int rows, int columns, Random& random) {
  std::vector<Spot> spots(static_cast<std::size_t>(rows) * columns);
  for (int at = 0; at < rows * columns; ++at) spots[at] = {at / columns, at % columns};
  random.shuffle(spots);
  return spots;
}

/// A breadth-first search through side neighbours, which are tried in the order of kSides.
class Flood {
 public:
  static constexpr std::int32_t kUnreached = -1;

  /// `enters(spot)` says which cells are open. Once `suffices(spot, distance)` holds for one that was just
  /// reached, the search goes no further out.
  template <class Enters, class Suffices>
  void fill(const Grid& grid, Spot start, const Enters& enters, const Suffices& suffices) {
    if (distances.cells.empty()) distances = Grid(grid.rows, grid.columns, kUnreached);
    for (const Spot earlier : reached) distances[earlier] = kUnreached;
    reached = {start};
    distances[start] = 0;
    std::int32_t farthest = INT32_MAX;
    for (std::size_t at = 0; at < reached.size() && distances[reached[at]] < farthest; ++at) {
      const Spot from = reached[at];
      const std::int32_t distance = distances[from] + 1;
      const auto reach = [&](bool is_on_grid, Spot to) __attribute__((always_inline)) {
        if (!is_on_grid || distances[to] != kUnreached || !enters(to)) return;
        distances[to] = distance;
        reached.push_back(to);
        if (suffices(to, distance)) farthest = distance;
      };
      reach(from.row > 0, ahead(from, Compass::north));
      reach(from.column > 0, ahead(from, Compass::west));
      reach(from.column + 1 < grid.columns, ahead(from, Compass::east));
      reach(from.row + 1 < grid.rows, ahead(from, Compass::south));
    }
  }

  /// As far as it goes.
  template <class Enters>
  void fill(const Grid& grid, Spot start, const Enters& enters) {
    fill(grid, start, enters, [](Spot /*spot*/, int /*distance*/) { return false; });
  }

  /// A shortest way to a cell that was reached, the start first.
  std::vector<Spot> way_to(Spot end) const {
    std::vector<Spot> way(distances[end] + 1, end);
    for (std::int32_t left = distances[end] - 1; left >= 0; --left) {
      for (const Compass side : kSides) {
        const Spot earlier = ahead(way[left + 1], side);
        if (distances.holds(earlier) && distances[earlier] == left) way[left] = earlier;
      }
    }
    return way;
  }

  Grid distances;
  std::vector<Spot> reached;  ///< In order.
};

}  // namespace bokgi
