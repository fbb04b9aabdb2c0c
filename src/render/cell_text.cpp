#include "render/cell_text.hpp"

#include <array>

namespace bokgi::render {

CellText::CellText(const Scene& scene) : scene_(scene) {
  static constexpr std::array<std::string_view, 8> kArrows = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
  if (!scene.spots.empty()) {
    cells_.assign(place({scene.board.rows, 0}), kNoCell);
    for (std::size_t cell = 0; cell < scene.size(); ++cell) cells_[place(scene.spots[cell])] = cell;
  }
  const auto add = [&](Notes& notes, Spot spot, std::string_view sign, const std::string& number) {
    std::string& text = notes[place(spot)];
    text.append(text.empty() ? "" : " ").append(sign).append(number);
  };
  for (const Marker& marker : scene.markers) {
    const bool fills_cell = marker.symbol.look == Symbol::Look::fixture;
    // Between the close columns of a plain grid, a sign beside its cell could as well be the next one's.
    if (marker.symbol.look != Symbol::Look::trail && !fills_cell && scene.board.kind != Board::Kind::rooms) {
      add(walkers_, marker.at, marker.symbol.glyph, "");
      continue;
    }
    add(fills_cell ? fixtures_ : markers_, marker.at, marker.symbol.glyph, marker.label);
  }
  for (const Arrow& arrow : scene.arrows) {
    add(arrows_, arrow.at, kArrows[static_cast<std::size_t>(arrow.towards)], arrow.count);
  }
}

std::size_t CellText::place(Spot spot) const {
  return static_cast<std::size_t>(spot.row) * scene_.board.columns + spot.column;
}

std::size_t CellText::cell_at(Spot spot) const {
  if (spot.row >= scene_.board.rows || spot.column >= scene_.board.columns) return kNoCell;
  return cells_.empty() ? place(spot) : cells_[place(spot)];
}

std::string CellText::note(const Notes& notes, Spot spot) const {
  if (notes.empty() || cell_at(spot) == kNoCell) return "";
  const auto found = notes.find(place(spot));
  return found == notes.end() ? "" : found->second;
}

std::string CellText::value(Spot spot) const {
  const std::size_t cell = cell_at(spot);
  if (cell == kNoCell) return "";
  if (std::string fixture = note(fixtures_, spot); !fixture.empty()) return fixture;
  const std::string walker = note(walkers_, spot);
  for (const Tile& tile : scene_.tiles) {
    if (scene_.values.digits.empty() && scene_.values.values[cell] == tile.value)
      return walker.empty() ? std::string(tile.symbol.glyph) : walker;
  }
  return !scene_.is_blank(cell) ? walker + scene_.values.text(cell) : walker.empty() ? "." : walker;
}

std::string CellText::markers(Spot spot) const {
  return note(markers_, spot);
}

std::string CellText::arrows(Spot spot) const {
  return note(arrows_, spot);
}

}  // namespace bokgi::render
