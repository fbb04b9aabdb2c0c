#include <map>

#include "embedded/fireballs_document.hpp"
#include "problems/fireballs/rules.hpp"

namespace bokgi::fireballs {
namespace {

// A larger board has no room for each ball, or for its flight.
constexpr int kLargestDetailed = 6;

void draw_balls(const Game& game, Scene& scene) {
  std::map<std::pair<int, int>, std::vector<Ball>> groups;
  for (const Ball& ball : game.balls) groups[{game.counts.index(ball.at), ball.direction}].push_back(ball);
  for (const auto& group : groups) {
    const Ball& ball = group.second.front();
    scene.arrows.push_back({ball.at, static_cast<Compass>(ball.direction),
                            group.second.size() == 1 ? formatted("{}/{}", ball.mass, ball.speed)
                                                     : formatted("x{}", group.second.size())});
  }
}

Message explain_merge(const Shot<Game>& shot, Scene& scene) {
  const Game& before = shot.before;
  for (int at = 0; at < before.counts.size(); ++at) {
    if (before.counts.cells[at] > 1) scene.lit.push_back(at);
  }
  scene.lit_meaning = shot.words.text("merged");
  if (scene.lit.empty()) return shot.words("no-merge");
  const Spot spot = scene.spot(scene.lit.front());
  std::vector<Ball> crowd = before.balls;
  std::erase_if(crowd, [&](const Ball& ball) { return ball.at != spot; });
  const Rules rules;
  const int mass = mass_of(crowd);
  return shot.words(mass < 5 ? "vanishes" : "splits", spot.row + 1, spot.column + 1, crowd.size(), mass,
                    mass / 5, speed_of(crowd), rules.speed(crowd),
                    shot.words.text(rules.leaves_straight(crowd) ? "straight" : "diagonal"));
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Section& words = shot.words;
  const bool is_detailed = game.counts.rows <= kLargestDetailed;
  scene.blank = 0;
  scene.facts = {{words.text("balls"), std::to_string(game.balls.size())},
                 {words.text("mass"), std::to_string(mass_of(game.balls))}};
  if (is_detailed) {
    scene.board.kind = Board::Kind::rooms;
    scene.arrow_meaning = words.text("arrow");
    draw_balls(game, scene);
  }
  if (shot.step == "start") scene.caption = words("start", game.balls.size(), game.counts.rows);
  if (shot.step == "merge") scene.caption = explain_merge(shot, scene);
  if (shot.step != "move") return;
  scene.caption = words(game.balls.empty() ? "none-left" : "move");
  for (std::size_t at = 0;
       at < (is_detailed ? game.balls.size() : std::min<std::size_t>(1, game.balls.size())); ++at) {
    const Ball& ball = game.balls[at];
    const Spot from = shot.before.balls[at].at;
    if (at == 0)
      scene.tell(words("flight", from.row + 1, from.column + 1, ball.speed, ball.direction, ball.at.row + 1,
                       ball.at.column + 1));
    if (is_detailed && from != ball.at) scene.flows.push_back({from, ball.at, "1"});
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"speed-mod-n",
       [](Input& in) {
         for (Ball& ball : in.balls) ball.speed %= in.size;
       }},
      {"massless-stay", &Rules::lasts, [](int) { return true; }},
      {"parity-of-sum", &Rules::leaves_straight,
       [](Crowd crowd) {
         return std::count_if(crowd.begin(), crowd.end(),
                              [](const Ball& ball) { return ball.direction % 2 == 1; }) %
                    2 ==
                0;
       }},
      {"same-direction", &Rules::leaves_straight,
       [](Crowd crowd) {
         return std::all_of(crowd.begin(), crowd.end(),
                            [&](const Ball& ball) { return ball.direction == crowd[0].direction; });
       }},
      {"speed-over-four", &Rules::speed, [](Crowd crowd) { return speed_of(crowd) / 4; }},
      {"lone-splits", &Rules::fewest_that_merge, 1},
      {"light-lone-dies", &Rules::merge, around([](auto& merge, const Rules& rules, Game& game) {
         const auto dies = [&](const Ball& ball) {
           return ball.mass < 5 && game.counts[ball.at] < rules.fewest_that_merge;
         };
         std::erase_if(game.balls,
                       [&](const Ball& ball) { return dies(ball) && --game.counts[ball.at] == 0; });
         merge(rules, game);
       })},
      {"no-last-merge", &Rules::merge, around([](auto& merge, const Rules& rules, Game& game) {
         if (game.rounds_left > 0) merge(rules, game);
       })},
  };
}

void repair(Input& in, Random& random) {
  const std::vector<Spot> spots = shuffled_spots(in.size, in.size, random);
  for (std::size_t at = 0; at < in.balls.size(); ++at) in.balls[at].at = spots[at];
}

// A long run burns nearly all the mass away, and a few balls seldom meet.
void crowd(Input& in, Random& random) {
  in = {random.between(4, 6), random.between(1, 6)};
  in.balls.resize(random.between(in.size, std::int64_t{in.size} * in.size));
  const int heaviest = random.one_of({6, 40, 1'000});
  const int fastest = random.one_of({3, 12, 1'000});
  for (Ball& ball : in.balls)
    ball = {{}, random.edgy({1, heaviest}), random.edgy({1, fastest}), random.between(0, 7)};
  repair(in, random);
}

// They are all set to land on one cell, with the fewest numbers that can show a merge.
void converge(Input& in, Random& random) {
  in = {random.between(4, 5), random.between(1, 4), std::vector<Ball>(random.between(2, 4))};
  const Spot meeting{random.between(0, in.size - 1), random.between(0, in.size - 1)};
  for (Ball& ball : in.balls) {
    ball = {{}, random.between(1, random.one_of({4, 30})), random.between(1, 9), random.between(0, 7)};
    const Spot far = ahead(meeting, static_cast<Compass>(ball.direction), -ball.speed % in.size);
    ball.at = {(far.row + in.size) % in.size, (far.column + in.size) % in.size};
  }
}

// Every ball lasts to the end, since they fly in formation.
std::vector<Input> corners() {
  Input formation{50, 1'000};
  for (int at = 0; at < 50 * 50; ++at) formation.balls.push_back({{at / 50, at % 50}, 1'000, 999, 7});
  return {formation};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"fireballs", 20056, {1}, 512},
       .document = embedded::fireballs_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"converging", tiny, converge}, {"crowded", small, crowd}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::fireballs
