// The ways in which programs lay a board out. Nothing here knows a problem: all it has is the picture's
// shape.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/problem.hpp"
#include "core/scene.hpp"
#include "judge/watch/value.hpp"

namespace bokgi::judge {

using Cells = std::vector<std::int64_t>;

struct BoardShape {
  int rows = 0;
  int columns = 0;
  bool is_ragged = false;  ///< Its cells move about, so only their order counts.
  std::optional<std::int64_t> blank;
  std::vector<Spot> spots;  ///< Of the state numbers, on the whole board.
  /// Where the numbers are kinds of thing and the least is negative. Programs write that one as they like.
  std::optional<Range> kinds;
  bool has_more_state = false;  ///< Beside the board.
  bool has_two_kinds = false;   ///< Its numbers 1 and 2 only tell two kinds of thing apart.
  /// With a piece that walks over cells which never grow: the greatest of them. The piece may be marked by
  /// more.
  std::optional<std::int64_t> greatest;
  /// Cells that hold a fixture, with their state number. A program may keep it there, or anything else.
  std::vector<std::pair<std::size_t, std::int64_t>> fixed;
};

BoardShape shape_of(const Case& input);

struct View {
  enum class Layout : std::uint8_t {
    grid,
    flat,      ///< The rows one after another.
    sequence,  ///< Whatever is not blank, in some order.
    records    ///< A list of things, each with its row and column.
  };
  /// What makes a cell's number of its contents, or of the last field of a record.
  enum class Count : std::uint8_t { number, length, sum, one, digit };

  Layout layout = Layout::grid;
  Count count = Count::number;
  int layer = -1;     ///< Which of several boards in the variable; -1 where there is one.
  int field = -1;     ///< Which part of a cell, or where a record's coordinates begin.
  int first_row = 0;  ///< The padding, or the base of the coordinates.
  int first_column = 0;
  bool transposed = false;
  bool rows_reversed = false;
  bool columns_reversed = false;
  bool ignores_fixtures = false;
  /// On a board of two kinds: this number means the kind `meant`, and any other but 0 the other kind.
  int spelling = 0;
  int meant = 0;
  bool hides_piece = false;
  bool respells = false;  ///< Whatever is none of the kinds is the least of them.

  auto operator<=>(const View&) const = default;  // NOLINT(modernize-use-nullptr)

  /// The state numbers, with blanks spelt as the rules do. A sequence may have any length.
  Cells read(const Value& value, const BoardShape& shape) const;
};

/// Those that suit a value of this depth, plainest first.
const std::vector<View>& views_for(int depth, const BoardShape& shape);

}  // namespace bokgi::judge
