#include <deque>

#include "embedded/lab_3_document.hpp"
#include "kit/symbols.hpp"
#include "problems/lab-3/rules.hpp"

namespace bokgi::lab_3 {
namespace {

int waiting(const Outbreak& outbreak, Cell kind) {
  const std::vector<Spot> spots = outbreak.lab->in.map.all(kind);
  return static_cast<int>(std::count_if(
      spots.begin(), spots.end(), [&](Spot spot) { return outbreak.times[spot] == Outbreak::kNotYet; }));
}

void draw(const Shot<Outbreak>& shot, Scene& scene) {
  const Outbreak& now = shot.now;
  const Lab& lab = *now.lab;
  const Section& words = shot.words;
  scene.tiles = {{Outbreak::kNotYet, Tone::pale, {.glyph = ".", .name = words.text("clean")}}};
  for (const Spot wall : lab.in.map.all(kWall))
    scene.markers.push_back({wall, {.glyph = "#", .name = words.text("wall")}});
  std::string chosen;
  for (const Spot virus : lab.viruses) {
    if (now.times[virus] == Outbreak::kNotYet) {
      scene.markers.push_back(
          {virus, {.glyph = "v", .name = words.text("dormant"), .outline = kGermOutline}});
    } else {
      scene.light(virus);
      add_to_list(chosen, name_of(virus));
    }
  }
  scene.lit_meaning = words.text("active");
  const int left = waiting(now, kEmpty);
  const int dormant = waiting(now, kVirus);
  scene.note(words.text("left"), left);
  if (shot.step == "start") {
    scene.caption = words("start", left, dormant, lab.in.active, ways_to_choose(dormant, lab.in.active));
  } else if (shot.step == "activate") {
    scene.caption = words("activate", chosen, dormant);
  } else if (shot.step == "spread") {
    scene.caption = words("spread", now.second, waiting(shot.before, kEmpty) - left);
    if (const int woken = waiting(shot.before, kVirus) - dormant; woken > 0)
      scene.tell(words("wakes", woken));
  } else {
    scene.caption = words(now.score < 0 ? "fails" : "scores", left, now.score);
    if (now.score >= 0 && dormant > 0) scene.tell(words("still-dormant", dormant));
    scene.note(words.text("score"), now.score);
    scene.note(words.text("answer"), now.answer);
  }
}

Times spread_round_dormant(const Grid& map, Spot virus) {
  Flood flood;
  flood.fill(map, virus, [&](Spot spot) { return map[spot] == kEmpty; });
  return times_of(flood.distances);
}

Times spread_freely_through_dormant(const Grid& map, Spot virus) {
  Grid times(map.rows, map.columns, Flood::kUnreached);
  times[virus] = 0;
  for (std::deque<Spot> queue{virus}; !queue.empty();) {
    const Spot from = queue.front();
    queue.pop_front();
    for (const Compass side : kSides) {
      const Spot to = ahead(from, side);
      if (!map.holds(to) || map[to] == kWall || times[to] != Flood::kUnreached) continue;
      times[to] = times[from] + (map[to] == kVirus ? 0 : 1);
      queue.insert(map[to] == kVirus ? queue.begin() : queue.end(), to);
    }
  }
  return times_of(times);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"dormant-blocks", &Rules::spread, spread_round_dormant},
      {"dormant-is-free", &Rules::spread, spread_freely_through_dormant},
      {"times-dormant-cells", &Rules::score,
       [](const Spread& ending) { return std::max(ending.empty.last, ending.viruses.last); }},
      {"must-wake-all", &Rules::fails, around([](auto& fails, const Lab& lab, const Spread& ending) {
         return fails(lab, ending) || ending.viruses.missed > 0;
       })},
      {"no-empty-fails", &Rules::fails, around([](auto& fails, const Lab& lab, const Spread& ending) {
         return fails(lab, ending) || lab.in.map.count(kEmpty) == 0;
       })},
      {"ignores-sealed-cells", &Rules::fails,
       [](const Lab& /*lab*/, const Spread& /*ending*/) { return false; }},
      {"one-failure-fails", &Rules::keep,
       [](const std::vector<int>& scores) { return *std::min_element(scores.begin(), scores.end()); }},
  };
}

// With `clings`, most viruses stand next to the one before, so that the spreading must pass through them.
Input furnished(int side, int active, int viruses, int wall_percent, bool clings, Random& random) {
  Input in{Grid(side, side), active};
  for (int& cell : in.map.cells) cell = random.between(1, 100) <= wall_percent ? kWall : kEmpty;
  for (Spot last{-1, -1}; viruses > 0;) {
    Spot spot = ahead(last, kSides[random.between(0, 3)]);
    if (!clings || !in.map.holds(spot) || random.one_in(4))
      spot = in.map.spot(random.between(0, in.map.size() - 1));
    if (std::exchange(in.map[spot], kVirus) != kVirus) --viruses;
    last = spot;
  }
  return in;
}

// Walls leave pockets that no virus reaches, and then every answer would be -1.
void fill_pockets(Grid& map) {
  Grid filled(map.rows, map.columns, kWall);
  Flood flood;
  for (const Spot virus : map.all(kVirus)) {
    if (filled[virus] == kVirus) continue;
    flood.fill(map, virus, [&](Spot spot) { return map[spot] != kWall; });
    for (const Spot spot : flood.reached) filled[spot] = map[spot];
  }
  map = filled;
}

void repair(Input& in, Random& random) {
  const int spare = random.one_in(4) ? random.edgy({0, kMostViruses}) : random.between(1, 3);
  const int wall_percent = random.one_of({0, 20, 35, 50, 65});
  in = furnished(in.map.rows, in.active, std::min(kMostViruses, in.active + spare), wall_percent,
                 random.one_in(2), random);
  if (!random.one_in(4)) fill_pockets(in.map);
}

Input cramped(Random& random) {
  const int side = random.between(4, 5);
  const int active = random.between(1, 3);
  const int viruses = active + random.between(0, 5);
  Input in = furnished(side, active, viruses, random.one_of({50, 65, 80, 100}), true, random);
  fill_pockets(in.map);
  return in;
}

// One corridor that winds from the top left to the bottom.
Input corridor(int side) {
  Input in{Grid(side, side), 1};
  for (int row = 1; row < side; row += 2) {
    for (int column = 0; column < side - 1; ++column)
      in.map[{row, row % 4 == 1 ? column : column + 1}] = kWall;
  }
  in.map[{0, 0}] = kVirus;
  return in;
}

Input winding(Random& random) {
  Input in = corridor(random.between(4, 16));
  std::vector<Spot> spots = in.map.all(kEmpty);
  random.shuffle(spots);
  spots.resize(random.between(0, 4));
  for (const Spot spot : spots) in.map[spot] = kVirus;
  in.active = random.between(1, std::max<std::int64_t>(1, std::ssize(spots)));
  return in;
}

Input heaviest(Random& random) {
  Input in = furnished(kLongestSide, 5, kMostViruses, random.one_of({0, 5, 20}), false, random);
  fill_pockets(in.map);
  return in;
}

std::vector<Input> corners() {
  Random random(1);
  Input apart{Grid(4, 4, kWall), 1};
  apart.map[{0, 0}] = apart.map[{3, 3}] = kVirus;
  Input relay{Grid(kLongestSide, kLongestSide, kWall), 1};
  std::fill_n(relay.map.cells.begin() + 1, kMostViruses, kVirus);
  relay.map[{0, 0}] = relay.map[{0, kMostViruses + 1}] = kEmpty;
  return {apart, relay, corridor(kLongestSide), furnished(kLongestSide, 5, kMostViruses, 0, false, random)};
}

// An active virus can go only if M falls with it.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (const Spot virus : in.active > 1 ? in.map.all(kVirus) : std::vector<Spot>()) {
    for (const Cell instead : {kEmpty, kWall})
      inputs.emplace_back(Input{in.map, in.active - 1}).map[virus] = instead;
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Outbreak, Rules> defined(
      {.facts = {.slug = "lab-3",
                 .number = 17142,
                 .time = {.seconds = 0.25, .python = 1.5, .pypy = 0.5, .java = 1},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::lowest},
       .document = embedded::lab_3_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"cramped", Shape::Size::small, cramped},
                                      {"winding", Shape::Size::small, winding},
                                      {"max", Shape::Size::large, heaviest}};
           },
       .corners = corners,
       .smaller = smaller});
  return defined;
}

}  // namespace bokgi::lab_3
