#include "render/picture.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "core/unicode.hpp"
#include "render/cell_text.hpp"

namespace bokgi::render {
namespace {

std::string right_aligned(const std::string& digits, std::size_t width) {
  return std::string(width - std::min(width, digits.size()), ' ') + digits;
}

class Painter {
 public:
  Painter(const Scene& scene, const Screen& screen, const std::optional<Contrast>& contrast)
      : scene_(scene),
        screen_(screen),
        contrast_(contrast),
        window_(contrast ? contrast->window : drawn_part(scene)),
        text_(scene),
        lit_(scene.size()) {
    for (const std::size_t cell : scene.lit) lit_[cell] = true;
    measure();
  }

  Lines paint() const {
    if (scene_.board.kind == Board::Kind::wheels && !contrast_ &&
        screen_.columns >= kWheelWidth * scene_.board.rows)
      return paint_wheels();
    const std::size_t taken = label_width_ + 2 + (scene_.shifts.empty() || contrast_ ? 0 : kShiftWidth);
    const std::size_t room = screen_.columns - std::min(screen_.columns, taken);
    const int fitting = std::max(1, static_cast<int>(room / (cell_width_ + gap())));
    const int bands = (window_.columns + fitting - 1) / fitting;
    const int per_band = (window_.columns + bands - 1) / bands;
    const int end = window_.first.column + window_.columns;
    Lines lines;
    for (int first = window_.first.column; first < end; first += per_band) {
      paint_band(first, std::min(end, first + per_band), lines);
    }
    return lines;
  }

 private:
  static constexpr std::size_t kShiftWidth = 6;
  static constexpr std::size_t kWheelWidth = 12;
  static constexpr std::size_t kRoomWidth = 11;

  bool walled() const { return scene_.board.kind == Board::Kind::rooms; }
  bool ruled() const { return walled() && !contrast_; }
  std::string faint(std::string_view text) const { return screen_.styled(Style::faint, text); }
  std::string label(int row) const {
    return std::to_string(row + scene_.board.corner.row + scene_.board.first_label);
  }
  std::string column_label(int column) const {
    return std::to_string(column + scene_.board.corner.column + scene_.board.first_label);
  }
  /// The room between two columns, for walls and lines.
  std::size_t gap() const { return walled() || text_.has_lines(false) ? 1 : 0; }
  std::string drawn(std::optional<Line::Kind> line, std::string_view link, std::string_view wall,
                    std::size_t width) const {
    std::string text;
    for (std::size_t at = 0; at < width; ++at) text += !line ? " " : line == Line::Kind::wall ? wall : link;
    return !line ? text : screen_.styled(line == Line::Kind::track ? Style::faint : Style::strong, text);
  }
  std::string arrows(Spot spot) const {
    return walled() && (!contrast_ || contrast_->shows_arrows(spot)) ? text_.arrows(spot) : "";
  }

  void measure() {
    label_width_ = label(window_.first.row + window_.rows - 1).size();
    value_width_ = column_label(window_.first.column + window_.columns - 1).size();
    std::size_t marker_width = 0;
    std::size_t arrow_width = 0;
    for (int row = 0; row < window_.rows; ++row) {
      for (int column = 0; column < window_.columns; ++column) {
        const Spot spot = {window_.first.row + row, window_.first.column + column};
        value_width_ = std::max(value_width_, display_width(text_.value(spot)));
        marker_width = std::max(marker_width, display_width(text_.markers(spot)));
        if (walled()) arrow_width = std::max(arrow_width, widest(wrap(arrows(spot), kRoomWidth - 1, " ")));
      }
    }
    cell_width_ = std::max(value_width_ + 2 + marker_width, arrow_width);
    // A steady width keeps the walls in place from one step to the next.
    if (ruled()) {
      const std::size_t share = screen_.columns / (window_.columns + 1);
      cell_width_ = std::max(cell_width_, std::min(kRoomWidth - 3, share - std::min<std::size_t>(share, 1)));
    }
  }

  std::string marked_value(Spot spot) const {
    const std::string value = text_.value(spot);
    const std::size_t cell = text_.cell_at(spot);
    const auto marked = [&](char open, char close, Style style) {
      return std::string(value_width_ - display_width(value), ' ') +
             screen_.styled(style, open + value + close);
    };
    if (cell == CellText::kNoCell && text_.line(spot, false))
      return drawn(text_.line(spot, false), "─", " ", value_width_ + 2);
    if (cell == CellText::kNoCell)
      return std::string(value_width_, ' ') + drawn(text_.line(spot, true), "│", " ", 1) + ' ';
    if (contrast_) {
      if (contrast_->differs(spot)) return marked('<', '>', contrast_->style);
    } else if (lit_[cell]) {
      return marked('[', ']', Style::accent);
    } else if (scene_.changed(cell)) {
      return marked(' ', '*', Style::notice);
    }
    return marked(' ', ' ', scene_.is_blank(cell) ? Style::faint : Style::plain);
  }

  void paint_row(int row, int first, int end, Lines& lines) const {
    const std::string wall = walled() ? faint("│") : "";
    std::string line = faint(right_aligned(label(row), label_width_) + " │");
    std::vector<Lines> below;
    std::size_t depth = 0;
    for (int column = first; column < end; ++column) {
      const Spot spot = {row, column};
      const std::string markers = text_.markers(spot);
      line += marked_value(spot);
      line.append(screen_.styled(Style::strong, markers))
          .append(cell_width_ - value_width_ - 2 - display_width(markers), ' ')
          .append(walled() ? wall : drawn(text_.line(spot, false), "─", "┃", gap()));
      if (!walled()) continue;
      below.push_back(arrows(spot).empty() ? Lines() : wrap(arrows(spot), cell_width_, " "));
      depth = std::max(depth, below.back().size());
    }
    if (const int shift = scene_.shifts.empty() || contrast_ ? 0 : scene_.shifts[row]; shift != 0) {
      line += screen_.styled(Style::accent, formatted(" {} {}", shift > 0 ? "→" : "←", std::abs(shift)));
    }
    lines.push_back(std::move(line));
    for (std::size_t level = 0; level < depth; ++level) {
      lines.push_back(std::string(label_width_ + 1, ' ') + wall);
      for (const Lines& cell : below) {
        lines.back() += padded(level < cell.size() ? cell[level] : "", cell_width_) + wall;
      }
    }
  }

  void paint_lines_below(int row, int first, int end, Lines& lines) const {
    std::string line = faint(right_aligned("", label_width_) + " │");
    for (int column = first; column < end; ++column) {
      const std::optional<Line::Kind> kind = text_.line({row, column}, true);
      line += kind == Line::Kind::wall ? drawn(kind, "", "━", cell_width_) + std::string(gap(), ' ')
                                       : std::string(value_width_, ' ') + drawn(kind, "│", "", 1) +
                                             std::string(cell_width_ - value_width_ - 1 + gap(), ' ');
    }
    lines.push_back(std::move(line));
  }

  // Each row of eight goes round its number.
  Lines paint_wheels() const {
    constexpr int kAround[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
    Lines lines(3);
    for (int row = 0; row < scene_.board.rows; ++row) {
      const int shift = scene_.shifts.empty() ? 0 : scene_.shifts[row];
      const std::string hub = formatted("#{}{}", label(row), shift == 0 ? " " : shift > 0 ? "↻" : "↺");
      for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const int column : kAround[line])
          lines[line] += column < 0 ? screen_.styled(shift == 0 ? Style::faint : Style::accent, hub)
                                    : marked_value({row, column});
        if (row + 1 < scene_.board.rows) lines[line] += line == 1 ? faint("───") : "   ";
      }
    }
    return lines;
  }

  std::string rule(int columns, std::string_view left, std::string_view joint, std::string_view right) const {
    std::string line = std::string(label_width_ + 1, ' ').append(left);
    for (int column = 0; column < columns; ++column) {
      for (std::size_t at = 0; at < cell_width_; ++at) line += "─";
      line += column + 1 < columns ? joint : right;
    }
    return faint(line);
  }

  std::string column_labels(int first, int end) const {
    std::string line(label_width_ + 2, ' ');
    for (int column = first; column < end; ++column) {
      line += padded(right_aligned(column_label(column), value_width_ + 1), cell_width_ + gap());
    }
    return faint(line.erase(line.find_last_not_of(' ') + 1));
  }

  void paint_band(int first, int end, Lines& lines) const {
    const int last_row = window_.first.row + window_.rows - 1;
    if (scene_.board.kind == Board::Kind::stacks) {
      for (int row = last_row; row >= window_.first.row; --row) {
        bool occupied = false;
        for (int column = first; column < end; ++column)
          occupied |= text_.cell_at({row, column}) != CellText::kNoCell;
        if (occupied) paint_row(row, first, end, lines);
      }
      if (!contrast_) lines.push_back(rule(end - first, "└", "", ""));
      lines.push_back(column_labels(first, end));
      return;
    }
    lines.push_back(column_labels(first, end));
    if (!contrast_)
      lines.push_back(ruled() ? rule(end - first, "┌", "┬", "┐")
                              : rule(end - first, "┌", gap() > 0 ? "─" : "", ""));
    for (int row = window_.first.row; row <= last_row; ++row) {
      paint_row(row, first, end, lines);
      if (row < last_row && text_.has_lines(true)) paint_lines_below(row, first, end, lines);
      if (!ruled()) continue;
      lines.push_back(row < last_row ? rule(end - first, "├", "┼", "┤") : rule(end - first, "└", "┴", "┘"));
    }
  }

  const Scene& scene_;
  const Screen& screen_;
  const std::optional<Contrast>& contrast_;
  Window window_;
  CellText text_;
  std::vector<bool> lit_;
  std::size_t label_width_ = 0;
  std::size_t value_width_ = 0;
  std::size_t cell_width_ = 0;
};

Lines inset_picture(const Inset& inset, const Screen& screen) {
  Lines lines(1);
  const std::size_t width = widest(inset.labels);
  std::vector<std::size_t> order(inset.spots.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return inset.spots[a].column < inset.spots[b].column; });
  for (const std::size_t at : order) {
    const Spot spot = inset.spots[at];
    const bool is_lit = std::find(inset.lit.begin(), inset.lit.end(), at) != inset.lit.end();
    lines.resize(std::max<std::size_t>(lines.size(), spot.row + 2));
    lines[spot.row + 1] =
        padded(lines[spot.row + 1], (width + 2) * spot.column + width - display_width(inset.labels[at])) +
        (is_lit ? screen.styled(Style::accent, formatted("[{}]", inset.labels[at]))
                : formatted(" {}", inset.labels[at]));
  }
  return lines;
}

}  // namespace

Window drawn_part(const Scene& scene) {
  return scene.in_use ? Window{{}, scene.in_use->row, scene.in_use->column}
                      : Window{{}, scene.board.rows, scene.board.columns};
}

Lines picture(const Scene& scene, const Screen& screen, const std::optional<Contrast>& contrast) {
  const Lines board = Painter(scene, screen, contrast).paint();
  return scene.inset.spots.empty() ? board
                                   : beside(board, inset_picture(scene.inset, screen), screen.columns);
}

Lines pair_up(Lines left, Lines right, const Board& board, std::size_t columns) {
  Lines lines = beside(left, right, columns);
  if (board.kind != Board::Kind::stacks || lines.size() == left.size() + right.size()) return lines;
  Lines& lower = left.size() < right.size() ? left : right;
  lower.insert(lower.begin() + 1, lines.size() - lower.size(), "");
  return beside(left, right, columns);
}

std::vector<Message> step_marks(const Scene& scene) {
  std::vector<Message> marks;
  std::vector<bool> lit(scene.size());
  for (const std::size_t cell : scene.lit) lit[cell] = true;
  if (!scene.lit.empty()) marks.push_back(say({"[ ] {}", "[ ] {}"}, scene.lit_meaning));
  for (std::size_t cell = 0; cell < scene.size(); ++cell) {
    if (!scene.changed(cell) || lit[cell]) continue;
    marks.push_back({"* changed", "* 바뀐 값"});
    break;
  }
  if (!scene.arrows.empty())
    marks.push_back(scene.arrow_meaning.english.empty() ? Message{"→2 heading and count", "→2 방향과 그 수"}
                                                        : say({"→ {}", "→ {}"}, scene.arrow_meaning));
  return marks;
}

std::vector<Message> symbols(const Scene& scene) {
  std::vector<Message> marks;
  marks.reserve(scene.tiles.size());
  for (const Tile& tile : scene.tiles)
    marks.push_back(say({"{} {}", "{} {}"}, tile.symbol.glyph, tile.symbol.name));
  if (!scene.inset.spots.empty())
    marks.push_back(say({"beside the board: {}", "옆의 그림: {}"}, scene.inset.name));
  for (const Marker& marker : scene.markers) {
    if (marker.symbol.glyph.empty() && !marker.heading) continue;
    Message mark =
        say({"{} {}", "{} {}"}, marker.symbol.glyph.empty() ? "→" : marker.symbol.glyph, marker.symbol.name);
    if (std::find(marks.begin(), marks.end(), mark) == marks.end()) marks.push_back(std::move(mark));
  }
  return marks;
}

Lines key(const std::vector<Message>& marks, const Screen& screen, Language language) {
  Lines lines;
  for (const Message& mark : marks) {
    const std::string& text = mark.in(language);
    if (!lines.empty() && display_width(lines.back()) + 3 + display_width(text) <= screen.columns) {
      lines.back() += "   " + text;
    } else {
      append(lines, wrap(text, screen.columns));
    }
  }
  for (std::string& line : lines) line = screen.styled(Style::faint, line);
  return lines;
}

}  // namespace bokgi::render
