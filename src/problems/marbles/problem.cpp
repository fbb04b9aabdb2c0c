#include "embedded/marbles_document.hpp"
#include "problems/marbles/rules.hpp"

namespace bokgi::marbles {
namespace {

Message account_of(const Shot<Game>& shot, std::string_view colour, Spot from, Spot to) {
  const Grid& board = *shot.now.board;
  const std::string_view why = board[to] == kHole                        ? "drops"
                               : board[ahead(to, shot.now.way)] == kWall ? "meets-wall"
                                                                         : "meets-marble";
  return shot.words(why, shot.words.text(colour), name_of(to),
                    shot.words.text(from == to ? "stays" : "stops"));
}

void draw(const Shot<Game>& shot, Scene& scene) {
  constexpr std::string_view kBall = "M12 4a8 8 0 1 0 .01 0z";
  const Game& game = shot.now;
  const Section& words = shot.words;
  const Marbles was = shot.before.marbles;
  const Marbles now = game.marbles;
  const bool red_dropped = (*game.board)[now.red] == kHole;
  scene.blank = kFloor;
  scene.tiles = {{kWall, Tone::ink, {.glyph = "#", .name = words.text("wall")}},
                 {kHole, Tone::warm, {.glyph = "O", .name = words.text("hole")}},
                 {kRed, Tone::bad, {.glyph = "R", .name = words.text("red"), .outline = kBall}},
                 {kBlue, Tone::accent, {.glyph = "B", .name = words.text("blue"), .outline = kBall}}};
  scene.note(words.text("tilts"), game.tilts);
  if (shot.step == "tilt") {
    scene.caption = words("tilt", game.tilts, name_of(game.way));
    scene.tell(account_of(shot, "Red", was.red, now.red));
    scene.tell(account_of(shot, "Blue", was.blue, now.blue));
    if (was.red != now.red) scene.lines.push_back({was.red, now.red});
    if (was.blue != now.blue) scene.lines.push_back({was.blue, now.blue});
  } else if (game.answer) {
    scene.caption = game.tilts == 0                    ? words("no-win", game.positions)
                    : game.result == Result::won       ? words("won", game.tilts)
                    : (*game.board)[now.blue] != kHole ? words("unfinished", game.tilts)
                                                       : words(red_dropped ? "both-dropped" : "lost");

    scene.note(words.text("answer"), *game.answer);
  } else {
    scene.caption = words("start", name_of(now.red), name_of(now.blue), name_of(game.board->find(kHole)));
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"marbles-overlap", &Rules::roll,
       around([](auto& roll, const Grid& board, Spot marble, Spot /*other*/, Compass way) {
         return roll(board, marble, marble, way);
       })},
      {"red-moves-first", &Rules::red_goes_first, [](Marbles /*marbles*/, Compass /*way*/) { return true; }},
      {"both-in-wins", &Rules::judge, around([](auto& judge, bool red_dropped, bool blue_dropped) {
         return judge(red_dropped, blue_dropped && !red_dropped);
       })},
      {"nine-tilts", &Rules::most_tilts, 9},
      {"eleven-tilts", &Rules::most_tilts, 11},
      {"blue-in-ends-search", &Rules::ends_search, [](Result result) { return result != Result::open; }},
      {"seen-by-red-only", &Rules::key,
       [](const Grid& board, Marbles marbles) { return board.index(marbles.red); }},
      {"swapped-start-seen", &Rules::seen_at_first,
       [](const Game& start) {
         return Marbles{start.marbles.blue, start.marbles.red};
       }},
  };
}

void furnish(Input& in, Random& random, int wall_percent) {
  int single = kHole;
  for (const Spot spot : shuffled_spots(in.board.rows, in.board.columns, random)) {
    in.board[spot] = is_on_border(in.board, spot)             ? kWall
                     : single <= kBlue                        ? single++
                     : random.between(1, 100) <= wall_percent ? kWall
                                                              : kFloor;
  }
}

void repair(Input& in, Random& random) {
  furnish(in, random, random.one_of({0, 10, 20, 30}));
}

/// The rows inside the border, with a space between them. Each bit of `symmetry` mirrors them one way.
Input walled_in(std::string_view rows, int symmetry = 0) {
  const auto width = static_cast<int>(rows.find(' '));
  const auto height = static_cast<int>(rows.size() + 1) / (width + 1);
  const bool transposes = (symmetry & 4) != 0;
  Input in{transposes ? Grid(width + 2, height + 2, kWall) : Grid(height + 2, width + 2, kWall)};
  for (int at = 0; at < std::ssize(rows); ++at) {
    if (rows[at] == ' ') continue;
    const int row = (symmetry & 1) != 0 ? height - at / (width + 1) : at / (width + 1) + 1;
    const int column = (symmetry & 2) != 0 ? width - at % (width + 1) : at % (width + 1) + 1;
    in.board[transposes ? Spot{column, row} : Spot{row, column}] = static_cast<int>(kLetters.find(rows[at]));
  }
  return in;
}

Input one_of(std::span<const std::string_view> boards, Random& random) {
  const std::string_view rows = boards[random.between(0, std::ssize(boards) - 1)];
  return walled_in(rows, random.between(0, 7));
}

// Random boards are almost never like these, which a search found.
constexpr std::string_view kWonInNineToTwelve[] = {
    "R##O ..#B #... ...#", "..## #.O. B.#. #.R#",                                   // 9
    "O##. ...# B.R. ..##", ".#B. .R.. .#O# #.#.", "....R# ..#... ....## #O#.B.",    // 10
    ".... ..#. #.R. O.B.", ".#.# .O.# R#.# B...", ".R... #.#.# ##B.# ##.## O...#",  // 11
    "...B R#.. #O.# .#.#"};
constexpr std::string_view kWonByTradingPlaces[] = {"...# .B#. #..O .R#.", "##.# B..# O.#. #R..",
                                                    "##.O# ....# ....R #.B#."};

// The marbles never stop in line with the hole, so a search with no visited set tries every sequence.
std::vector<Input> corners() {
  return {walled_in("R....... ........ ........ ....O... ........ ........ ........ .......B"),
          walled_in(kWonInNineToTwelve[2]), walled_in(kWonInNineToTwelve[5])};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined(
      {.facts = {.slug = "marbles",
                 .number = 13460,
                 .time = {2},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::lowest},
       .document = embedded::marbles_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"long", Shape::Size::small,
                                       +[](Random& random) { return one_of(kWonInNineToTwelve, random); }},
                                      {"traded", Shape::Size::small,
                                       +[](Random& random) { return one_of(kWonByTradingPlaces, random); }}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::marbles
