#include "embedded/lab_document.hpp"
#include "kit/symbols.hpp"
#include "problems/lab/rules.hpp"

namespace bokgi::lab {
namespace {

void draw(const Shot<Lab>& shot, Scene& scene) {
  const Lab& lab = shot.now;
  const Section& words = shot.words;
  scene.blank = kEmpty;
  scene.tiles = {{kWall, Tone::ink, {.glyph = "#", .name = words.text("wall")}},
                 {kVirus, Tone::bad, {.glyph = "x", .name = words.text("virus"), .outline = kGermOutline}}};
  scene.facts = {{words.text("empty"), std::to_string(std::popcount(lab.empty))}};
  std::string walls;
  for (int at = 0; at < lab.map->size(); ++at) {
    const Spot spot = lab.map->spot(at);
    if ((lab.built & bit_of(spot)) == 0) continue;
    scene.lit.push_back(at);
    add_to_list(walls, name_of(spot));
  }
  scene.lit_meaning = words.text("new-wall");
  if (shot.step == "count") scene.facts.push_back({words.text("score"), std::to_string(lab.score)});
  const int sites = std::popcount(lab.empty);
  scene.caption = shot.step == "start"
                      ? words("start", sites, with_commas(sites * (sites - 1) * (sites - 2) / 6))
                  : shot.step == "build"  ? words("build", walls)
                  : shot.step == "spread" ? words("spread", std::popcount(lab.front))
                                          : words("count", lab.score);
}

int largest_room(const Lab& lab) {
  int largest = 0;
  for (Cells left = lab.empty, room = 0; left != 0; left &= ~room) {
    room = first_of(left);
    for (Cells before = 0; room != before;) {
      before = room;
      room |= (left_and_right_of(room) | above_and_below(room)) & left;
    }
    largest = std::max(largest, std::popcount(room));
  }
  return largest;
}

void choose_rightwards(Cells sites, const Visit& visit) {
  for_each_set(sites, 3, [&](Cells walls) {
    int column = 0;
    for (Cells left = walls; left != 0; left &= left - 1) {
      if (std::countr_zero(left) % 8 < std::exchange(column, std::countr_zero(left) % 8)) return;
    }
    visit(walls);
  });
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"fewer-walls-allowed", &Rules::choose,
       [](Cells sites, const Visit& visit) {
         for (int walls = 3; walls >= 0; --walls) for_each_set(sites, walls, visit);
       }},
      {"column-never-resets", &Rules::choose, choose_rightwards},
      {"walls-anywhere", &Rules::sites, [](const Lab& lab) { return lab.empty | lab.viruses; }},
      {"first-virus-only", &Rules::build, around([](auto& build, Lab& lab, Cells walls) {
         build(lab, walls);
         lab.front = first_of(lab.front);
       })},
      {"diagonal-spread", &Rules::touching,
       [](Cells cells) {
         return left_and_right_of(cells) | above_and_below(cells | left_and_right_of(cells));
       }},
      {"counts-before-spread", &Rules::count,
       [](const Lab& lab) { return std::popcount(lab.empty | lab.infected); }},
      {"new-walls-count-safe", &Rules::count,
       [](const Lab& lab) { return std::popcount(lab.empty | (lab.built & ~lab.viruses)); }},
      {"largest-room", &Rules::count, largest_room},
  };
}

void furnish(Input& in, Random& random, int viruses, int wall_percent) {
  for (int& cell : in.map.cells) cell = random.between(1, 100) <= wall_percent ? kWall : kEmpty;
  const std::vector<Spot> spots = shuffled_spots(in.map.rows, in.map.columns, random);
  for (int made = 0; made < std::min(viruses, in.map.size() - 3); ++made) in.map[spots[made]] = kVirus;
}

void repair(Input& in, Random& random) {
  const int viruses = random.one_in(3) ? random.edgy({2, 10}) : random.between(2, 3);
  furnish(in, random, viruses, random.one_of({0, 15, 30, 45, 60}));
}

// Any size is quick when few cells are empty.
void wall_in(Input& in, Random& random) {
  in.map = Grid{random.edgy({3, 8}), random.edgy({3, 8})};
  const int viruses = random.between(2, 4);
  furnish(in, random, viruses, 100 - std::min(90, 100 * random.between(8, 16) / in.map.size()));
}

std::vector<Input> corners() {
  Input open{Grid(8, 8)};
  open.map[{3, 3}] = open.map[{4, 5}] = kVirus;
  Input cornered{Grid(8, 8)};
  cornered.map[{7, 7}] = cornered.map[{7, 6}] = kVirus;
  return {open, cornered};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Lab, Rules> defined(
      {.facts = {.slug = "lab",
                 .number = 14502,
                 .time = {2},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::highest},
       .document = embedded::lab_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"walled", Shape::Size::small, wall_in}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::lab
