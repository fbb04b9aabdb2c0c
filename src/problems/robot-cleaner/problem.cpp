#include "embedded/robot_cleaner_document.hpp"
#include "problems/robot-cleaner/rules.hpp"

namespace bokgi::robot_cleaner {
namespace {

void draw(const Shot<Room>& shot, Scene& scene) {
  constexpr std::string_view kDust = "M5 6h3v3H5zM15 4h3v3h-3zM10 11h3v3h-3zM4 16h3v3H4zM16 16h3v3h-3z";
  const Room& room = shot.now;
  const Section& words = shot.words;
  const auto place = [](Spot spot) { return formatted("({}, {})", spot.row, spot.column); };
  scene.board.first_label = 0;
  scene.blank = kClean;
  scene.tiles = {{kWall, Tone::ink, {.glyph = "#", .name = words.text("wall")}},
                 {kDirty, Tone::warm, {.glyph = "~", .name = words.text("dirt"), .outline = kDust}}};
  scene.markers = {{room.robot, {Symbol::Look::actor, "R", words.text("robot")}, "", room.heading}};
  scene.note(words.text("cleaned"), room.cleaned);
  if (room.robot != shot.before.robot) scene.path = {shot.before.robot, room.robot};
  if (shot.step == "turn") {
    int turns = 1;
    while (turned(shot.before.heading, -turns) != room.heading) ++turns;
    scene.caption =
        words(turns == 1 ? "turn-once" : "turn", place(room.front()), bearing_of(room.heading), turns);
    scene.light(room.front());
    scene.lit_meaning = words.text("found");
  } else if (shot.step == "stop") {
    scene.caption = words("stop", place(room.behind()), room.cleaned, room.map.count(kDirty));
    scene.light(room.behind());
    scene.lit_meaning = words.text("behind");
  } else {
    scene.caption = words(shot.step, place(room.robot), bearing_of(room.heading), room.cleaned);
  }
}

// Such a program visits every cell that it can reach, so how it turns and backs makes no difference.
bool clean_all_before_stopping(const Rules& /*rules*/, Room& room, Run<Room>& run) {
  static const Rules right;
  if (!room.sees_dirt() && !right.may_back(room)) {
    Flood flood;
    flood.fill(room.map, room.robot, [&](Spot spot) { return room.map[spot] != kWall; });
    for (const Spot floor : flood.reached) room.map[floor] = kClean;
    room.cleaned = static_cast<int>(flood.reached.size());
  }
  return right.move(right, room, run);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"east-west-swapped", [](Input& in) { in.direction = (4 - in.direction) % 4; }},
      {"turns-clockwise", &Rules::quarters_of_a_turn, 1},
      {"ahead-first", &Rules::face_dirt, around([](auto& face_dirt, const Rules& rules, Room& room) {
         if (room.map[room.front()] != kDirty) face_dirt(rules, room);
       })},
      {"reverse-turns-round", &Rules::back,
       [](Room& room, Run<Room>& run) {
         room.robot = room.behind();
         room.heading = turned(room.heading, 2);
         run.step("back", room);
         // With no dirt beside either cell, it goes to and fro between them.
         if (!room.sees_dirt()) throw NoAnswer{Outcome::Kind::hang};
       }},
      {"counts-revisits", &Rules::back, around([](auto& back, Room& room, Run<Room>& run) {
         ++room.cleaned;
         back(room, run);
       })},
      {"cleaned-blocks-reverse", &Rules::may_back, [](const Room& /*room*/) { return false; }},
      {"reverses-through-walls", &Rules::may_back,
       [](const Room& room) { return !is_on_border(room.map, room.behind()); }},
      {"cleans-all-reachable", &Rules::move, clean_all_before_stopping},
  };
}

Grid empty_room(int rows, int columns) {
  Grid map(rows, columns);
  for (int at = 0; at < map.size(); ++at) map.cells[at] = is_on_border(map, map.spot(at)) ? kWall : kDirty;
  return map;
}

void furnish(Input& in, Random& random, int cells_to_a_wall) {
  in.map = empty_room(in.map.rows, in.map.columns);
  for (const Spot floor : in.map.all(kDirty)) in.map[floor] = random.one_in(cells_to_a_wall) ? kWall : kDirty;
  in.start = {random.edgy({1, in.map.rows - 2}), random.edgy({1, in.map.columns - 2})};
  in.map[in.start] = kDirty;
}

void repair(Input& in, Random& random) {
  furnish(in, random, random.one_of({3, 6, 12, 100}));
}

// Backing up needs some floor, which the smallest rooms lack.
void widen(Input& in, Random& random) {
  in.map.rows = random.between(5, 11);
  in.map.columns = random.between(5, 11);
  furnish(in, random, random.between(4, 12));
}

// Among many walls the robot soon stops.
void clear_out(Input& in, Random& random) {
  furnish(in, random, random.one_of({60, 200, 1'000}));
}

// Every cell cleaned; the most moves that a search over a few pillars found; and the longest corridors.
std::vector<Input> corners() {
  constexpr Spot kPillars[] = {{4, 22},  {13, 1}, {17, 8},  {28, 37}, {31, 2},  {31, 15},
                               {41, 36}, {43, 4}, {43, 15}, {44, 33}, {47, 11}, {48, 32}};
  Input longest{empty_room(50, 50), {48, 23}, 2};
  for (const Spot pillar : kPillars) longest.map[pillar] = kWall;
  return {{empty_room(50, 50), {1, 1}, 3},
          longest,
          {empty_room(3, 50), {1, 47}, 0},
          {empty_room(50, 3), {47, 1}, 3}};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Room, Rules> defined(
      {.facts = {"robot-cleaner", 14503, {2}, 512},
       .document = embedded::robot_cleaner_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"furnished", small, widen}, {"max", large, clear_out}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::robot_cleaner
