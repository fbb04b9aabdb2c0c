// A picture of one step, in primitives that know no rules. Every view of a run is drawn from these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/step.hpp"
#include "core/text.hpp"

namespace bokgi {

/// A larger board is only ever drawn as text, so its scene may leave out flows.
inline constexpr std::size_t kMostAnimatedCells = 10'201;

/// A place on the board, counted from 0.
struct Spot {
  int row = 0;
  int column = 0;
  bool operator==(const Spot&) const = default;
};

struct Board {
  enum class Kind {
    grid,    ///< Row 0 on top.
    rooms,   ///< A grid of large cells, with space for arrows.
    stacks,  ///< Columns on a floor: row 0 at the bottom, and a place may hold no cell.
    rings,   ///< Row 0 innermost; columns run clockwise.
    wheels   ///< Each row is a ring of its own, row 0 leftmost; columns run clockwise from the top.
  };
  Kind kind = Kind::grid;
  int rows = 0;
  int columns = 0;
  Text row_name = {"row", "행"};
  Text column_name = {"column", "열"};
  int first_label = 1;  ///< What people call row 0 and column 0.
  Spot corner = {};     ///< Where only a part of a large board is shown: its first cell on the whole.
};

/// Clockwise from straight up.
enum class Compass { north, north_east, east, south_east, south, south_west, west, north_west };

/// Things in a cell that face one way. Only `rooms` show them.
struct Arrow {
  Spot at;
  Compass towards = Compass::north;
  std::string count;
  bool operator==(const Arrow&) const = default;
};

enum class Tone { ink, accent, good, bad, warm, bright, pale, violet };

struct Symbol {
  enum class Look {
    actor,    ///< Stands on the cell, and walks the scene's path.
    trail,    ///< Tints the cell, more faintly as its label, an age, grows.
    fixture,  ///< Fills the cell.
    die,      ///< An actor that shows its label, and tumbles as it walks.
    piece,    ///< One of many. It leaves the cell's number in view, and its label shows only as it moves.
    ground    ///< Tints the cell, whatever stands there.
  };
  Look look = Look::fixture;
  std::string_view glyph;  ///< For the terminal: one or two ASCII characters.
  Text name;
  std::string_view outline = {};  ///< SVG path data in a 24 × 24 box; without it the page shows the glyph.
};

struct Marker {
  Spot at;
  Symbol symbol;
  std::string label = {};
  std::optional<Compass> heading = {};  ///< Of an actor or a piece.
  std::optional<Spot> from = {};        ///< It slides here from there.
  Tone tone = Tone::accent;             ///< Of a piece or the ground.
};

/// The terminal draws those that lie along a row or a column.
struct Line {
  enum class Kind {
    track,   ///< Faint, from the middle of one cell to that of the other.
    stroke,  ///< The same, and strong.
    wall     ///< On the side that the two cells share.
  };
  Spot from;
  Spot to;
  Kind kind = Kind::stroke;
};

/// A state number that stands for a kind of thing, and is drawn as one.
struct Tile {
  std::int64_t value = 0;
  Tone tone = Tone::ink;
  Symbol symbol;
};

/// A small picture beside the board, of a piece's own state.
struct Inset {
  Text name;
  std::vector<Spot> spots;
  std::vector<std::string> labels;
  std::vector<Spot> origins = {};  ///< Where each label stood before the step; empty when none moved.
  std::vector<std::size_t> lit = {};
};

/// An amount that passes from one cell to another.
struct Flow {
  Spot from;
  Spot to;
  std::string amount;
};

/// One of the options that a step chose between.
struct Choice {
  Message name;
  std::string score;
  std::vector<Spot> path;
  bool taken = false;
};

/// A figure shown beside the picture.
struct Fact {
  Text name;
  std::string value;
};

/// An extra field of the frame in a JSON trace. State parts are written there already.
struct Detail {
  std::string_view name;
  Numbers numbers;
};

/// Cell i shows the i-th state number. Only `board` and `values` are required.
struct Scene {
  Board board;
  Numbers values;
  Numbers before;                     ///< What each cell held before the step; empty when none changed.
  std::optional<std::int64_t> blank;  ///< The value that is drawn as an empty cell.
  std::vector<Spot> spots;            ///< Where each cell stands; empty for row by row.
  std::vector<std::string> texts;     ///< For each cell, ASCII to show in place of its number, or "".
  std::optional<Spot> in_use;         ///< The rows and columns to draw, of a board that grows and shrinks.

  // How the cells came to stand there: at most one of the first two.
  std::vector<Spot> origins;  ///< Where each cell stood before the step.
  std::vector<int> shifts;    ///< For each row, the columns that it slid to the right, wrapping round.
  int quarter_turns = 0;      ///< The lit cells turned clockwise as one block.
  Message mapping;            ///< The move as a formula on coordinates.

  std::vector<std::size_t> lit;  ///< The cells that the step singled out.
  Text lit_meaning;

  std::vector<Tile> tiles;
  std::vector<Spot> chain;  ///< Cells that are joined end to end.
  std::vector<Line> lines;
  Inset inset;
  std::vector<Arrow> arrows;
  Text arrow_meaning;  ///< Of an arrow's figure, where that is not a count.
  std::vector<Marker> markers;
  std::vector<Flow> flows;
  /// In place of too many flows: what each cell gave to each neighbour that holds no fixture.
  Numbers shares;
  std::vector<Spot> path;       ///< Its start first.
  std::vector<Choice> choices;  ///< Best first.

  Message caption;  ///< What happened, and why.
  std::vector<Fact> facts;
  std::vector<Detail> details;

  /// Adds a sentence to the caption.
  void tell(const Message& sentence);

  /// Adds a figure beside the picture.
  void note(Text name, std::int64_t value);
  /// Singles a cell out, on a board whose cells stand row by row.
  void light(Spot spot) { lit.push_back(static_cast<std::size_t>(spot.row) * board.columns + spot.column); }

  std::size_t size() const { return values.size(); }
  Spot spot(std::size_t cell) const;
  Spot origin(std::size_t cell) const;
  bool changed(std::size_t cell) const;
  bool is_blank(std::size_t cell) const;
};

/// A plain grid, row by row.
Scene grid_scene(int rows, int columns, Numbers values);

}  // namespace bokgi
