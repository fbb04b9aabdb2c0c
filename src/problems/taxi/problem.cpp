#include "embedded/taxi_document.hpp"
#include "problems/taxi/rules.hpp"

namespace bokgi::taxi {
namespace {

/// From where the latest search began, or from the taxi if it needed none.
std::vector<Spot> way_to(const Day& day, Spot end, int moves) {
  return moves > 0 ? day.flood.way_to(end) : std::vector{end};
}

Message explain_choice(const Day& day, const Section& words, Scene& scene) {
  if (day.has_failed) return words("nobody-in-reach", day.board.count(kRider));
  for (const Spot origin : day.nearest) {
    const bool is_taken = origin == day.rider->origin;
    const std::string name = name_of(origin);
    scene.choices.insert(
        is_taken ? scene.choices.begin() : scene.choices.end(),
        {{name, name}, std::to_string(day.approach), way_to(day, origin, day.approach), is_taken});
    scene.light(origin);
  }
  scene.lit_meaning = words.text("nearest");
  return words(day.nearest.size() > 1 ? "choose-tied" : "choose", name_of(day.rider->origin), day.approach,
               day.nearest.size());
}

Message explain_drive(const Shot<Day>& shot, Scene& scene) {
  const Day& day = shot.now;
  const bool carries = shot.step == "carry";
  const Spot end = carries ? day.rider->goal : day.rider->origin;
  const int moves = carries ? day.ride.value_or(Flood::kUnreached) : day.approach;
  if (moves == Flood::kUnreached) return shot.words("no-way", name_of(end));
  if (day.has_failed) return shot.words("no-fuel", name_of(end), moves, day.fuel);
  if (moves == 0) return shot.words("underfoot");
  scene.path = way_to(day, end, moves);
  return shot.words(shot.step, name_of(end), moves, shot.before.fuel, day.fuel);
}

void draw(const Shot<Day>& shot, Scene& scene) {
  constexpr std::string_view kCarShape =
      "M2 17v-5l3-1 2-5h3V4h4v2h3l2 5 3 1v5h-2a2 2 0 0 1-5 0H9a2 2 0 0 1-5 0z";
  constexpr std::string_view kRiderShape = "M12 3a4 4 0 1 0 .01 0zM5 21c0-11 14-11 14 0z";
  const Day& day = shot.now;
  const Section& words = shot.words;
  scene.blank = kOpen;
  scene.tiles = {{kWall, Tone::ink, {.glyph = "#", .name = words.text("wall")}},
                 {kRider, Tone::warm, {.glyph = "r", .name = words.text("rider"), .outline = kRiderShape}}};
  scene.markers = {{day.taxi, {Symbol::Look::actor, "T", words.text("taxi"), kCarShape}}};
  if (day.rider != nullptr)
    scene.markers.push_back({.at = day.rider->goal,
                             .symbol = {Symbol::Look::ground, "G", words.text("goal")},
                             .tone = Tone::good});
  scene.note(words.text("fuel"), day.fuel);
  scene.caption = shot.step == "start"    ? words("start", name_of(day.taxi), day.fuel, day.in->riders.size())
                  : shot.step == "choose" ? explain_choice(day, words, scene)
                  : shot.step == "refund" ? words("refund", day.ride.value_or(0), shot.before.fuel, day.fuel)
                                          : explain_drive(shot, scene);
  if (shot.step == "refund" && day.board.count(kRider) == 0) scene.tell(words("done"));
  if (day.has_failed) scene.note(words.text("answer"), kFailed);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"misses-rider-underfoot", &Rules::find_nearest, &Day::look_around},
      {"ties-by-search-order", &Rules::break_tie, [](const Day& day) { return day.nearest.front(); }},
      {"ties-by-input-order", &Rules::break_tie,
       [](const Day& day) {
         return std::find_first_of(day.in->riders.begin(), day.in->riders.end(), day.nearest.begin(),
                                   day.nearest.end(),
                                   [](const Rider& rider, Spot spot) { return rider.origin == spot; })
             ->origin;
       }},
      {"unreachable-goal-ignored", &Rules::moves_to_goal,
       around([](auto& moves_to_goal, Day& day) { return moves_to_goal(day).value_or(Flood::kUnreached); })},
      {"empty-on-arrival-fails", &Rules::affords_ride,
       around([](auto& affords, int fuel, int moves) { return affords(fuel, moves) && moves != fuel; })},
      {"refund-before-check", &Rules::affords_ride, [](int /*fuel*/, int /*moves*/) { return true; }},
      {"refunds-approach", &Rules::refund, [](int approach, int ride) { return 2 * (approach + ride); }},
      {"unreachable-rider-ignored", &Rules::answer_if_nobody_in_reach,
       [](const Day& day) { return day.fuel; }},
  };
}

/// The least fuel that sees the day through, or plenty if none does.
int fuel_needed(Input in) {
  int too_little = 0;
  int enough = 2 * in.map.size();
  while (too_little + 1 < enough) {
    in.fuel = (too_little + enough) / 2;
    Rehearsal<Day> run;
    (play(Rules(), in, run) == answer(kFailed) ? too_little : enough) = in.fuel;
  }
  return enough;
}

/// Puts the taxi and the riders on these cells, which must be two or more.
void populate(Input& in, std::vector<Spot> cells, Random& random) {
  random.shuffle(cells);
  in.riders.resize(std::min(in.riders.size(), cells.size()));
  const auto count = std::ssize(cells);
  const auto goals = random.one_in(4) ? std::min<std::ptrdiff_t>(2, count) : count;
  for (std::size_t at = 0; at < in.riders.size(); ++at) {
    Rider& rider = in.riders[at] = {cells[at], cells[at]};
    while (rider.goal == rider.origin) rider.goal = cells[random.between(0, goals - 1)];
  }
  in.taxi = cells[random.between(0, count - 1)];
}

void build_walls(Input& in, int percent, Random& random) {
  do {
    for (int& cell : in.map.cells) cell = random.between(1, 100) <= percent ? kWall : kOpen;
  } while (in.map.count(kOpen) < 2);
}

// Most random days would fail for some dull reason, so everyone is usually within reach, on fuel that
// matters.
void repair(Input& in, Random& random) {
  build_walls(in, random.one_of({0, 15, 25, 35}), random);
  Flood district;
  const std::vector<Spot> open = in.map.all(kOpen);
  district.fill(in.map, open[open.size() / 2], [&](Spot spot) { return in.map[spot] == kOpen; });
  populate(in, district.reached.size() < 2 || random.one_in(5) ? open : district.reached, random);
  if (random.one_in(8)) return;
  const int spare = random.one_of({-1, 0, 0, 1, 5, 20, 20});
  in.fuel = std::max(1, fuel_needed(in) + spare);
}

// A wall right across, with one origin or goal beyond it.
Input cut_off(Random& random) {
  const int size = random.between(3, 6);
  Input in{random.between(20, 99), Grid(size, size), {}, std::vector<Rider>(random.between(1, 4))};
  const int wall = random.between(1, size - 2);
  std::array<std::vector<Spot>, 2> sides;
  const bool is_upright = random.one_in(2);
  for (const Spot spot : shuffled_spots(size, size, random)) {
    const int line = is_upright ? spot.column : spot.row;
    if (line == wall) in.map[spot] = kWall;
    if (line != wall) sides[line < wall ? 0 : 1].push_back(spot);
  }
  random.shuffle(sides);
  populate(in, sides[0], random);
  Rider& rider = in.riders[random.between(0, std::ssize(in.riders) - 1)];
  const int beyond = random.between(1, 4);
  if (beyond <= 2) rider.origin = sides[1][0];
  if (beyond >= 2) rider.goal = sides[1][1];
  return in;
}

// The riders are all equally far from the taxi, round walls that upset the order of a search.
Input ring(Random& random) {
  const int size = random.between(4, 7);
  while (true) {
    Input in{random.between(30, 99), Grid(size, size)};
    build_walls(in, 20, random);
    in.taxi = in.map.spot(random.between(0, in.map.size() - 1));
    in.map[in.taxi] = kOpen;
    Flood flood;
    flood.fill(in.map, in.taxi, [&](Spot spot) { return in.map[spot] == kOpen; });
    std::vector<Spot> origins = flood.distances.all(random.between(2, 4));
    if (origins.size() < 2) continue;
    random.shuffle(origins);
    origins.resize(std::min<std::size_t>(origins.size(), random.between(2, 3)));
    for (const Spot origin : origins) {
      const Spot goal = flood.reached[random.between(0, std::ssize(flood.reached) - 1)];
      in.riders.push_back({origin, goal == origin ? in.taxi : goal});
    }
    return in;
  }
}

Input full_house(Random& random) {
  Input in{kMostFuel, Grid(20, 20), {}, std::vector<Rider>(400)};
  populate(in, in.map.all(kOpen), random);
  return in;
}

// Everyone rides to the far end: of an open board, and of a corridor that winds through all of it.
std::vector<Input> corners() {
  Input open{kMostFuel, Grid(20, 20)};
  for (const Spot spot : open.map.all(kOpen))
    open.riders.push_back({spot, {spot.row < 10 ? 19 : 0, spot.column < 10 ? 19 : 0}});
  Input winding{kMostFuel, Grid(20, 20)};
  for (const Spot spot : open.map.all(kOpen)) {
    if (spot.row % 2 == 1 && spot.column != (spot.row % 4 == 1 ? 19 : 0)) {
      winding.map[spot] = kWall;
    } else {
      winding.riders.push_back({spot, {spot.row < 10 ? 19 : 0, 0}});
    }
  }
  Input long_ride = winding;
  long_ride.riders = {{{19, 0}, {}}};
  long_ride.fuel = fuel_needed(long_ride);
  return {long_ride, winding, open};
}

std::vector<Input> with_less_fuel(const Input& in) {
  std::vector<Input> inputs(3, in);
  inputs[0].fuel /= 16;
  inputs[1].fuel /= 2;
  inputs[2].fuel -= 1;
  return inputs;
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Day, Rules> defined({.facts = {"taxi", 19238, {1, false}, 512},
                                                   .document = embedded::taxi_document(),
                                                   .format = format,
                                                   .play = play,
                                                   .mistakes = mistakes,
                                                   .draw = draw,
                                                   .repair = repair,
                                                   .generators =
                                                       [] {
                                                         return Generators<Input>{{"cut-off", small, cut_off},
                                                                                  {"tied", small, ring},
                                                                                  {"max", large, full_house}};
                                                       },
                                                   .corners = corners,
                                                   .smaller = with_less_fuel});
  return defined;
}

}  // namespace bokgi::taxi
