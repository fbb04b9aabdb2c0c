#include "embedded/monomino_document.hpp"
#include "problems/monomino/rules.hpp"

namespace bokgi::monomino {
namespace {

Spot cell_of(int colour, int line, int lane) {
  return colour == kGreen ? Spot{kLanes + line, lane} : Spot{lane, kLanes + line};
}

// The block stays in view on red, and its copies slide from there.
void draw_drop(const Shot<Game>& shot, Scene& scene) {
  const Block block = shot.now.block;
  const Spot last = {block.row + block.height() - 1, block.column + block.width() - 1};
  const auto put = [&](Spot at, std::optional<Spot> from) {
    scene.markers.push_back(
        {at, {Symbol::Look::piece, "+", shot.words.text("block")}, "", {}, from, Tone::bad});
  };
  put({block.row, block.column}, {});
  if (block.kind != kSingle) put(last, {});
  std::array<int, 2> reached = {};
  for (const Colour colour : {kGreen, kBlue}) {
    for (int lane = 0; lane < kLanes; ++lane) {
      Spot from = colour == kGreen ? Spot{block.row, lane} : Spot{lane, block.column};
      for (int line = 0; line < kLines; ++line) {
        if (!has(shot.now.wells[colour][line] & ~shot.before.wells[colour][line], lane)) continue;
        put(cell_of(colour, line, lane), std::exchange(from, last));
        reached[colour] = line;
      }
    }
  }
  const auto stop = [&](Colour colour) {
    return shot.words.text(reached[colour] == kLines - 1 ? "by-floor" : "by-tile");
  };
  scene.caption = shot.words("drop", block.kind, block.row, block.column, kLanes + reached[kGreen],
                             stop(kGreen), kLanes + reached[kBlue], stop(kBlue));
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Section& words = shot.words;
  scene.board = {.rows = kLanes + kLines, .columns = kLanes + kLines, .first_label = 0};
  scene.spots = cells_of_the_l();
  scene.blank = 0;
  scene.tiles = {{1, Tone::ink, {.glyph = "#", .name = words.text("tile")}}};
  const Symbol pale = {Symbol::Look::ground, ":", words.text("pale")};
  for (int lane = 0; lane < kLanes; ++lane) {
    for (const auto& [colour, tone] : {std::pair(kGreen, Tone::good), std::pair(kBlue, Tone::accent)}) {
      scene.lines.push_back({cell_of(colour, -1, lane), cell_of(colour, 0, lane), Line::Kind::wall});
      for (const int line : {0, 1})
        scene.markers.push_back({.at = cell_of(colour, line, lane), .symbol = pale, .tone = tone});
    }
  }
  scene.note(words.text("score"), game.score);
  scene.note(words.text("tiles"), game.tiles());
  if (shot.step == "start") return scene.tell(words("start"));
  if (shot.step == "drop") return draw_drop(shot, scene);
  for (const Colour colour : {kGreen, kBlue}) {
    const std::string phrase = formatted("{}-{}", shot.step, colour == kGreen ? "green" : "blue");
    if (game.removed[colour] > 0) scene.tell(words(phrase, game.removed[colour]));
  }
}

int lowest_free_place(const Rule<int(const Well&, Piece)>& landing, const Well& well, Piece piece) {
  for (int line = kLines - piece.length; line >= 0; --line) {
    if (((well[line] | well[line + piece.length - 1]) & piece.lanes) == 0) return line;
  }
  return landing(well, piece);
}

int clear_lowest_line(Well& well) {
  const auto full = std::find(well.rbegin(), well.rend(), kFull);
  if (full == well.rend()) return 0;
  remove_line(well, static_cast<int>(well.rend() - full) - 1);
  return 1;
}

void let_tiles_fall(Well& well) {
  for (int pass = 1; pass < kLines; ++pass) {
    for (int line = 1; line < kLines; ++line) {
      const Set falling = well[line - 1] & ~well[line];
      well[line - 1] ^= falling;
      well[line] ^= falling;
    }
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"domino-splits", &Rules::drop, around([](auto& drop, const Rules& rules, Well& well, Piece piece) {
         for (Set left = piece.lanes; left != 0; left &= left - 1)
           drop(rules, well, {first_of(left), piece.length});
       })},
      {"slips-under-overhang", &Rules::landing, around(lowest_free_place)},
      {"clears-one-line", &Rules::clear, clear_lowest_line},
      {"tiles-fall-after-clear", &Rules::clear, around([](auto& clear, Well& well) {
         const int points = clear(well);
         if (points > 0) let_tiles_fall(well);
         return points;
       })},
      {"spills-before-clear", &Rules::settle,
       [](const Rules& rules, Game& game, Run<Game>& run) {
         rules.spill_both(game, run);
         rules.clear_both(game, run);
       }},
      {"spills-one-line", &Rules::lines_to_spill,
       around([](auto& lines, const Well& well) { return std::min(lines(well), 1); })},
      {"spills-per-tile", &Rules::lines_to_spill,
       [](const Well& well) { return std::popcount(well[0]) + std::popcount(well[1]); }},
  };
}

// Random blocks seldom fill a line, so each is the best of a few, and one kind may be the commonest.
void repair(Input& in, Random& random) {
  const int tries = random.one_of({1, 3, 8});
  const int kind = random.between(0, kTall);
  const Rules rules;
  Rehearsal<Game> run;
  Game game;
  for (Block& chosen : in.blocks) {
    Game best{.score = -1};
    for (int left = tries; left > 0; --left) {
      Block block{kind != 0 && !random.one_in(3) ? kind : random.between(kSingle, kTall)};
      block.row = random.between(0, kLanes - block.height());
      block.column = random.between(0, kLanes - block.width());
      Game next = game;
      place(rules, block, next, run);
      if (next.score > best.score) best = next;
    }
    game = best;
    chosen = best.block;
  }
}

void lengthen(Input& in, Random& random) {
  in.blocks.resize(random.between(30, 120));
  repair(in, random);
}

// The highest score: every fourth block fills two lines of green, and every second one a line of blue.
std::vector<Input> corners() {
  Input highest;
  for (int at = 0; at < 10'000; ++at) highest.blocks.push_back({kTall, at % 2 * 2, at % kLanes});
  return {highest, {std::vector<Block>(10'000, {kWide, 3, 2})}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"monomino", 20061, {1, /*has_extra=*/false}, 512, {.lines = 2}},
       .document = embedded::monomino_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"long", Shape::Size::small, lengthen}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::monomino
