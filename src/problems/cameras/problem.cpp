#include "embedded/cameras_document.hpp"
#include "problems/cameras/rules.hpp"

namespace bokgi::cameras {
namespace {

void draw_watch(const Shot<Watch>& shot, Scene& scene) {
  const Office& office = *shot.now.office;
  const Camera& camera = office.cameras[shot.now.facings.size() - 1];
  const Facing& facing = camera.facings[shot.now.facings.back()];
  const Cells seen = facing.view & shot.now.watched;
  Message ways;
  for (const char letter : facing.ways) {
    const Compass way = way_of(letter);
    const Cells ray = rays(office.map, camera.at, {&letter, 1},
                           [&](Spot spot) { return !has(seen, office.map.index(spot)); });
    if (ray != 0) scene.lines.push_back({camera.at, ahead(camera.at, way, std::popcount(ray))});
    if (!ways.empty()) ways += Text{", ", ", "};
    ways += name_of(way);
  }
  scene.light(camera.at);
  scene.lit_meaning = shot.words.text("aimed");
  scene.caption =
      shot.words("watch", office.map[camera.at], name_of(camera.at), ways, std::popcount(seen & office.floor),
                 std::popcount(seen & office.floor & ~shot.before.watched));
}

void draw(const Shot<Watch>& shot, Scene& scene) {
  constexpr std::string_view kTypes[] = {"1", "2", "3", "4", "5"};
  const Office& office = *shot.now.office;
  const Section& words = shot.words;
  scene.blank = kFloor;
  scene.tiles = {{kWatched, Tone::bright, {.glyph = "+", .name = words.text("watched")}},
                 {kWall, Tone::ink, {.glyph = "#", .name = words.text("wall")}}};
  for (int type = 1; type < kWall; ++type)
    scene.tiles.push_back(
        {type, Tone::accent, {.glyph = kTypes[type - 1], .name = words.text(kTypes[type - 1])}});
  const int floor = std::popcount(office.floor);
  const int unwatched = std::popcount(office.floor & ~shot.now.watched);
  scene.note(words.text("unwatched"), unwatched);
  if (shot.step == "start") {
    std::int64_t choices = 1;
    for (const Camera& camera : office.cameras) choices *= std::ssize(camera.facings);
    scene.caption = words("start", floor, office.cameras.size(), with_commas(choices));
  } else if (shot.step == "watch") {
    draw_watch(shot, scene);
  } else {
    scene.caption = words("count", floor, floor - unwatched, shot.now.score);
    scene.note(words.text("answer"), shot.now.answer);
  }
}

Set aim_greedily(const Rules& rules, const Office& office, const Camera& camera, Cells watched) {
  const auto floor_seen = [&](const Facing& facing) {
    return std::popcount(rules.watch(office, camera.at, facing, watched) & office.floor);
  };
  const auto best =
      std::max_element(camera.facings.begin(), camera.facings.end(),
                       [&](const Facing& a, const Facing& b) { return floor_seen(a) < floor_seen(b); });
  return Set{1} << (best - camera.facings.begin());
}

Cells watch_until_seen(const Office& office, Spot camera, const Facing& facing, Cells watched) {
  const Cells open = facing.view & ~(watched & office.floor);
  return watched |
         rays(office.map, camera, facing.ways, [&](Spot spot) { return !has(open, office.map.index(spot)); });
}

int count_cameras_too(const Office& office, Cells watched) {
  Cells counted = office.floor;
  for (const Camera& camera : office.cameras) counted |= Cells{1} << office.map.index(camera.at);
  return std::popcount(counted & ~watched);
}

Mistakes<Input, Rules> mistakes() {
  const auto without_last_of = [](int lacking) {
    return around(
        [lacking](auto& facings_of, int type) {
          Facings facings = facings_of(type);
          if (type == lacking) facings.pop_back();
          return facings;
        },
        "missing-facing");
  };
  const auto starting_at = [](std::int64_t start) {
    return [start](const Office& office, std::int64_t smallest) {
      return office.cameras.empty() ? start : smallest;
    };
  };
  return {
      {"missing-facing:2", &Rules::facings, without_last_of(2)},
      {"missing-facing:3", &Rules::facings, without_last_of(3)},
      {"missing-facing:4", &Rules::facings, without_last_of(4)},
      {"greedy", &Rules::aim, aim_greedily},
      {"cameras-block", &Rules::stops_ray,
       around([](auto& stops, int cell) { return stops(cell) || is_camera(cell); })},
      {"seen-cells-block", &Rules::watch, watch_until_seen},
      {"sees-through-walls", &Rules::stops_ray, [](int /*cell*/) { return false; }},
      {"cameras-counted", &Rules::count, count_cameras_too},
      {"no-cameras:64", &Rules::keep, starting_at(64)},
      {"no-cameras:1000000000", &Rules::keep, starting_at(1'000'000'000)},
      {"no-cameras:2147483647", &Rules::keep, starting_at(INT32_MAX)},
      {"no-cameras:crash", &Rules::keep,
       [](const Office& office, std::int64_t smallest) {
         return office.cameras.empty() ? throw NoAnswer{Outcome::Kind::crash} : smallest;
       }},
  };
}

// `types` lists those to draw from.
Input furnished(Grid map, int cameras, std::initializer_list<int> types, int wall_percent, Random& random) {
  for (int& cell : map.cells) cell = random.between(1, 100) <= wall_percent ? kWall : kFloor;
  const std::vector<Spot> spots = shuffled_spots(map.rows, map.columns, random);
  for (int made = 0; made < std::min(cameras, map.size()); ++made) map[spots[made]] = random.one_of(types);
  return {map};
}

void repair(Input& in, Random& random) {
  const int most = std::min(kMostCameras, 1 + in.map.size() / 4);
  const int cameras = random.one_in(6) ? random.edgy({0, kMostCameras}) : random.between(1, most);
  in = furnished(in.map, cameras, {1, 2, 3, 4, 5}, random.one_of({0, 10, 20, 40}), random);
}

// Enough floor that the cameras cannot watch it all, and so their facings matter.
Input crossing(Random& random) {
  const Grid map{random.between(4, 8), random.between(4, 8)};
  const int cameras = random.between(2, 4);
  return furnished(map, cameras, {1, 2, 3, 4}, random.one_of({0, 10, 20}), random);
}

Input heaviest(Random& random) {
  return furnished(Grid(8, 8), kMostCameras, {1, 3, 4, 4}, random.one_of({0, 0, 10}), random);
}

std::vector<Input> corners() {
  Input slowest{Grid(8, 8)};
  for (int camera = 0; camera < kMostCameras; ++camera)
    slowest.map[{2 + camera / 3, 1 + 2 * (camera % 3)}] = 4;
  Input queue{Grid(1, 8)};
  queue.map.cells = {kFloor, 1, 2, 3, kFloor, kFloor, kWall, kFloor};
  return {{Grid(1, 1)}, {Grid(1, 1, 5)}, {Grid(2, 2, kWall)}, {Grid(2, 4, 5)}, queue, {Grid(8, 8)}, slowest};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Watch, Rules> defined({.facts = {.slug = "cameras",
                                                               .number = 15683,
                                                               .time = {1},
                                                               .memory_limit_megabytes = 512,
                                                               .seeks = Seeks::lowest},
                                                     .document = embedded::cameras_document(),
                                                     .format = format,
                                                     .play = play,
                                                     .mistakes = mistakes,
                                                     .draw = draw,
                                                     .repair = repair,
                                                     .generators =
                                                         [] {
                                                           return Generators<Input>{
                                                               {"crossing", Shape::Size::small, crossing},
                                                               {"max", Shape::Size::large, heaviest}};
                                                         },
                                                     .corners = corners});
  return defined;
}

}  // namespace bokgi::cameras
