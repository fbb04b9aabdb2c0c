#include "render/screenful.hpp"

#include <algorithm>

namespace bokgi::render {
namespace {

using enum Piece::Role;

// What a pipe or file is likely to be read on.
constexpr std::size_t kClassicRows = 24;

struct Layout {
  bool captions = false;
  bool hints = true;
  bool pictures = true;

  bool cuts() const { return !hints || !pictures; }
  bool keeps(Piece::Role role) const {
    return (role != caption || captions) && (role != hint || hints) && (role != picture || pictures);
  }
};

constexpr Layout kFullestFirst[] = {
    {.captions = true}, {}, {.hints = false}, {.pictures = false}, {.hints = false, .pictures = false}};

// The terminal folds a line that is wider than it.
std::size_t rows_of(const Piece& piece, const Screen& screen) {
  std::size_t rows = 0;
  for (const std::string& line : piece.lines)
    rows += (std::max<std::size_t>(visible_width(line), 1) - 1) / screen.columns + 1;
  return std::max(rows, piece.least_rows);
}

Lines laid_out(const std::vector<Piece>& pieces, const Layout& layout, std::size_t gaps) {
  Lines lines;
  for (const Piece& piece : pieces) {
    if (!layout.keeps(piece.role) || (piece.role == gap && gaps == 0)) continue;
    if (piece.role == gap) --gaps;
    append(lines, piece.lines);
  }
  return lines;
}

}  // namespace

Lines screenful(const std::vector<Piece>& pieces, const Screen& screen, const Lines& cut_note) {
  constexpr std::size_t kPromptRows = 1;
  const std::size_t height = screen.rows.value_or(kClassicRows);
  const auto gaps = static_cast<std::size_t>(
      std::count_if(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.role == gap; }));
  for (const Layout& layout : kFullestFirst) {
    if (layout.cuts() && !screen.rows) break;
    std::size_t rows = kPromptRows + (layout.cuts() ? cut_note.size() : 0);
    for (const Piece& piece : pieces) {
      if (piece.role != gap && layout.keeps(piece.role)) rows += rows_of(piece, screen);
    }
    if (rows + (layout.captions ? gaps : 0) > height) continue;
    Lines lines = laid_out(pieces, layout, height - rows);
    if (layout.cuts()) append(lines, cut_note);
    return lines;
  }
  return laid_out(pieces, {}, gaps);
}

}  // namespace bokgi::render
