#include "embedded/rain_document.hpp"
#include "problems/rain/rules.hpp"

namespace bokgi::rain {
namespace {

Spot origin_of(const Field& field, Spot cloud) {
  return wrapped(field.water, cloud, field.wind.heading(), -field.wind.distance);
}

std::string list_gains(const Shot<Field>& shot) {
  constexpr std::size_t kMostListed = 6;
  std::string gains;
  for (std::size_t at = 0; at < shot.now.clouds.size(); ++at) {
    if (at == kMostListed) return gains + ", …";
    const Spot cell = shot.now.clouds[at];
    gains += formatted("{}{} +{}", at == 0 ? "" : ", ", name_of(cell),
                       shot.now.water[cell] - shot.before.water[cell]);
  }
  return gains;
}

void draw(const Shot<Field>& shot, Scene& scene) {
  constexpr std::string_view kCloudShape = "M6 19a4.5 4.5 0 0 1-.5-9 6.5 6.5 0 0 1 12.6-1A5 5 0 0 1 18 19z";
  const Field& field = shot.now;
  const Section& words = shot.words;
  const std::size_t clouds = field.clouds.size();
  const bool has_rained = shot.step == "rain" || shot.step == "copy";
  scene.note(words.text("total"), field.water.sum());
  scene.lit_meaning = words.text("wet");
  if (has_rained || shot.step == "form") {
    for (const Spot wet : shot.before.clouds) scene.light(wet);
  }
  for (std::size_t at = 0; at < clouds && !has_rained; ++at) {
    Marker& marker = scene.markers.emplace_back(
        Marker{field.clouds[at], {Symbol::Look::piece, "c", words.text("cloud"), kCloudShape}});
    if (shot.step == "move") marker.from = shot.before.clouds[at];
  }
  if (shot.step == "start") {
    scene.caption = words("start");
  } else if (shot.step == "form") {
    const auto spared = std::count_if(shot.before.clouds.begin(), shot.before.clouds.end(),
                                      [&](Spot wet) { return field.water[wet] >= 2; });
    scene.caption = words(clouds == 0 ? "none-form" : "form", clouds);
    if (spared > 0) scene.tell(words("spared", spared));
  } else if (clouds == 0) {
    scene.caption = words("no-clouds");
  } else if (shot.step == "move") {
    scene.caption = words("move", field.wind.direction, field.wind.distance, name_of(field.wind.heading()),
                          name_of(shot.before.clouds.front()), name_of(field.clouds.front()));
  } else {
    scene.caption = shot.step == "rain" ? words("rain", clouds) : words("copy", list_gains(shot));
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"diagonals-wrap", &Rules::copy,
       [](Grid& water, std::span<const Spot> wet) {
         for (const Spot cell : wet) {
           for (int quarters = 0; quarters < 4; ++quarters)
             water[cell] += water[wrapped(water, cell, turned(Compass::north_east, quarters), 1)] > 0 ? 1 : 0;
         }
       }},
      // The rain is taken back, to fall again cloud by cloud.
      {"rain-and-copy-together", &Rules::copy, around([](auto& copy, Grid& water, std::span<const Spot> wet) {
         for (const Spot cell : wet) --water[cell];
         for (const Spot& cell : wet) {
           ++water[cell];
           copy(water, std::span(&cell, 1));
         }
       })},
      {"old-cells-reform", &Rules::bar, [](Field& /*field*/) {}},
      {"pre-move-cells-barred", &Rules::bar,
       [](Field& field) {
         for (const Spot wet : field.clouds) field.barred[origin_of(field, wet)] = 1;
       }},
      {"barred-for-ever", &Rules::lift_bars, [](Grid& /*barred*/) {}},
      {"more-than-two", &Rules::least_water_of_a_cloud, 3},
      {"stops-without-clouds", &Rules::is_over,
       [](const Field& field, std::int64_t winds_left) { return winds_left == 0 || field.clouds.empty(); }},
      {"no-last-form", &Rules::total,
       [](const Field& field) { return field.water.sum() + 2 * std::ssize(field.clouds); }},
  };
}

// Only where cells are dry, or nearly so, does it matter which cell is which.
void dry_out(Input& in, Random& random) {
  const int most = random.between(1, 4);
  const int cells_to_a_puddle = random.between(1, 4);
  for (int& water : in.water.cells) water = random.one_in(cells_to_a_puddle) ? random.between(0, most) : 0;
}

void repair(Input& in, Random& random) {
  if (random.one_in(3)) dry_out(in, random);
}

void blow_hard(Input& in, Random& random) {
  const int size = in.water.rows;
  for (Wind& wind : in.winds) wind.distance = random.one_in(3) ? 50 / size * size : random.edgy({size, 50});
}

void soak(Input& in, Random& random) {
  const int least = random.one_of({0, 50});
  for (int& water : in.water.cells) water = random.between(least, 100);
}

// In the first, every cell forms a cloud every other round, which is as many as can be.
std::vector<Input> corners() {
  const std::vector<Wind> still(100, {8, 50});
  return {
      {Grid(50, 50, 100), still}, {Grid(50, 50), still}, {Grid(2, 2, 100), std::vector<Wind>(100, {2, 49})}};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Field, Rules> defined(
      {.facts = {"rain", 21610, {1}, 1024},
       .document = embedded::rain_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{
                 {"dry", small, dry_out}, {"stormy", small, blow_hard}, {"max", large, soak}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::rain
