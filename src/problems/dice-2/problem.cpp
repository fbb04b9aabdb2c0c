#include "embedded/dice_2_document.hpp"
#include "problems/dice-2/rules.hpp"

namespace bokgi::dice_2 {
namespace {

// Read from the faces, since under a mistake they need not follow the heading.
std::optional<Compass> way_tipped(const Die& before, const Die& now) {
  for (const Compass side : kSides) {
    Die die = before;
    roll(die, side);
    if (die == now) return side;
  }
  return std::nullopt;
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Section& words = shot.words;
  const Text way = bearing_of(game.heading);
  const Text old_way = bearing_of(shot.before.heading);
  const int bottom = game.die[kBottom];
  scene.inset = net_of(game.die, words.text("faces"), way_tipped(shot.before.die, game.die));
  scene.markers = {
      {game.at, {Symbol::Look::die, "D", words.text("die")}, std::to_string(game.die[kTop]), game.heading}};
  scene.note(words.text("total"), game.score);
  if (shot.step == "bounce") {
    scene.caption = words("bounce", old_way, way);
  } else if (shot.step == "roll") {
    scene.path = {shot.before.at, game.at};
    scene.caption = words("roll", way, name_of(game.at), game.die[kTop], bottom);
  } else if (shot.step == "score") {
    Flood flood;
    for (const Spot cell : game.region(flood)) scene.light(cell);
    scene.lit_meaning = words.text("region");
    scene.caption = words("score", game.number(), scene.lit.size(), game.score - shot.before.score);
  } else if (shot.step == "steer") {
    scene.inset.lit = {kBottom};
    const std::string_view verdict = bottom > game.number()   ? "greater"
                                     : bottom < game.number() ? "less"
                                                              : "equal";
    scene.caption = words(verdict, bottom, game.number(), old_way, way);
  } else {
    scene.caption = words("start");
  }
}

Mistakes<Input, Rules> mistakes() {
  const auto backwards_if = [](bool (*holds)(const Game&)) {
    return around([=](auto& tip, Game& game) {
      const Compass heading = game.heading;
      if (holds(game)) game.reverse();
      tip(game);
      game.heading = heading;
    });
  };
  return {
      {"north-south-swapped", &Rules::tip, backwards_if([](const Game& game) {
         return game.heading == Compass::north || game.heading == Compass::south;
       })},
      {"rolls-before-bounce", &Rules::tip, backwards_if([](const Game& game) { return game.has_bounced; })},
      {"whole-map-count", &Rules::region_size, around([](auto& region_size, Game& game, Flood& flood) {
         region_size(game, flood);
         return game.map.count(game.number());
       })},
      {"scores-once", &Rules::region_size, around([](auto& region_size, Game& game, Flood& flood) {
         return game.sizes[game.at] != 0 ? 1 : region_size(game, flood);
       })},
      {"start-not-counted", &Rules::region_size, around([](auto& region_size, Game& game, Flood& flood) {
         const int size = region_size(game, flood);
         return game.sizes[game.at] == 1 ? 0 : size;
       })},
      {"bounce-not-kept", &Rules::steer, around([](auto& steer, Game& game, int face, int number) {
         if (game.has_bounced) game.reverse();
         steer(game, face, number);
       })},
      {"turns-swapped", &Rules::steer,
       around([](auto& steer, Game& game, int face, int number) { steer(game, number, face); })},
      {"top-face", &Rules::steering_face, kTop},
  };
}

// Most cells copy a neighbour, which makes regions. Numbers that the die has keep it from circling.
void paint(Grid& map, Random& random, int cells_to_a_patch) {
  const int highest = random.one_of({6, 9});
  for (int at = 0; at < map.size(); ++at) {
    const Spot neighbour = ahead(map.spot(at), random.one_in(2) ? Compass::north : Compass::west);
    const bool is_new = at == 0 || random.one_in(cells_to_a_patch);
    map.cells[at] = is_new                 ? random.between(1, highest)
                    : map.holds(neighbour) ? map[neighbour]
                                           : map.cells[0];
  }
}

void repair(Input& in, Random& random) {
  if (random.one_in(2)) paint(in.map, random, random.between(2, 4));
}

void wander(Input& in, Random& random) {
  in.moves = random.between(20, 150);
  paint(in.map, random, random.between(1, 3));
}

void stretch(Input& in, Random& random) {
  in.map = Grid(2, random.edgy({6, 20}));
  if (random.one_in(2)) std::swap(in.map.rows, in.map.columns);
  wander(in, random);
}

void flood_out(Input& in, Random& random) {
  paint(in.map, random, random.one_of({2, 8, 40}));
}

// Regions as large as can be. Then maps that send the die straight to a far edge.
std::vector<Input> corners() {
  Input eastwards{Grid(20, 20, 9), 1'000};
  Input southwards = eastwards;
  Die east = Game().die;
  Die south = east;
  roll(south, Compass::east);
  southwards.map[{0, 1}] = 1;
  for (int at = 1; at < 20; ++at) {
    roll(east, Compass::east);
    eastwards.map[{0, at}] = east[kBottom];
    roll(south, Compass::south);
    southwards.map[{at, 1}] = south[kBottom];
  }
  return {{Grid(20, 20, 9), 1'000}, {Grid(20, 20, 3), 1'000}, eastwards, southwards};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"dice-2", 23288, {2}, 1024},
       .document = embedded::dice_2_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{
                 {"wandering", small, wander}, {"thin", small, stretch}, {"max", large, flood_out}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::dice_2
