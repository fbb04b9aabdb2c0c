#include "embedded/dice_document.hpp"
#include "problems/dice/rules.hpp"

namespace bokgi::dice {
namespace {

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Section& words = shot.words;
  scene.board.first_label = 0;
  scene.blank = 0;
  scene.inset = net_of(game.die, words.text("faces"),
                       shot.step == "roll" ? std::optional(game.heading()) : std::nullopt);
  if (shot.step == "stamp" || shot.step == "lift") scene.inset.lit = {kBottom};
  // Only a mistake takes the die off the map.
  const bool is_on_map = game.map.holds(game.at);
  if (is_on_map)
    scene.markers = {{game.at, {Symbol::Look::die, "D", words.text("die")}, std::to_string(game.die[kTop])}};
  scene.facts = {{words.text("at"), formatted("({}, {})", game.at.row, game.at.column)},
                 {words.text("printed"), std::to_string(game.printed.size())}};
  if (shot.step == "start") {
    scene.caption = words("start", game.at.row, game.at.column);
  } else if (shot.step == "skip" || shot.step == "roll") {
    scene.caption =
        words(shot.step, game.command, bearing_of(game.heading()), game.die[kTop], game.die[kBottom]);
    if (shot.step == "roll" && game.map.holds(shot.before.at)) scene.path = {shot.before.at, game.at};
  } else {
    scene.caption = words(shot.step, std::max(game.map[game.at], game.die[kBottom]), game.die[kTop]);
  }
}

Mistakes<Input, Rules> mistakes() {
  const auto also = [](void (*more)(Game&)) {
    return around([=](auto& skip, Game& game) {
      skip(game);
      more(game);
    });
  };
  return {
      {"start-swapped", [](Input& in) { std::swap(in.start.row, in.start.column); }},
      {"drifts-off-map", &Rules::skip, also([](Game& game) { game.at = game.target(); })},
      {"rolls-when-ignored", &Rules::skip, also([](Game& game) { roll(game.die, game.heading()); })},
      {"prints-when-ignored", &Rules::skip, also([](Game& game) { game.printed.push_back(game.die[kTop]); })},
      {"north-south-swapped",
       [](Input& in) {
         for (int& command : in.commands) command = command > 2 ? 7 - command : command;
       }},
      {"bottom-cleared", &Rules::stamp, [](int& cell, int& bottom) { cell = std::exchange(bottom, 0); }},
      {"cell-not-cleared", &Rules::lift, [](int& cell, int& bottom) { bottom = cell; }},
  };
}

void repair(Input& in, Random& random) {
  const int blanks = random.between(1, 8);
  for (int& cell : in.map.cells) cell = blanks > 1 && random.one_in(blanks) ? 0 : random.between(1, 9);
  in.map[in.start] = 0;
}

// A number shows only once it has been lifted and turned up, which takes a long run on a small map.
void pace(Input& in, Random& random) {
  in.map = Grid{random.between(1, 3), random.between(2, 3)};
  in.start = in.map.spot(random.between(0, in.map.size() - 1));
  in.commands.resize(random.between(8, 60));
  for (int& command : in.commands) command = random.between(1, 4);
  repair(in, random);
}

// A random walk stays near its start, so this one keeps its heading for a while.
void roam(Input& in, Random& random) {
  for (std::size_t at = 1; at < in.commands.size(); ++at) {
    if (!random.one_in(6)) in.commands[at] = in.commands[at - 1];
  }
}

std::vector<Input> corners() {
  Random random(1);
  Input tour{Grid(20, 20), {19, 19}};
  for (int at = 0; at < 1'000; ++at)
    tour.commands.push_back(at % 20 == 19 ? 3 + at / 400 % 2 : 2 - at / 20 % 2);
  repair(tour, random);
  return {tour, {Grid(1, 1), {}, {1, 2, 3, 4}}};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"dice", 14499, {2}, 512, {.lines = AnswerForm::kAnyLines}},
       .document = embedded::dice_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"pacing", small, pace}, {"roaming", large, roam}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::dice
