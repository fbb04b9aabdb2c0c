#include "embedded/snake_document.hpp"
#include "problems/snake/rules.hpp"

namespace bokgi::snake {
namespace {

void draw(const Shot<Game>& shot, Scene& scene) {
  constexpr std::string_view kAppleShape =
      "M12 8C6 4 2 10 4 16s6 6 8 5c2 1 6 1 8-5s-2-12-8-8zM12 7c0-3 2-5 5-5 0 3-2 5-5 5z";
  // Clockwise from up.
  constexpr std::string_view kWays[] = {"up", "right", "down", "left"};
  constexpr std::string_view kGlyphs[] = {"^", ">", "v", "<"};
  constexpr std::string_view kHeads[] = {"M12 4l7 13H5z", "M20 12L7 19V5z", "M12 20L5 7h14z",
                                         "M4 12l13-7v14z"};
  const Game& game = shot.now;
  const Section& words = shot.words;
  const int way = static_cast<int>(game.heading) / 2;
  const Spot head = game.body.back();
  scene.blank = kEmpty;
  scene.tiles = {{kApple, Tone::bad, {.glyph = "@", .name = words.text("apple"), .outline = kAppleShape}},
                 {kBody, Tone::good, {.glyph = "o", .name = words.text("body")}}};
  scene.chain.assign(game.body.begin(), game.body.end());
  scene.markers = {{head, {Symbol::Look::actor, kGlyphs[way], words.text("head"), kHeads[way]}}};
  scene.facts = {{words.text("length"), std::to_string(game.body.size())}};
  if (shot.step == "move") {
    const Spot tail = shot.before.body.front();
    scene.path = {shot.before.body.back(), head};
    scene.caption = words(game.body.size() > shot.before.body.size() ? "eats" : "crawls", head.row + 1,
                          head.column + 1, tail.row + 1, tail.column + 1);
  } else if (shot.step == "turn") {
    const bool clockwise = game.heading == turned(shot.before.heading, 1);
    scene.caption = words(clockwise ? "turns-clockwise" : "turns-back", game.second, words.text(kWays[way]));
  } else if (shot.step == "crash") {
    const Spot hit = game.target();
    scene.caption = words(!game.board.holds(hit)     ? "hits-wall"
                          : hit == game.body.front() ? "hits-tail"
                                                     : "hits-body",
                          game.second);
    scene.lit = {static_cast<std::size_t>(game.board.index(game.board.holds(hit) ? hit : head))};
    scene.lit_meaning = words.text("crash");
  } else {
    scene.caption = words("start", game.board.rows, game.in->apples.size());
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"start-cell-unmarked", &Rules::set_up, around([](auto& set_up, const Input& in) {
         Game game = set_up(in);
         game.board[game.body.back()] = kEmpty;
         return game;
       })},
      {"apple-transposed",
       [](Input& in) {
         for (Spot& apple : in.apples) std::swap(apple.row, apple.column);
       }},
      // Taking the tail's cell comes to losing that segment and eating it back.
      {"tail-leaves-first", &Rules::second,
       around([](auto& second, const Rules& rules, Game& game, Run<Game>& run) {
         if (game.target() == game.body.front()) {
           game.board[game.target()] = kApple;
           game.body.pop_front();
         }
         return second(rules, game, run);
       })},
      {"apple-stays", &Rules::move, around([](auto& move, Game& game) {
         move(game);
         for (const Spot apple : game.in->apples)
           game.board[apple] = std::max<int>(game.board[apple], kApple);
       })},
      {"turns-swapped",
       [](Input& in) {
         for (Turn& turn : in.turns) turn.is_clockwise ^= 1;
       }},
      {"times-are-gaps",
       [](Input& in) {
         for (std::size_t at = 1; at < in.turns.size(); ++at) in.turns[at].second += in.turns[at - 1].second;
       }},
      {"turn-before-move", &Rules::second,
       around([](auto& second, const Rules& rules, Game& game, Run<Game>& run) {
         turn_if_due(game, game.second, run);
         return second(rules, game, run);
       })},
      {"ends-with-turns", &Rules::second,
       around([](auto& second, const Rules& rules, Game& game, Run<Game>& run) {
         return second(rules, game, run) && game.turns_made < game.in->turns.size();
       })},
  };
}

// Random turns meet a wall within seconds, so these are chosen by playing.
void steer(Input& in, Random& random, int longest_leg) {
  const Rules rules;
  Game game = rules.set_up(in);
  const auto is_open = [&](Compass way) { return !game.is_deadly(ahead(game.body.back(), way)); };
  const int habit = random.between(0, 4);  // Below 2, it mostly turns that way, and so meets itself.
  for (Turn& turn : in.turns) {
    for (int left = random.edgy({1, longest_leg}); left > 0 && is_open(game.heading); --left, ++game.second)
      rules.move(game);
    if (&turn != in.turns.data()) game.second = std::max(game.second, (&turn - 1)->second + 1);
    turn = {game.second, habit < 2 && !random.one_in(8) ? habit : random.between(0, 1)};
    if (!is_open(turned(game.heading, 2 * turn.is_clockwise - 1)) && !random.one_in(6))
      turn.is_clockwise ^= 1;
    game.heading = turned(game.heading, 2 * turn.is_clockwise - 1);
  }
}

void scatter_apples(Input& in, Random& random, std::size_t count) {
  in.apples = shuffled_spots(in.size, in.size, random);
  std::erase(in.apples, Spot{});
  in.apples.resize(std::min(count, in.apples.size()));
}

void repair(Input& in, Random& random) {
  scatter_apples(in, random, in.apples.size());
  if (in.turns.back().second > 100 || !random.one_in(6)) steer(in, random, in.size - 1);
}

void crowd(Input& in, Random& random) {
  in.size = random.between(2, 6);
  scatter_apples(in, random, random.between(3, std::int64_t{in.size} * in.size));
  in.turns.resize(random.between(3, 24));
  steer(in, random, random.between(1, 3));
}

// The longest game, round and round the edge; and the longest snake, which eats all the way.
std::vector<Input> corners() {
  Input longest{100};
  for (int leg = 1; leg <= 100; ++leg) longest.turns.push_back({99 * leg, 1});
  Input fullest = longest;
  for (int column = 1; column < 100; ++column) fullest.apples.push_back({0, column});
  fullest.apples.push_back({99, 99});
  Input last_moment = longest;
  last_moment.turns.back().second = 10'000;
  return {longest, fullest, last_moment, {2, {{0, 1}, {1, 1}, {1, 0}}, {{1, 1}, {2, 1}, {3, 1}}}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"snake", 3190, {1}, 128},
       .document = embedded::snake_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"crowded", Shape::Size::small, crowd}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::snake
