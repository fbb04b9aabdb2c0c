// What a terminal picture writes at each place of the board.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/scene.hpp"

namespace bokgi::render {

class CellText {
 public:
  static constexpr std::size_t kNoCell = SIZE_MAX;

  explicit CellText(const Scene& scene);

  /// kNoCell for an empty place, and for one off the board.
  std::size_t cell_at(Spot spot) const;
  /// "." for a blank, "" where there is no cell.
  std::string value(Spot spot) const;
  std::string markers(Spot spot) const;
  std::string arrows(Spot spot) const;
  /// What lies between this place and the next one to its right, or below.
  std::optional<Line::Kind> line(Spot spot, bool below) const;
  bool has_lines(bool below) const { return !lines_[below ? 1 : 0].empty(); }

 private:
  using Notes = std::unordered_map<std::size_t, std::string>;

  std::size_t place(Spot spot) const;
  std::string note(const Notes& notes, Spot spot) const;

  const Scene& scene_;
  std::vector<std::size_t> cells_;  // By place; empty when the cells stand row by row.
  Notes fixtures_;
  Notes walkers_;
  Notes markers_;
  Notes arrows_;
  std::unordered_map<std::size_t, Line::Kind> lines_[2];
};

}  // namespace bokgi::render
