#include "embedded/cube_document.hpp"
#include "problems/cube/rules.hpp"

namespace bokgi::cube {
namespace {

// On the unfolded cube: U above F, D below it, and L, F, R and B in a row.
Spot spot_of(int sticker) {
  constexpr Spot kCorners[] = {{0, 3}, {6, 3}, {3, 3}, {3, 9}, {3, 0}, {3, 6}};
  return {kCorners[sticker / 9].row + sticker % 9 / 3, kCorners[sticker / 9].column + sticker % 3};
}

void draw_turn(const Turn& turn, const Section& words, Scene& scene) {
  Stickers sources;
  std::iota(sources.begin(), sources.end(), 0);
  turn.apply_to(sources);
  for (const int source : sources) scene.origins.push_back(spot_of(source));
  std::string faces;
  for (const int sticker : turn.cycles[0]) faces += formatted("{} → ", kTurnWords[sticker / 9 * 2][0]);
  const std::string_view word = kTurnWords[turn.word];
  scene.caption = words("turn", word, word[0], words.text(turn.is_clockwise ? "clockwise" : "anticlockwise"),
                        faces + faces[0]);
}

void draw(const Shot<Cube>& shot, Scene& scene) {
  constexpr Tone kTones[] = {Tone::pale, Tone::bright, Tone::bad, Tone::warm, Tone::good, Tone::accent};
  const Cube& cube = shot.now;
  const Section& words = shot.words;
  scene.board = {.rows = 9, .columns = 12};
  for (int sticker = 0; sticker < 9 * kFaces; ++sticker) scene.spots.push_back(spot_of(sticker));
  for (int colour = 0; colour < kFaces; ++colour) {
    const std::string_view letter = kColours.substr(colour, 1);
    scene.tiles.push_back({colour, kTones[colour], {.glyph = letter, .name = words.text(letter)}});
  }
  for (int along = 3; along < 6; ++along) {
    for (const int edge : {3, 6}) scene.lines.push_back({{edge - 1, along}, {edge, along}, Line::Kind::wall});
    for (const int edge : {3, 6, 9})
      scene.lines.push_back({{along, edge - 1}, {along, edge}, Line::Kind::wall});
  }
  if (shot.step == "start") return scene.tell(words("start"));
  scene.note(words.text("case"), cube.scramble);
  if (shot.step == "reset") return scene.tell(words("reset", cube.scramble));
  const bool turns = shot.step == "turn";
  for (int at = 0; at < 9; ++at) scene.lit.push_back(9 * (turns ? face_of(cube.turn->word) : kUp) + at);
  scene.lit_meaning = words.text(turns ? "turned-face" : "up-face");
  if (turns) return draw_turn(*cube.turn, words, scene);
  scene.facts.push_back({words.text("printed"), printed_text(cube, ' ')});
  scene.caption = words("show", cube.scramble, printed_text(cube, ' '));
}

auto reversed_on(Face face) {
  return around(
      [face](auto& is_clockwise, int word) { return is_clockwise(word) != (face_of(word) == face); });
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"not-reset", &Rules::reset, [](Cube& /*cube*/) {}},
      // A cycle of one place moves nothing.
      {"face-not-turned", &Rules::spin, {{{0, 0, 0, 0}, {1, 1, 1, 1}}}},
      {"face-turns-backwards", &Rules::spin, {{{6, 8, 2, 0}, {3, 7, 5, 1}}}},
      {"strips-not-reversed", &Rules::ring,
       [](int face) {
         Ring ring = kRings[face];
         for (Strip& strip : ring) std::sort(strip.stickers.begin(), strip.stickers.end());
         return ring;
       }},
      {"back-seen-from-front", &Rules::is_clockwise, reversed_on(kBack)},
      {"down-seen-from-above", &Rules::is_clockwise, reversed_on(kDown)},
      {"left-seen-from-right", &Rules::is_clockwise, reversed_on(kLeft)},
      {"rows-front-first", &Rules::printed_rows, {2, 1, 0}},
  };
}

Scramble scramble_of(Random& random, int length) {
  Scramble scramble{std::vector<int>(length)};
  for (int& turn : scramble.turns) turn = random.between(0, std::ssize(kTurnWords) - 1);
  return scramble;
}

Input scrambles(Random& random, Range count, Range length) {
  Input in{std::vector<Scramble>(random.edgy(count))};
  for (Scramble& scramble : in.scrambles) scramble = scramble_of(random, random.edgy(length));
  return in;
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"tiny", tiny,
           [](Random& random) {
             return scrambles(random, {1, 2}, {1, 8});
           }},
          {"scrambled", small,
           [](Random& random) {
             return scrambles(random, {1, 5}, {10, 60});
           }},
          {"any", large,
           [](Random& random) {
             return scrambles(random, {1, 100}, {1, 1000});
           }},
          {"max", large, [](Random& random) {
             return scrambles(random, {100, 100}, {1000, 1000});
           }}};
}

// Each turn alone; and the most turns, all `-`, which many programs make as three `+`.
std::vector<Input> corners() {
  Input singles;
  for (int word = 0; word < std::ssize(kTurnWords); ++word) singles.scrambles.push_back({{word}});
  Random random(1);
  Input slowest = scrambles(random, {100, 100}, {1000, 1000});
  for (Scramble& scramble : slowest.scrambles) {
    for (int& turn : scramble.turns) turn |= 1;
  }
  return {singles, slowest};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Cube, Rules> defined(
      {.facts = {.slug = "cube",
                 .number = 5373,
                 .time = {1},
                 .memory_limit_megabytes = 128,
                 .answer = {.lines = AnswerForm::kAnyLines, .is_numeric = false},
                 .counts_cases = true},
       .document = embedded::cube_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .generators = generators,
       .corners = corners});
  return defined;
}

}  // namespace bokgi::cube
