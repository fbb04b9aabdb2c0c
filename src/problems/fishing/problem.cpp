#include "embedded/fishing_document.hpp"
#include "problems/fishing/rules.hpp"

namespace bokgi::fishing {
namespace {

Compass compass_of(const Shark& shark) {
  constexpr Compass kWays[] = {Compass::north, Compass::south, Compass::east, Compass::west};
  return kWays[shark.heading - kUp];
}

Message explain(const Shot<Sea>& shot, Scene& scene) {
  const Sea& sea = shot.now;
  const std::vector<Shark>& before = shot.before.sharks;
  const Section& words = shot.words;
  if (shot.step == "start") return words("start", sea.sharks.size());
  if (shot.step == "catch") {
    const int size = sea.total - shot.before.total;
    for (int row = 0; row < sea.board.rows; ++row) scene.light({row, static_cast<int>(shot.round) - 1});
    scene.lit_meaning = words.text("column");
    return size == 0 ? words("misses", shot.round)
                     : words("catches", shot.round, name_of(shot.before.board.find(size)), size, sea.total);
  }
  if (before.empty()) return words("empty");
  if (shot.step == "swim") {
    const Shark& was = before.front();
    const Shark& now = sea.sharks.front();
    return words("swims", was.size, was.speed, name_of(was.at), name_of(compass_of(was)), name_of(now.at),
                 name_of(compass_of(now)));
  }
  Message meal;
  for (const Shark& shark : before) {
    if (sea.board[shark.at] == shark.size) continue;
    scene.light(shark.at);
    if (meal.empty())
      meal = words("eats", name_of(shark.at), sea.board[shark.at], shark.size,
                   before.size() - sea.sharks.size());
  }
  scene.lit_meaning = words.text("meal");
  return meal.empty() ? words("no-meal") : meal;
}

void draw(const Shot<Sea>& shot, Scene& scene) {
  const Sea& sea = shot.now;
  const Symbol symbol{Symbol::Look::piece, "", shot.words.text("shark")};
  scene.blank = 0;
  for (std::size_t at = 0; at < sea.sharks.size(); ++at) {
    const Shark& shark = sea.sharks[at];
    scene.markers.push_back({shark.at, symbol, std::to_string(shark.size), compass_of(shark)});
    if (shot.step != "swim") continue;
    scene.markers.back().from = shot.before.sharks[at].at;
    if (sea.board[shark.at] == shark.size) continue;
    scene.texts.resize(scene.size());
    std::string& text = scene.texts[sea.board.index(shark.at)];
    text = formatted("{},{}", text.empty() ? std::to_string(sea.board[shark.at]) : text, shark.size);
  }
  scene.note(shot.words.text("total"), sea.total);
  scene.caption = explain(shot, scene);
}

auto swapping(bool vertical) {
  return around([=](auto& swim, Sea& sea) {
    const auto swap = [&] {
      for (Shark& shark : sea.sharks) {
        if (shark.is_vertical() == vertical) shark.turn_round();
      }
    };
    swap();
    swim(sea);
    swap();
  });
}

// As if the mirror stood half a cell beyond the edge.
void swim_with_pauses(Sea& sea) {
  for (Shark& shark : sea.sharks) {
    const int length = sea.length_for(shark);
    int& place = shark.place();
    place += shark.step() * (shark.speed % (2 * length));
    for (; place < 0 || place >= length; shark.turn_round())
      place = place < 0 ? -1 - place : 2 * length - 1 - place;
  }
}

void eat_on_one_board(Sea& sea) {
  std::vector<int> starts(kLargestShark + 1);
  for (int at = 0; at < sea.board.size(); ++at) starts[sea.board.cells[at]] = at;
  for (const Shark& shark : sea.sharks) {
    int& start = sea.board.cells[starts[shark.size]];
    if (start != shark.size) continue;
    start = 0;
    sea.board[shark.at] = std::max(sea.board[shark.at], shark.size);
  }
  sea.keep_shown();
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"up-down-swapped", &Rules::swim, swapping(true)},
      {"left-right-swapped", &Rules::swim, swapping(false)},
      {"heading-not-kept", &Rules::swim, around([](auto& swim, Sea& sea) {
         const std::vector<Shark> before = sea.sharks;
         swim(sea);
         for (std::size_t at = 0; at < before.size(); ++at) sea.sharks[at].heading = before[at].heading;
       })},
      {"wrong-period", &Rules::swim,
       [](Sea& sea) {
         for (Shark& shark : sea.sharks)
           travel(shark, shark.speed % (2 * sea.length_for(shark)), sea.length_for(shark));
       }},
      {"bounce-costs-a-step", &Rules::swim, swim_with_pauses},
      {"eats-unmoved-shark", &Rules::eat, eat_on_one_board},
      {"eaten-shark-survives", &Rules::eat,
       [](Sea& sea) {
         sea.board = Grid(sea.board.rows, sea.board.columns);
         for (const Shark& shark : std::exchange(sea.sharks, {})) {
           if (shark.size < sea.board[shark.at]) continue;
           sea.board[shark.at] = shark.size;
           sea.sharks.push_back(shark);
         }
       }},
      {"last-arrival-wins", &Rules::eat,
       [](Sea& sea) {
         sea.board = Grid(sea.board.rows, sea.board.columns);
         for (const Shark& shark : sea.sharks) sea.board[shark.at] = shark.size;
         sea.keep_shown();
       }},
  };
}

// Gives each shark a cell and a size of its own.
void repair(Input& in, Random& random) {
  const std::vector<Spot> spots = shuffled_spots(in.rows, in.columns, random);
  const auto count = static_cast<int>(in.sharks.size());
  const int widest_gap = random.one_in(3) ? kLargestShark / std::max(1, count) : count < 100 ? 3 : 1;
  for (int at = 0, size = 0; at < count; ++at) {
    in.sharks[at].at = spots[at];
    in.sharks[at].size = size += random.between(1, widest_gap);
  }
  if (count > 0 && widest_gap > 3) in.sharks.back().size = kLargestShark;
  random.shuffle(in.sharks);
}

Input crowded(Random& random) {
  Input in{random.between(2, 5), random.between(2, 6)};
  in.sharks.resize(random.between(3, std::int64_t{in.rows} * in.columns));
  const int fastest = random.one_of({2, 6, 15, in.sharks.size() < 6 ? 1'000 : 30});
  for (Shark& shark : in.sharks) shark = {{}, random.edgy({0, fastest}), random.between(kUp, kLeft)};
  repair(in, random);
  return in;
}

// At 990, which is five laps, no two sharks ever meet.
Input full(Random& random, Range speeds) {
  Input in{100, 100, std::vector<Shark>(kLargestShark)};
  for (Shark& shark : in.sharks) shark = {{}, random.within(speeds), random.between(kUp, kLeft)};
  repair(in, random);
  return in;
}

std::vector<Input> corners() {
  Random random(1);
  return {{2, 2}, {100, 100}, full(random, {0, 0}), full(random, {989, 989}), full(random, {990, 990})};
}

// The format's own cuts leave sizes and speeds alone.
std::vector<Input> smaller(const Input& in) {
  constexpr std::size_t kFewSharks = 8;
  if (in.sharks.size() > kFewSharks) return {};
  std::vector<Input> inputs = {in};
  for (std::size_t at = 0; at < in.sharks.size(); ++at) {
    const Shark& shark = in.sharks[at];
    inputs.front().sharks[at].size = static_cast<int>(std::count_if(
        in.sharks.begin(), in.sharks.end(), [&](const Shark& other) { return other.size <= shark.size; }));
    const int lap = 2 * ((shark.is_vertical() ? in.rows : in.columns) - 1);
    for (const int speed : {0, shark.speed % lap, shark.speed % lap + lap, shark.speed / 2, shark.speed - 1})
      inputs.emplace_back(in).sharks[at].speed = speed;
  }
  return inputs;
}

Generators<Input> generators() {
  Input (*const swift)(Random&) = [](Random& random) { return full(random, {989, 990}); };
  return {{"crowded", Shape::Size::small, crowded}, {"max", Shape::Size::large, swift}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Sea, Rules> defined({.facts = {"fishing", 17143, {1}, 512},
                                                   .document = embedded::fishing_document(),
                                                   .format = format,
                                                   .play = play,
                                                   .mistakes = mistakes,
                                                   .draw = draw,
                                                   .repair = repair,
                                                   .generators = generators,
                                                   .corners = corners,
                                                   .smaller = smaller});
  return defined;
}

}  // namespace bokgi::fishing
