#include "judge/watch/view.hpp"

#include <array>

namespace bokgi::judge {
namespace {

using enum View::Layout;
using Count = View::Count;

constexpr int kDeepest = 5;

bool spells_blank(const Value& cell) {
  constexpr std::int64_t kSentinel = 99'999;
  return cell.kind != Value::Kind::number || cell.number == 0 || cell.number == -1 ||
         cell.number >= kSentinel || cell.number <= -kSentinel;
}

std::int64_t count_of(const Value& cell, Count count) {
  if (count == Count::one) return 1;
  if (count == Count::digit) return cell.number - '0';
  if (count == Count::length) return std::ssize(cell.items);
  if (count == Count::number) return spells_blank(cell) ? 0 : cell.number;
  std::int64_t sum = 0;
  // A dictionary's counts are the last of each pair.
  for (const Value& item : cell.items)
    sum += count_of(item.items.size() == 2 ? item[1] : item, Count::number);
  return sum;
}

Cells read_sequence(const Value& board, const View& view) {
  std::size_t width = 1;
  for (const Value& row : board.items) width = std::max(width, row.items.size());
  const std::size_t height = board.items.size();
  Cells cells;
  for (std::size_t at = 0; at < height * width; ++at) {
    const std::size_t row = view.transposed ? at % height : at / width;
    const std::size_t column = view.transposed ? at / height : at % width;
    const Value& line = board[view.rows_reversed ? height - 1 - row : row];
    const std::size_t place = view.columns_reversed ? width - 1 - column : column;
    const Value& cell = line.is_list() || place > 0 ? line[place] : line;
    if (!spells_blank(cell)) cells.push_back(cell.number);
  }
  return cells;
}

// A key or a pair that comes first is opened up: ((row, column), heading) has three fields.
void add_fields(const Value& record, std::vector<const Value*>& fields) {
  for (const Value& field : record.items) {
    if (&field == &record[0] && field.is_list()) {
      add_fields(field, fields);
    } else {
      fields.push_back(&field);
    }
  }
}

void add_records(const Value& board, const View& view, const BoardShape& shape, Cells& cells) {
  std::vector<const Value*> fields;
  for (const Value& record : board.items) {
    fields.clear();
    add_fields(record, fields);
    // An array leaves out the zeros at its end.
    const auto coordinate = [&](std::size_t at) {
      return (at < fields.size() ? fields[at]->number : 0) - view.first_row;
    };
    const std::int64_t row = coordinate(view.field + (view.transposed ? 1 : 0)) - shape.spots[0].row;
    const std::int64_t column = coordinate(view.field + (view.transposed ? 0 : 1)) - shape.spots[0].column;
    if (!fields.empty() && row >= 0 && row < shape.rows && column >= 0 && column < shape.columns)
      cells[row * shape.columns + column] += count_of(*fields.back(), view.count);
  }
}

void add_grids(std::vector<View>& views, Count count, int layer, int field) {
  constexpr std::pair<int, int> kPaddings[] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}, {2, 2}, {3, 3}};
  for (const auto& [first_row, first_column] : kPaddings) {
    views.push_back({grid, count, layer, field, first_row, first_column});
    views.push_back({grid, count, layer, field, first_row, first_column, true});
    if (layer < 0 && field < 0)
      views.push_back({grid, count, layer, field, first_row, first_column, false, true});
  }
}

enum Family { kPlain, kRagged, kTwoKinds, kWalked, kMarked, kFamilies };

std::vector<View> make_views(int depth, Family family) {
  std::vector<View> views;
  if (family == kRagged) {
    for (int turn = 0; turn < (depth == 1 ? 2 : depth == 2 ? 8 : 0); ++turn)
      views.push_back({.layout = sequence,
                       .transposed = (turn & 4) != 0,
                       .rows_reversed = (turn & 1) != 0,
                       .columns_reversed = (turn & 2) != 0});
    if (depth == 1) views.insert(views.end(), {{flat}, {.layout = flat, .first_column = 1}});
    return views;
  }
  // A list of texts is a grid of their digits.
  if (depth == 1)
    return {{flat}, {.layout = flat, .first_column = 1}, {grid}, {.layout = grid, .first_row = 1}};
  if (depth == 2) {
    add_grids(views, Count::number, -1, -1);
    for (View view : std::vector(views)) {
      for (int at = 0; family == kTwoKinds && at < 6; ++at) {
        view.spelling = std::array{1, 2, -1}[at / 2];
        view.meant = 1 + at % 2;
        views.push_back(view);
      }
      view.hides_piece = family == kWalked;
      view.respells = family == kMarked;
      if (view.hides_piece || view.respells) views.push_back(view);
    }
    add_grids(views, Count::digit, -1, -1);
  }
  for (const Count count : {Count::length, Count::sum}) {
    if (depth == 2 || depth == 3) views.push_back({flat, count});
    if (depth >= 3) add_grids(views, count, -1, -1);
  }
  for (int part = 0; depth >= 3 && part < 2; ++part) {
    for (const Count count : {Count::number, Count::length, Count::sum}) {
      if (count != Count::number && depth == 3) continue;
      add_grids(views, count, -1, part);
      add_grids(views, count, part, -1);
    }
  }
  for (int variant = 0; depth >= 2 && variant < 8; ++variant) {
    for (const Count count : {Count::one, Count::number, Count::length, Count::sum})
      views.push_back({records, count, -1, variant / 4, variant % 2, 0, (variant & 2) != 0});
  }
  return views;
}

}  // namespace

BoardShape shape_of(const Case& input) {
  BoardShape shape;
  input.replay(0, [&](const Moment& moment) {
    const Scene scene = moment.scene();
    shape = {scene.board.rows, scene.board.columns, scene.board.kind == Board::Kind::stacks, scene.blank};
    shape.has_more_state = !moment.state().parts.empty();
    if (shape.is_ragged) shape = {1, static_cast<int>(scene.size()), true};
    for (int cell = 0; cell < static_cast<int>(scene.size()); ++cell) {
      const Spot spot = shape.is_ragged ? Spot{0, cell} : scene.spot(cell);
      shape.spots.push_back({spot.row + scene.board.corner.row, spot.column + scene.board.corner.column});
    }
    Range kinds{scene.blank.value_or(0), 0};
    for (const Tile& tile : scene.tiles)
      kinds = {std::min(kinds.least, tile.value), std::max(kinds.most, tile.value)};
    if (kinds.least < 0 && kinds.most > 0) shape.kinds = kinds;
    // Where 0 is a thing, such as dirt, it is no way to write a blank.
    if (std::any_of(scene.tiles.begin(), scene.tiles.end(), [](const Tile& tile) { return tile.value == 0; }))
      shape.blank.reset();
    shape.has_two_kinds = scene.tiles.size() == 2;
    for (const Marker& marker : scene.markers) {
      if (marker.symbol.look == Symbol::Look::actor && scene.board.kind == Board::Kind::grid)
        shape.greatest = *std::max_element(scene.values.values.begin(), scene.values.values.end());
      const std::size_t cell =
          std::find(shape.spots.begin(), shape.spots.end(), marker.at) - shape.spots.begin();
      if (marker.symbol.look == Symbol::Look::fixture && cell < scene.size())
        shape.fixed.emplace_back(cell, scene.values.values[cell]);
    }
    return false;
  });
  return shape;
}

Cells View::read(const Value& value, const BoardShape& shape) const {
  const Value& board = layer < 0 ? value : value[layer];
  if (layout == sequence) return read_sequence(board, *this);
  Cells cells(shape.spots.size());
  if (layout == records && std::ssize(cells) == std::int64_t{shape.rows} * shape.columns)
    add_records(board, *this, shape, cells);
  for (int at = 0; layout != records && at < std::ssize(cells); ++at) {
    const int row = first_row + (rows_reversed ? shape.rows - 1 - shape.spots[at].row : shape.spots[at].row);
    const int column = first_column + shape.spots[at].column;
    const Value& cell = layout == flat ? board[first_column + at]
                        : transposed   ? board[column][row]
                                       : board[row][column];
    const Value& part = field < 0 ? cell : cell[field];
    const auto is_here = [&](const auto& fixture) { return fixture.first == static_cast<std::size_t>(at); };
    cells[at] =
        std::any_of(shape.fixed.begin(), shape.fixed.end(), is_here) ? part.number : count_of(part, count);
    if (spelling != 0 && part.number != 0) cells[at] = part.number == spelling ? meant : 3 - meant;
    if (respells && shape.kinds)
      cells[at] = part.kind == Value::Kind::number && shape.kinds->holds(part.number) ? part.number
                                                                                      : shape.kinds->least;
  }
  const auto is_piece = [&](std::int64_t number) { return number > shape.greatest.value_or(0); };
  if (hides_piece && std::count_if(cells.begin(), cells.end(), is_piece) == 1)
    *std::find_if(cells.begin(), cells.end(), is_piece) = 0;
  if (shape.blank && !respells) std::replace(cells.begin(), cells.end(), std::int64_t{0}, *shape.blank);
  for (const auto& [cell, number] : shape.fixed) {
    if (ignores_fixtures) cells[cell] = number;
  }
  return cells;
}

const std::vector<View>& views_for(int depth, const BoardShape& shape) {
  static const auto all = [] {
    std::array<std::array<std::vector<View>, kDeepest + 1>, kFamilies> made;
    for (int each = 1; each <= kDeepest; ++each) {
      for (const Family family : {kPlain, kRagged, kTwoKinds, kWalked, kMarked})
        made[family][each] = make_views(each, family);
    }
    return made;
  }();
  const Family family = shape.is_ragged       ? kRagged
                        : shape.kinds         ? kMarked
                        : shape.has_two_kinds ? kTwoKinds
                        : shape.greatest      ? kWalked
                                              : kPlain;
  return all[family][std::min(depth, kDeepest)];
}

}  // namespace bokgi::judge
