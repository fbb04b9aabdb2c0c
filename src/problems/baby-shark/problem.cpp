#include "embedded/baby_shark_document.hpp"
#include "kit/symbols.hpp"
#include "problems/baby-shark/rules.hpp"

namespace bokgi::baby_shark {
namespace {

void draw_hunt(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  for (const Prey& prey : game.nearest) {
    const std::string name = formatted("({}, {})", prey.at.row + 1, prey.at.column + 1);
    const bool is_taken = prey.at == game.shark;
    scene.choices.insert(is_taken ? scene.choices.begin() : scene.choices.end(),
                         {{name, name}, std::to_string(prey.seconds), game.flood.way_to(prey.at), is_taken});
    scene.lit.push_back(game.sea.index(prey.at));
  }
  const Choice& meal = scene.choices.front();
  scene.path = meal.path;
  scene.lit_meaning = shot.words.text("nearest");
  scene.caption = shot.words("hunt", shot.before.sea[game.shark], meal.name, meal.score);
  if (game.nearest.size() > 1) scene.tell(shot.words("tie", game.nearest.size()));
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Section& words = shot.words;
  scene.blank = 0;
  scene.markers = {{game.shark, {Symbol::Look::actor, "S", words.text("shark"), kSharkOutline}}};
  scene.facts = {{words.text("shark-size"), std::to_string(game.size)},
                 {words.text("meals"), std::to_string(game.meals)},
                 {words.text("time"), std::to_string(game.time)}};
  if (shot.step == "hunt") draw_hunt(shot, scene);
  if (shot.step == "grow") scene.caption = words("grow", shot.before.size, game.size);
  if (shot.step == "start") scene.caption = words("start", game.shark.row + 1, game.shark.column + 1);
  if (Game next = game; game.meals != game.size && Rules().within_reach(next, true).empty())
    scene.tell(words("stop"));
}

std::vector<Prey> nearest_in_a_straight_line(const Rules& rules, Game& game) {
  std::vector<Prey> prey = rules.within_reach(game, false);
  int least = INT32_MAX;
  for (Prey& fish : prey) {
    fish.seconds = std::abs(fish.at.row - game.shark.row) + std::abs(fish.at.column - game.shark.column);
    least = std::min(least, fish.seconds);
  }
  std::erase_if(prey, [&](Prey fish) { return fish.seconds > least; });
  return prey;
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"start-stays-nine", &Rules::set_up,
       [](const Input& in) {
         return Game{in.sea, in.sea.find(kSharkMark)};
       }},
      {"first-found-wins", &Rules::pick, [](const std::vector<Prey>& nearest) { return nearest.front(); }},
      {"left-before-top", &Rules::pick,
       [](const std::vector<Prey>& nearest) {
         return *std::min_element(nearest.begin(), nearest.end(), [](Prey a, Prey b) {
           return std::pair(a.at.column, a.at.row) < std::pair(b.at.column, b.at.row);
         });
       }},
      {"equal-blocks", &Rules::passes, std::less<>()},
      {"passes-bigger", &Rules::passes, [](int, int) { return true; }},
      {"eats-equal", &Rules::eats, std::less_equal<>()},
      {"straight-distance", &Rules::search, nearest_in_a_straight_line},
      {"count-not-reset", &Rules::grow, [](Game& game) { ++game.size; }},
  };
}

/// Each cell is drawn from this list.
void stock(Input& in, Random& random, std::initializer_list<int> cells) {
  for (int& cell : in.sea.cells) cell = random.one_of(cells);
  in.sea.cells[random.edgy({0, in.sea.size() - 1})] = kSharkMark;
}

// With even odds for every size, the shark starves before it grows.
void repair(Input& in, Random& random) {
  if (random.one_in(3)) return stock(in, random, {0, 0, 0, 0, 0, 1, 1, 2, 3});
  if (random.one_in(2)) return stock(in, random, {0, 1, 1, 1, 2, 2, 3, 4, 5, kLargestFish});
  stock(in, random, {0, 0, 0, 1, 1, 2, kLargestFish, kLargestFish});
}

void feast(Input& in, Random& random) {
  const int size = random.between(7, 9);
  in.sea = Grid(size, size);
  stock(in, random, {0, 1, 1, 1, 1, 2, 2, 3, 4, 5, kLargestFish});
}

// Walls on every other row, each with one gap, make trips far longer than a straight line.
void wind(Input& in, Random& random) {
  const Spot shark = in.sea.find(kSharkMark);
  for (int at = 0; at < in.sea.size(); ++at) {
    const auto [row, column] = in.sea.spot(at);
    const bool is_wall = row % 2 == 1 && column != (row % 4 == 1 ? in.sea.columns - 1 : 0);
    in.sea.cells[at] = is_wall ? kLargestFish : random.one_in(2 * in.sea.rows) ? 1 : 0;
  }
  in.sea[shark] = kSharkMark;
}

std::vector<Input> corners() {
  Input full{Grid(20, 20, 1)};
  full.sea[{19, 19}] = kSharkMark;
  Input alone{Grid(2, 2)};
  alone.sea[{0, 0}] = kSharkMark;
  return {full, alone};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"baby-shark", 16236, {2}, 512},
       .document = embedded::baby_shark_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"feast", small, feast}, {"winding", large, wind}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::baby_shark
