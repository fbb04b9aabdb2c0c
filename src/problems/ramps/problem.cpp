#include "embedded/ramps_document.hpp"
#include "problems/ramps/rules.hpp"

namespace bokgi::ramps {
namespace {

Message why_it_stops(const Walk& walk, const Section& words) {
  const int from = walk.height(walk.at);
  const int to = walk.height(walk.at + 1);
  const std::string step_from = name_of(walk.road[walk.at]);
  if (walk.obstacle == Obstacle::cliff) return words("cliff", step_from, from, to);
  const Ramp ramp = walk.needed;
  const Message reason = walk.obstacle == Obstacle::edge     ? words("edge")
                         : walk.obstacle == Obstacle::uneven ? words("uneven", std::min(from, to))
                                                             : words("taken");
  return words(ramp.climbs ? "cannot-climb" : "cannot-descend", step_from, from, to, walk.in->ramp_length,
               reason);
}

void draw(const Shot<Walk>& shot, Scene& scene) {
  using enum Symbol::Look;
  const Walk& walk = shot.now;
  const Road& road = walk.road;
  const Section& words = shot.words;
  scene.note(words.text("passable"), walk.passable);
  if (shot.step == "start") {
    scene.caption = words("start", 2 * walk.size(), walk.in->ramp_length);
    return;
  }
  for (int cell = 0; cell < walk.size(); ++cell) scene.light(road[cell]);
  scene.lit_meaning = words.text("line");
  if (walk.at > 0) scene.lines.push_back({road[0], road[walk.at], Line::Kind::track});
  for (const Ramp ramp : walk.laid) {
    const Compass uphill = turned(road.way, ramp.climbs ? 0 : 2);
    for (int cell = ramp.first; cell <= ramp.last; ++cell)
      scene.markers.push_back({road[cell], {piece, "", words.text("ramp")}, "", uphill, {}, Tone::good});
  }
  const Message name = words(road.way == Compass::east ? "row" : "column", road.number + 1);
  if (shot.step == "count") {
    scene.caption = words("count", name, walk.passable);
  } else if (walk.obstacle == Obstacle::none) {
    scene.caption = words(walk.laid.empty() ? "level" : "gets-through", name, walk.laid.size());
  } else {
    scene.caption = words("fails", name);
    scene.tell(why_it_stops(walk, words));
    scene.lines.push_back({road[walk.at], road[walk.at + 1], Line::Kind::wall});
    if (walk.obstacle == Obstacle::cliff) return;
    for (int cell = std::max(0, walk.needed.first); cell <= std::min(walk.size() - 1, walk.needed.last);
         ++cell)
      scene.markers.push_back(
          {.at = road[cell], .symbol = {ground, "x", words.text("no-fit")}, .tone = Tone::bad});
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"big-steps", &Rules::highest_step, INT32_MAX},
      {"ramps-overlap", &Rules::obstacle_to, around([](auto& obstacle_to, const Walk& walk, Ramp ramp) {
         const Obstacle obstacle = obstacle_to(walk, ramp);
         return obstacle == Obstacle::taken ? Obstacle::none : obstacle;
       })},
      {"ramp-overhangs", &Rules::ramp_for, around([](auto& ramp_for, const Walk& walk) {
         const Ramp ramp = ramp_for(walk);
         return Ramp{std::max(0, ramp.first), std::min(walk.size() - 1, ramp.last), ramp.climbs};
       })},
      {"spare-cell", [](Input& in) { ++in.ramp_length; }},
      {"down-unchecked", &Rules::ramp_for, around([](auto& ramp_for, const Walk& walk) {
         const Ramp of_no_cells{walk.at + 1, walk.at};
         return walk.rise() > 0 ? ramp_for(walk) : of_no_cells;
       })},
      {"marks-shared", &Rules::take_up_ramps, around([](auto& take_up_ramps, Walk& walk) {
         if (walk.obstacle != Obstacle::none) take_up_ramps(walk);
       })},
      {"rows-only", &Rules::ways, std::vector{Compass::east}},
  };
}

// Random heights fail at once. These are level runs that just hold one ramp or two; with `flaws`, some are a
// cell short, and some steps are too high.
std::vector<int> terraces(int size, int length, bool flaws, Random& random) {
  std::vector<int> line;
  for (int height = 0, rise = 0; std::ssize(line) < size; height += rise) {
    const bool came_down = rise < 0;
    rise = height > 1 || (height > -2 && random.one_in(2)) ? -1 : 1;
    int cells = length * ((came_down ? 1 : 0) + (rise > 0 ? 1 : 0)) + random.one_of({0, 0, 0, 1, length});
    if (flaws && random.one_in(3)) --cells;
    if (flaws && random.one_in(6)) rise *= 2;
    line.insert(line.end(), std::max(1, cells), height);
  }
  return line;
}

void landscape(Input& in, Random& random) {
  const int size = in.heights.rows;
  const auto line = [&] { return terraces(size, in.ramp_length, random.one_in(2), random); };
  const int base = random.one_in(4) ? random.edgy({1, 10}) : random.between(2, 5);
  // Rows of one shape, each raised as a whole, make passable columns too.
  const bool are_alike = random.one_in(2);
  const bool is_transposed = random.one_in(2);
  const std::vector<int> down = line();
  std::vector<int> across = line();
  for (int row = 0; row < size; ++row) {
    if (!are_alike || random.one_in(size)) across = line();
    for (int column = 0; column < size; ++column) {
      in.heights[is_transposed ? Spot{column, row} : Spot{row, column}] =
          std::clamp(base + down[row] + across[column], 1, 10);
    }
  }
}

void repair(Input& in, Random& random) {
  const int size = in.heights.rows;
  in.ramp_length = random.edgy({1, random.one_in(4) ? size : (size + 2) / 3});
  if (size > 4 || !random.one_in(6)) landscape(in, random);
}

void widen(Input& in, Random& random) {
  const int size = random.between(6, 12);
  in = {Grid(size, size), random.between(2, size / 2)};
  landscape(in, random);
}

// The longest ramps, the most ramps, and the most cells under ramps.
std::vector<Input> corners() {
  const auto board = [](int length, int (*height)(int row, int column)) {
    Input in{Grid(100, 100), length};
    for (int at = 0; at < in.heights.size(); ++at) in.heights.cells[at] = height(at / 100, at % 100);
    return in;
  };
  return {
      board(100, [](int row, int column) { return row + column == 0 ? 9 : 10; }),
      board(99, [](int row, int column) { return 1 + (row == 0 ? 1 : 0) + column / 99; }),
      board(1, [](int row, int column) { return 1 + (row % 3 == 0 ? 1 : 0) + (column % 3 == 0 ? 1 : 0); }),
      board(10, [](int row, int column) { return std::max(row, column) / 10 + 1; })};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Walk, Rules> defined(
      {.facts = {"ramps", 14890, {2}, 512},
       .document = embedded::ramps_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"terraced", Shape::Size::small, widen}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::ramps
