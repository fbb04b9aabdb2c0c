#include "render/comparison.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "render/cell_text.hpp"
#include "render/picture.hpp"

namespace bokgi::render {
namespace {

constexpr int kMostRows = 10;
constexpr int kMostColumns = 24;
constexpr int kFewestColumns = 4;

bool differ(const CellText& right, const CellText& wrong, Spot spot) {
  return right.value(spot) != wrong.value(spot) || right.markers(spot) != wrong.markers(spot) ||
         right.arrows(spot) != wrong.arrows(spot) || right.line(spot, false) != wrong.line(spot, false) ||
         right.line(spot, true) != wrong.line(spot, true);
}

Window extent(const Scene& right, const Scene& wrong) {
  const Window one = drawn_part(right);
  const Window other = drawn_part(wrong);
  return {{}, std::max(one.rows, other.rows), std::max(one.columns, other.columns)};
}

Window around(Spot centre, int rows, int columns, const Window& whole) {
  return {{std::clamp(centre.row - rows / 3, 0, whole.rows - rows),
           std::clamp(centre.column - columns / 3, 0, whole.columns - columns)},
          rows,
          columns};
}

// Where the cells all agree, the figures may show what does not.
std::vector<Message> differences_beside_board(const Scene& right, const Scene& wrong, bool boards_agree) {
  std::vector<Message> notes;
  for (std::size_t at = 0; boards_agree && at < std::min(right.facts.size(), wrong.facts.size()); ++at) {
    if (right.facts[at].value == wrong.facts[at].value) continue;
    notes.push_back(say({"{}: {} ≠ {}", "{}: {} ≠ {}"}, right.facts[at].name, right.facts[at].value,
                        wrong.facts[at].value));
  }
  return notes;
}

class Pair {
 public:
  Pair(const Scene& right, const Scene& wrong, const ComparisonOptions& options)
      : right_(right), wrong_(wrong), right_text_(right), wrong_text_(wrong), options_(options) {}

  Lines draw(const Window& window) const {
    return pair_up(side(right_, window, options_.right_title, Style::good),
                   side(wrong_, window, options_.wrong_title, Style::bad), right_.board,
                   options_.screen.columns);
  }

 private:
  Lines side(const Scene& scene, Window window, const std::string& title, Style style) const {
    window.columns = std::max(1, std::min(window.columns, scene.board.columns - window.first.column));
    const Contrast contrast = {
        window, style, [&](Spot spot) { return differ(right_text_, wrong_text_, spot); },
        // Arrows take room, so they are drawn only where the counts alone do not show the difference.
        [&](Spot spot) {
          return options_.whole || (right_text_.arrows(spot) != wrong_text_.arrows(spot) &&
                                    right_text_.value(spot) == wrong_text_.value(spot));
        }};
    Lines lines = {options_.screen.styled(style, excerpt(title, options_.screen.columns))};
    append(lines, picture(scene, options_.screen, contrast));
    return lines;
  }

  const Scene& right_;
  const Scene& wrong_;
  CellText right_text_;
  CellText wrong_text_;
  const ComparisonOptions& options_;
};

}  // namespace

std::vector<Spot> differing_spots(const Scene& right, const Scene& wrong) {
  const CellText right_text(right);
  const CellText wrong_text(wrong);
  const Window whole = extent(right, wrong);
  std::vector<Spot> spots;
  for (int row = 0; row < whole.rows; ++row) {
    for (int column = 0; column < whole.columns; ++column) {
      if (differ(right_text, wrong_text, {row, column})) spots.push_back({row, column});
    }
  }
  return spots;
}

Lines compare(const Scene& right, const Scene& wrong, const ComparisonOptions& options) {
  const Pair pair(right, wrong, options);
  const std::vector<Spot> spots = differing_spots(right, wrong);
  const Window whole = extent(right, wrong);
  const auto cropped = [&](int columns) {
    return around(spots.empty() ? Spot() : spots.front(), std::min(whole.rows, kMostRows), columns, whole);
  };
  Window window = options.whole ? whole : cropped(std::min(whole.columns, kMostColumns));
  Lines lines = pair.draw(window);
  while (!options.whole && lines.size() > kMostRows + 2 && window.columns > kFewestColumns) {
    window = cropped(window.columns - 1);
    lines = pair.draw(window);
  }
  const bool is_cropped = window.rows < whole.rows || window.columns < whole.columns;
  const std::vector<Message> notes = differences_beside_board(right, wrong, spots.empty());
  if (is_cropped && !notes.empty()) return key(notes, options.screen, options.language);
  append(lines, key(notes, options.screen, options.language));
  if (!options.with_key) return lines;

  std::vector<Message> marks = symbols(right);
  for (Message& mark : symbols(wrong)) {
    if (std::find(marks.begin(), marks.end(), mark) == marks.end()) marks.push_back(std::move(mark));
  }
  if (!spots.empty()) marks.insert(marks.begin(), kDiffersMark);
  if (is_cropped) {
    marks.push_back(
        say({"(part of the board; cells that differ in all: {})", "(일부만 표시, 다른 칸은 모두 {}개)"},
            spots.size()));
  }
  append(lines, key(marks, options.screen, options.language));
  return lines;
}

Lines compare(const Scene& right, const Numbers& wrong, const ComparisonOptions& options) {
  constexpr std::size_t kLongestNumber = 40;
  Scene expected = grid_scene(0, 0, right.values);
  expected.board = right.board;
  expected.spots = right.spots;
  Scene printed = expected;
  printed.values = {};
  for (std::size_t cell = 0; cell < right.size(); ++cell) {
    printed.values.digits.push_back(
        cell < wrong.size() ? printable(wrong.text(cell).substr(0, kLongestNumber)) : "?");
  }
  Lines lines = compare(expected, printed, options);
  if (wrong.size() != right.size()) {
    const Message note =
        say({"The state has {} numbers, but {} were printed.", "상태 값은 {}개인데 {}개가 출력되었습니다."},
            right.size(), wrong.size());
    append(lines, wrap(note.in(options.language), options.screen.columns));
  }
  return lines;
}

}  // namespace bokgi::render
