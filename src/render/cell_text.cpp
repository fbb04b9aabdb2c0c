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
    const bool lies = marker.symbol.look == Symbol::Look::trail || marker.symbol.look == Symbol::Look::ground;
    const std::string sign = formatted("{}{}", marker.symbol.glyph,
                                       marker.heading ? kArrows[static_cast<int>(*marker.heading)] : "");
    // Between the close columns of a plain grid, a sign beside its cell could as well be the next one's.
    if (!lies && !fills_cell && scene.board.kind != Board::Kind::rooms) {
      add(walkers_, marker.at, sign, "");
      continue;
    }
    add(fills_cell ? fixtures_ : markers_, marker.at, sign, marker.label);
  }
  for (const auto& [from, to, kind] : scene.lines) {
    const bool is_upright = from.column == to.column;
    Spot at{std::min(from.row, to.row), std::min(from.column, to.column)};
    const int length = is_upright           ? std::abs(to.row - from.row)
                       : from.row == to.row ? std::abs(to.column - from.column)
                                            : 0;
    for (int done = 0; done < length; ++done, ++(is_upright ? at.row : at.column))
      lines_[is_upright ? 1 : 0][place(at)] = kind;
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
  if (!scene_.texts.empty() && !scene_.texts[cell].empty()) return walker + scene_.texts[cell];
  for (const Tile& tile : scene_.tiles) {
    if (scene_.values.digits.empty() && scene_.values.values[cell] == tile.value)
      return walker.empty() ? std::string(tile.symbol.glyph) : walker;
  }
  return !scene_.is_blank(cell) ? walker + scene_.values.text(cell) : walker.empty() ? "." : walker;
}

std::optional<Line::Kind> CellText::line(Spot spot, bool below) const {
  const auto& lines = lines_[below ? 1 : 0];
  const auto found = spot.row < 0 || spot.column < 0 ? lines.end() : lines.find(place(spot));
  return found == lines.end() ? std::nullopt : std::optional(found->second);
}

std::string CellText::markers(Spot spot) const {
  return note(markers_, spot);
}

std::string CellText::arrows(Spot spot) const {
  return note(arrows_, spot);
}

}  // namespace bokgi::render
