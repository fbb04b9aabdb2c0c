#pragma once

#include "kit/definition.hpp"

namespace bokgi::tetromino {

inline constexpr int kLongestSide = 500;
inline constexpr int kGreatestValue = 1'000;

struct Input {
  Grid board;
};

inline void format(Format& f, Input& in) {
  const Extent rows = f.size("N", in.board.rows, {4, kLongestSide});
  const Extent columns = f.size("M", in.board.columns, {4, kLongestSide});
  f.grid("value", in.board, rows, columns, {1, kGreatestValue});
}

struct Form {
  /// The picture goes row by row, with `/` between rows, and `x` for each cell.
  constexpr Form(char of_piece, std::string_view drawn, bool mirrored = false)
      : piece(of_piece), picture(drawn), is_mirrored(mirrored) {
    int found = 0;
    Spot at;
    for (const char mark : picture) {
      if (mark == 'x') cells[found++] = at;
      at = mark == '/' ? Spot{at.row + 1, 0} : Spot{at.row, at.column + 1};
    }
    size = {at.row + 1, at.column};
  }

  char piece;
  std::string_view picture;
  bool is_mirrored;
  std::array<Spot, 4> cells = {};
  Spot size;  ///< Of the box round it.
};

inline constexpr Form kForms[] = {
    // clang-format off
    {'I', "xxxx"}, {'I', "x/x/x/x"},
    {'O', "xx/xx"},
    {'T', "xxx/.x."}, {'T', ".x/xx/.x"}, {'T', ".x./xxx"}, {'T', "x./xx/x."},
    {'L', "x./x./xx"}, {'L', "xxx/x.."}, {'L', "xx/.x/.x"}, {'L', "..x/xxx"},
    {'L', ".x/.x/xx", true}, {'L', "x../xxx", true}, {'L', "xx/x./x.", true}, {'L', "xxx/..x", true},
    {'S', ".xx/xx."}, {'S', "x./xx/.x"},
    {'S', "xx./.xx", true}, {'S', ".x/xx/x.", true},
    // clang-format on
};

using Forms = std::vector<Form>;

/// Where the top left of a form's box may lie, both ends included.
struct Places {
  Spot first;
  Spot last;
};

/// One choice, as far as it has been scored.
struct Table {
  const Grid* board = nullptr;
  Spot corner = {};  ///< Of the part that is shown.
  const Form* form = nullptr;
  Spot at = {};
  int score = 0;
  std::int64_t answer = 0;
};

/// No view could hold a whole large board.
inline constexpr int kShownSide = 20;

inline std::array<Spot, 4> covered(const Form& form, Spot at) {
  std::array<Spot, 4> cells = form.cells;
  for (Spot& cell : cells) cell = {at.row + cell.row, at.column + cell.column};
  return cells;
}

inline State state_of(const Table& table) {
  Grid shown(std::min(table.board->rows, kShownSide), std::min(table.board->columns, kShownSide));
  for (int at = 0; at < shown.size(); ++at)
    shown.cells[at] =
        (*table.board)[{table.corner.row + shown.spot(at).row, table.corner.column + shown.spot(at).column}];
  Numbers piece;
  if (table.form != nullptr) {
    for (const Spot cell : covered(*table.form, table.at))
      piece.values.insert(piece.values.end(), {cell.row + 1, cell.column + 1});
  }
  return grid_state(shown, {{"piece", piece}, {"score", {{table.score}}}});
}

struct Rules {
  Rule<Forms()> forms = [] { return Forms(std::begin(kForms), std::end(kForms)); };
  Rule<Spot(const Grid&)> size = [](const Grid& board) { return Spot{board.rows, board.columns}; };
  Rule<Places(Spot, const Form&)> places = [](Spot board, const Form& form) {
    return Places{{0, 0}, {board.row - form.size.row, board.column - form.size.column}};
  };
};

/// The sums of one form, all along one row.
class Sums {
 public:
  Sums(const std::vector<std::int16_t>& values, const Grid& board, const Form& form, int row) {
    for (int cell = 0; cell < 4; ++cell)
      from_[cell] = &values[board.index(form.cells[cell]) + row * board.columns];
  }

  std::int16_t at(std::ptrdiff_t column) const {
    return static_cast<std::int16_t>(from_[0][column] + from_[1][column] + from_[2][column] +
                                     from_[3][column]);
  }
  /// In blocks of a fixed length, which vectorise.
  int greatest(std::ptrdiff_t first, std::ptrdiff_t last) const {
    std::array<std::int16_t, 8> lanes{};
    for (; first + std::ssize(lanes) <= last; first += std::ssize(lanes)) {
      for (std::ptrdiff_t lane = 0; lane < std::ssize(lanes); ++lane)
        lanes[lane] = std::max(lanes[lane], at(first + lane));
    }
    std::int16_t most = *std::max_element(lanes.begin(), lanes.end());
    for (; first <= last; ++first) most = std::max(most, at(first));
    return most;
  }

 private:
  std::array<const std::int16_t*, 4> from_{};
};

/// A choice is the board index of the form's box, and below it the form's four cells, 4 bits each.
constexpr Pick key_of(const Form& form) {
  Pick key = 0;
  for (const Spot cell : form.cells) key = 16 * key + 4 * cell.row + cell.column;
  return key;
}
inline constexpr Pick kKeys = 1 << 16;

inline void search(const Rules& rules, const Forms& forms, const Grid& board, Run<Table>& run) {
  const std::vector<std::int16_t> values(board.cells.begin(), board.cells.end());
  const Spot size = rules.size(board);
  for (int row = 0; row < board.rows; ++row) {
    for (const Form& form : forms) {
      const auto [first, last] = rules.places(size, form);
      if (row < first.row || row > last.row) continue;
      run.count(last.column - first.column + 1);
      const Sums sums(values, board, form, row);
      if (run.may_prune() && run.best() && sums.greatest(first.column, last.column) <= run.best()->score)
        continue;
      const Pick key = key_of(form);
      for (int column = first.column; column <= last.column; ++column)
        run.consider(board.index({row, column}) * kKeys + key, sums.at(column));
    }
  }
}

inline Outcome play(const Rules& rules, const Input& in, Run<Table>& run) {
  const Forms forms = rules.forms();
  search(rules, forms, in.board, run);
  const Spot at = in.board.spot(static_cast<int>(run.shown() / kKeys));
  const auto from = [](int place, int side) {
    return std::max(0, std::min(place + 2 - kShownSide / 2, side - kShownSide));
  };
  Table table{.board = &in.board,
              .corner = {from(at.row, in.board.rows), from(at.column, in.board.columns)},
              .at = at,
              .answer = run.best()->score};
  run.step("start", table);

  run.next_round();
  table.form = &*std::find_if(forms.begin(), forms.end(),
                              [&](const Form& form) { return key_of(form) == run.shown() % kKeys; });
  run.step("place", table);
  for (const Spot cell : covered(*table.form, at)) table.score += in.board[cell];
  run.step("sum", table);
  return answer(table.answer);
}

}  // namespace bokgi::tetromino
