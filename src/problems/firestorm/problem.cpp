#include "embedded/firestorm_document.hpp"
#include "problems/firestorm/rules.hpp"

namespace bokgi::firestorm {
namespace {

void draw_turn(const Shot<Field>& shot, Scene& scene) {
  const Field& field = shot.now;
  const int side = 1 << field.level;
  if (field.level == 0) return scene.tell(shot.words("no-turn"));
  field.for_each_spot([&](Spot spot) {
    const int origin = (*field.origins)[field.index(spot)];
    scene.origins.push_back({origin / field.stride() - 1, origin % field.stride()});
    if (spot.row > 0 && spot.row % side == 0)
      scene.lines.push_back({ahead(spot, Compass::north), spot, Line::Kind::wall});
    if (spot.column > 0 && spot.column % side == 0)
      scene.lines.push_back({ahead(spot, Compass::west), spot, Line::Kind::wall});
  });
  scene.tell(
      shot.words("turns", field.level, side, name_of(scene.origins.front()), scene.values.values.front()));
}

void draw(const Shot<Field>& shot, Scene& scene) {
  const Section& words = shot.words;
  const Grid ice = shot.now.grid();
  scene.blank = 0;
  scene.note(words.text("total"), ice.sum());
  if (shot.step == "start") scene.tell(words("start", ice.rows, ice.sum()));
  if (shot.step == "rotate") draw_turn(shot, scene);
  if (shot.step != "melt") return;
  const Grid before = shot.before.grid();
  const auto first = std::mismatch(ice.cells.begin(), ice.cells.end(), before.cells.begin()).first;
  if (first == ice.cells.end()) {
    scene.tell(words("no-melt"));
  } else {
    const Spot spot = ice.spot(static_cast<int>(first - ice.cells.begin()));
    const auto is_icy = [&](Compass way) {
      return before.holds(ahead(spot, way)) && before[ahead(spot, way)] > 0;
    };
    scene.tell(words("melts", before.sum() - ice.sum(), name_of(spot),
                     std::count_if(kSides.begin(), kSides.end(), is_icy)));
  }
  if (!shot.now.largest_lump) return;
  for (const Spot spot : largest_lump_of(ice)) scene.light(spot);
  scene.lit_meaning = words.text("lump");
  scene.note(words.text("lump"), *shot.now.largest_lump);
  scene.tell(words("ends", ice.sum(), *shot.now.largest_lump));
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"anticlockwise", &Rules::destination,
       [](Spot from, int side) {
         return Spot{side - 1 - from.column, from.row};
       }},
      {"quarters-only", &Rules::destination, around([](auto& destination, Spot from, int side) {
         const int half = std::max(side / 2, 1);
         const Spot quarter = destination(Spot{from.row / half, from.column / half}, side / half);
         return Spot{quarter.row * half + from.row % half, quarter.column * half + from.column % half};
       })},
      {"melt-while-scanning", &Rules::melt,
       [](Field& field, Ice least) {
         field.for_each_spot([&](Spot spot) {
           Ice& cell = field.ice[field.index(spot)];
           if (cell > least && is_exposed(&cell, field.stride())) --cell;
         });
       }},
      {"below-zero", &Rules::least_ice, INT16_MIN},
      {"edge-is-ice", &Rules::melt, around([](auto& melt, Field& field, Ice least) {
         for (int at = 0; at < field.side; ++at) {
           for (const Spot beyond : {Spot{-1, at}, {field.side, at}, {at, -1}, {at, field.side}})
             field.ice[field.index(beyond)] = 1;
         }
         melt(field, least);
       })},
      {"level-zero-skipped", &Rules::melt, around([](auto& melt, Field& field, Ice least) {
         if (field.level > 0) melt(field, least);
       })},
      {"lone-cell-zero", &Rules::measure,
       [](const Grid& ice) {
         const auto cells = static_cast<int>(largest_lump_of(ice).size());
         return cells == 1 ? 0 : cells;
       }},
      {"empty-is-one", &Rules::measure, around([](auto& measure, const Grid& ice) {
         return largest_lump_of(ice).empty() ? 1 : measure(ice);
       })},
  };
}

Input stormy(int power, int storms, Range ice, int bare_percent, Random& random) {
  Input in{power, Grid(1 << power, 1 << power), std::vector<int>(storms)};
  for (int& cell : in.ice.cells) cell = random.between(1, 100) <= bare_percent ? 0 : random.edgy(ice);
  for (int& level : in.levels) level = random.between(0, power);
  return in;
}

// Turns change the answer only where some cells run bare.
template <int HighestPower, int MostStorms>
Input patchy(Random& random) {
  const int power = random.between(2, HighestPower);
  const int storms = random.edgy({1, MostStorms});
  const int thickest = random.one_in(8) ? 100 : random.between(1, std::min(100, 2 * storms + 2));
  return stormy(power, storms, {1, thickest}, random.one_of({0, 5, 15, 30, 60}), random);
}

// A few cells outlast the rest, or none does.
Input remnants(Random& random) {
  const int storms = random.between(1, 3);
  Input in = stormy(2, storms, {1, storms}, 60, random);
  for (int left = random.between(0, 3); left > 0; --left) {
    const int at = random.between(0, in.ice.size() - 1);
    in.ice.cells[at] = storms + random.between(1, 3);
  }
  return in;
}

Input thick(Random& random) {
  return stormy(kHighestLevel, 1'000, {80, 100}, 0, random);
}

// One lump of all, no ice, a chessboard, and turns of the whole that wear away only the corners.
std::vector<Input> corners() {
  Input chessboard{kHighestLevel, Grid(64, 64), {0}};
  for (int at = 0; at < chessboard.ice.size(); ++at) chessboard.ice.cells[at] = (at / 64 + at) % 2 * 100;
  return {{2, Grid(4, 4, 100), std::vector<int>(1'000, 1)},
          {kHighestLevel, Grid(64, 64, 100), {kHighestLevel}},
          {kHighestLevel, Grid(64, 64), {1}},
          chessboard,
          {kHighestLevel, Grid(64, 64, 100), std::vector<int>(1'000, kHighestLevel)}};
}

// Each quarter of the board, since the format cannot cut a side that is a power.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  const int half = in.ice.rows / 2;
  for (const Spot corner : {Spot{0, 0}, {0, half}, {half, 0}, {half, half}}) {
    Input& quarter = inputs.emplace_back(Input{in.power - 1, Grid(half, half), in.levels});
    for (int at = 0; at < quarter.ice.size(); ++at)
      quarter.ice.cells[at] = in.ice[{corner.row + at / half, corner.column + at % half}];
    for (int& level : quarter.levels) level = std::min(level, quarter.power);
  }
  return inputs;
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"tiny", tiny, patchy<2, 3>},
          {"remnants", tiny, remnants},
          {"modest", small, patchy<4, 12>},
          {"any", large, patchy<kHighestLevel, 300>},
          {"max", large, thick}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Field, Rules> defined({.facts = {"firestorm", 20058, {1}, 512, {.lines = 2}},
                                                     .document = embedded::firestorm_document(),
                                                     .format = format,
                                                     .play = play,
                                                     .mistakes = mistakes,
                                                     .draw = draw,
                                                     .generators = generators,
                                                     .corners = corners,
                                                     .smaller = smaller});
  return defined;
}

}  // namespace bokgi::firestorm
