#include <bit>

#include "embedded/dragon_curves_document.hpp"
#include "problems/dragon-curves/rules.hpp"

namespace bokgi::dragon_curves {
namespace {

std::string listed(std::span<const int> directions) {
  std::string text;
  for (std::size_t at = 0; at < directions.size() && at <= 16; ++at)
    text += at < 16 ? formatted(" {}", directions[at]) : " ...";
  return text.substr(1);
}

void draw(const Shot<Plane>& shot, Scene& scene) {
  const Plane& plane = shot.now;
  const Section& words = shot.words;
  const Box window = plane.window;
  const auto shown = [&](Spot point) {
    return Spot{point.row - window.first.row, point.column - window.first.column};
  };
  scene.board = {Board::Kind::grid, scene.board.rows, scene.board.columns, {"y", "y"}, {"x", "x"}, 0,
                 window.first};
  scene.blank = 0;
  scene.tiles = {{1, Tone::accent, {.glyph = "o", .name = words.text("mark")}}};
  if (shot.step == "start") return scene.tell(words("start"));
  const Way& way = plane.curves.back();
  for (const Way& curve : plane.curves) {
    if (&curve != &way && shot.step != "count") continue;
    for (std::size_t at = 1; at < curve.size(); ++at) {
      if (window.holds(curve[at - 1]) && window.holds(curve[at]))
        scene.lines.push_back({shown(curve[at - 1]), shown(curve[at])});
    }
  }
  const std::span<const int> list = plane.directions;
  if (shot.step == "begin" || shot.step == "grow") {
    const Spot from = shot.step == "begin" ? way.front() : way[list.size() / 2];
    if (window.holds(from)) scene.light(shown(from));
    scene.lit_meaning = words.text(shot.step == "begin" ? "first-point" : "pivot");
    scene.caption =
        shot.step == "begin"
            ? words("begin", shot.round, from.column, from.row, list[0], way[1].column, way[1].row)
            : words("grow", std::countr_zero(list.size()), listed(list.first(list.size() / 2)),
                    listed(list.last(list.size() / 2)), from.column, from.row);
  } else if (shot.step == "draw") {
    scene.caption = words("draw", way.back().column, way.back().row, list.size(),
                          plane.marks.sum() - shot.before.marks.sum());
  } else {
    for (const Spot corner : plane.squares) {
      if (window.holds(corner)) scene.light(shown(corner));
    }
    scene.lit_meaning = words.text("square");
    scene.caption = words("count", plane.squares.size());
    scene.note(words.text("squares"), std::ssize(plane.squares));
  }
}

// Sides are kept as their midpoints, doubled.
void keep_squares_with_sides(Plane& plane) {
  Grid sides(2 * kLast + 1, 2 * kLast + 1);
  for (const Way& way : plane.curves) {
    for (std::size_t at = 1; at < way.size(); ++at) {
      const Spot middle = {way[at - 1].row + way[at].row, way[at - 1].column + way[at].column};
      if (sides.holds(middle)) sides[middle] = 1;
    }
  }
  std::erase_if(plane.squares, [&](Spot corner) {
    const Spot centre = {2 * corner.row + 1, 2 * corner.column + 1};
    return std::any_of(kSides.begin(), kSides.end(),
                       [&](Compass side) { return sides[ahead(centre, side)] == 0; });
  });
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"x-y-swapped", &Rules::start,
       [](Dragon dragon) -> Spot {
         return {dragon.x, dragon.y};
       }},
      {"turn-reversed", &Rules::turn, 3},
      {"copy-not-reversed", &Rules::copy, [](const Directions& list) { return list; }},
      {"one-generation-short", &Rules::growths, [](const Dragon& dragon) { return dragon.generation - 1; }},
      {"y-up", &Rules::headings, {Compass::east, Compass::south, Compass::west, Compass::north}},
      {"start-unmarked", &Rules::mark,
       around([](auto& mark, Grid& marks, std::span<const Spot> way) { mark(marks, way.subspan(1)); })},
      {"grid-100", &Rules::find_squares, around([](auto& find_squares, Plane& plane) {
         find_squares(plane);
         std::erase_if(plane.squares,
                       [](Spot corner) { return std::max(corner.row, corner.column) == kLast - 1; });
       })},
      {"sides-required", &Rules::find_squares, around([](auto& find_squares, Plane& plane) {
         find_squares(plane);
         keep_squares_with_sides(plane);
       })},
  };
}

// Each starts within `spread` of one place, and is then pushed onto the board.
Input cluster(Random& random, int count, Range generations, Spot place, int spread) {
  Input in;
  while (std::ssize(in.dragons) < count) {
    Dragon dragon{0, 0, random.between(0, 3), random.within(generations)};
    const auto [first, last] = box_of(dragon);
    dragon.x = std::clamp(place.column + random.between(-spread, spread), -first.column, kLast - last.column);
    dragon.y = std::clamp(place.row + random.between(-spread, spread), -first.row, kLast - last.row);
    in.dragons.push_back(dragon);
  }
  return in;
}

Input few(Random& random) {
  const Spot place = {random.one_in(6) ? kLast : random.between(1, 4),
                      random.one_in(6) ? kLast : random.between(1, 4)};
  return cluster(random, random.between(1, 4), {0, 3}, place, 2);
}

Input tangled(Random& random) {
  const Spot place = {random.edgy({0, kLast}), random.edgy({0, kLast})};
  const Range generations = {0, random.between(0, 8)};
  return cluster(random, random.edgy({2, 20}), generations, place, 4);
}

template <int LeastCount, int LeastGeneration>
Input scattered(Random& random) {
  return cluster(random, random.edgy({LeastCount, 20}), {LeastGeneration, 10}, {50, 50}, 50);
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"tiny", tiny, few},
          {"tangled", small, tangled},
          {"any", large, scattered<1, 0>},
          {"max", large, scattered<20, 10>}};
}

// Two parallel strokes make the board's last square.
std::vector<Input> corners() {
  Random random(1);
  return {{{{99, 99, 0, 0}, {100, 100, 2, 0}}}, {{{50, 50, 0, 10}}}, scattered<20, 10>(random)};
}

// All curves moved towards the origin together, or one of them a generation younger.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (int shift = 64; shift > 0; shift /= 2) {
    for (int Dragon::*const axis : {&Dragon::x, &Dragon::y}) {
      for (Dragon& dragon : inputs.emplace_back(in).dragons) dragon.*axis -= shift;
    }
  }
  for (std::size_t at = 0; at < in.dragons.size(); ++at) --inputs.emplace_back(in).dragons[at].generation;
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Plane, Rules> defined({.facts = {.slug = "dragon-curves",
                                                               .number = 15685,
                                                               .time = {1},
                                                               .memory_limit_megabytes = 512,
                                                               .fixed_work = 10'201},
                                                     .document = embedded::dragon_curves_document(),
                                                     .format = format,
                                                     .play = play,
                                                     .mistakes = mistakes,
                                                     .draw = draw,
                                                     .generators = generators,
                                                     .corners = corners,
                                                     .smaller = smaller});
  return defined;
}

}  // namespace bokgi::dragon_curves
