#include "embedded/gears_document.hpp"
#include "problems/gears/rules.hpp"

namespace bokgi::gears {
namespace {

void draw(const Shot<World>& shot, Scene& scene) {
  const Grid& teeth = shot.now.teeth;
  const auto& command = shot.now.command;
  const auto& directions = shot.now.directions;
  const Section& words = shot.words;
  scene.board = {Board::Kind::wheels, kGears, kTeeth, words.text("gear"), words.text("tooth")};
  scene.facts = {{words.text("score"), std::to_string(Rules().score(teeth))}};
  const auto way = [&](int gear) {
    return words.text(directions[gear] > 0 ? "clockwise" : "counter-clockwise");
  };
  if (shot.step == "turn") {
    scene.shifts.assign(directions.begin(), directions.end());
    for (int gear = 0; gear < kGears; ++gear) {
      if (directions[gear] != 0) scene.tell(words("turns", gear + 1, way(gear)));
    }
  } else if (shot.step == "spread") {
    scene.caption = words("command", command.gear + 1, way(command.gear));
    scene.lit_meaning = words.text("compared");
    outwards(command.gear, [&](int inner, int outer) {
      const int left = std::min(inner, outer);
      scene.lit.push_back(teeth.index({left, kRight}));
      scene.lit.push_back(teeth.index({left + 1, kLeft}));
      scene.tell(words(directions[outer] != 0 ? "grips" : "slips", inner + 1, outer + 1));
      return directions[outer] != 0;
    });
  } else {
    scene.caption = words("start");
  }
}

/// A spread that tests every contact. Where one grips, `drive(command, its right way, whether the gear before
/// turns, gear)` gives the direction.
template <class Drive>
auto spreads(Drive drive) {
  return [=](const Rules& rules, const Grid& teeth, Command command) {
    Directions directions{};
    directions[command.gear] = command.direction;
    outwards(command.gear, [&](int inner, int outer) {
      const int alternating = (outer - command.gear) % 2 == 0 ? command.direction : -command.direction;
      if (rules.drives(teeth, inner, outer))
        directions[outer] = drive(command, alternating, directions[inner] != 0, outer);
      return true;
    });
    return directions;
  };
}

Directions compare_after_turning(const Rules& rules, Grid teeth, Command command) {
  Directions directions{};
  rules.turn(teeth, command.gear, directions[command.gear] = command.direction);
  outwards(command.gear, [&](int inner, int outer) {
    if (rules.drives(teeth, inner, outer)) rules.turn(teeth, outer, directions[outer] = -directions[inner]);
    return directions[outer] != 0;
  });
  return directions;
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"poles-after-turn", &Rules::spread, compare_after_turning},
      {"chain-skips-gap", &Rules::spread, spreads([](Command, int way, bool, int) { return way; })},
      {"no-alternation", &Rules::spread, spreads([](Command command, int, bool is_reached, int) {
         return is_reached ? -command.direction : 0;
       })},
      {"neighbours-only", &Rules::spread, spreads([](Command command, int way, bool, int gear) {
         return std::abs(gear - command.gear) == 1 ? way : 0;
       })},
      {"equal-poles-drive", &Rules::grips, around([](auto& grips, const Grid& teeth, int left, int right) {
         return !grips(teeth, left, right);
       })},
      {"teeth-swapped", &Rules::grips,
       [](const Grid& teeth, int left, int right) {
         return teeth[{left, kLeft}] != teeth[{right, kRight}];
       }},
      {"directions-swapped", &Rules::turn,
       around([](auto& turn, Grid& teeth, int gear, int direction) { turn(teeth, gear, -direction); })},
      {"score-linear", &Rules::points, {1, 2, 3, 4}},
  };
}

// Random teeth grip half the time, so a command seldom reaches the far gear.
void mesh(Input& in, Random& random) {
  for (int at = 0; at < in.teeth.size(); ++at) {
    if (!random.one_in(4)) in.teeth.cells[at] = at / kTeeth % 2;
  }
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, World, Rules> defined(
      {.facts = {"gears", 14891, {2}, 512},
       .document = embedded::gears_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .generators = [] {
         return Generators<Input>{{"meshed", Shape::Size::small, mesh}};
       }});
  return defined;
}

}  // namespace bokgi::gears
