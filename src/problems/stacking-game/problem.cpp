#include "embedded/stacking_game_document.hpp"
#include "problems/stacking-game/rules.hpp"

namespace bokgi::stacking_game {
namespace {

std::string numbers_of(std::span<const int> pieces) {
  std::string text;
  for (const int piece : pieces) add_to_list(text, piece + 1);
  return text;
}

Message explain_move(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Piece& piece = game.pieces[game.actor];
  const Spot from = shot.before.pieces[game.actor].at;
  const Stack& stack = game.stacks[game.colours->index(piece.at)];
  const int below = shot.before.height_at(piece.at);
  const int load = game.height_at(piece.at) - below;
  const std::span<const int> carried = std::span(shot.before.stacks[game.colours->index(from)]).last(load);
  scene.flows = {{from, piece.at, std::to_string(load)}};
  Message caption = shot.words(load > 1 ? "carries" : "moves", game.actor + 1, name_of(piece.way()),
                               name_of(piece.at), numbers_of(carried.subspan(1)));
  if (load > 1 && (*game.colours)[piece.at] == kRed) caption = shot.words("flips", caption);
  return stack.size() > 1 ? shot.words("stack", caption, numbers_of(stack)) : caption;
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Section& words = shot.words;
  scene.blank = 0;
  for (int at = 0; at < game.colours->size(); ++at) {
    std::string& text = scene.texts.emplace_back();
    for (const int piece : game.stacks[at])
      text += formatted("{}{}", piece + 1, "><^v"[game.pieces[piece].heading - kRight]);
    if (game.colours->cells[at] == kWhite) continue;
    const bool is_red = game.colours->cells[at] == kRed;
    scene.markers.push_back(
        {.at = game.colours->spot(at),
         .symbol = {Symbol::Look::ground, is_red ? "R" : "B", words.text(is_red ? "red" : "blue")},
         .tone = is_red ? Tone::bad : Tone::accent});
  }
  if (shot.step == "start") return scene.tell(words("start", game.pieces.size()));
  const Piece& piece = game.pieces[game.actor];
  const bool stays = shot.step == "bounce" && game.is_barred(piece);
  scene.light(piece.at);
  scene.lit_meaning = words.text("actor");
  if (shot.step == "move") {
    scene.caption = explain_move(shot, scene);
  } else {
    const Spot barrier = ahead(piece.at, shot.before.pieces[game.actor].way());
    scene.caption = words(game.colours->holds(barrier) ? "meets-blue" : "meets-edge", game.actor + 1,
                          name_of(piece.way()));
    if (stays) scene.tell(words("stays"));
  }
  const bool is_won = game.height_at(piece.at) >= kTall;
  if (!is_won && !(game.turn == kLastTurn && game.is_turn_over() && (stays || shot.step == "move"))) return;
  scene.tell(is_won ? words("ends", game.height_at(piece.at), game.turn) : words("gives-up"));
  scene.note(words.text("answer"), is_won ? game.turn : -1);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"blocked-turns-back", &Rules::bounce,
       [](const Game& game, Piece& piece) {
         piece.reverse();
         if (game.is_barred(piece)) piece.reverse();
       }},
      {"no-red-after-bounce", &Rules::flips,
       around([](auto& flips, const Game& game, Spot to) { return !game.has_bounced && flips(game, to); })},
      {"red-flips-whole-stack", &Rules::flip,
       [](Stack& stack, int /*load*/) { std::reverse(stack.begin(), stack.end()); }},
      {"checks-after-turn", &Rules::ends,
       [](const Rules& rules, const Game& game) {
         return game.is_turn_over() &&
                std::any_of(game.pieces.begin(), game.pieces.end(),
                            [&](const Piece& piece) { return rules.is_tall(game.height_at(piece.at)); });
       }},
      {"exactly-four", &Rules::is_tall, [](int height) { return height == kTall; }},
      {"standstill-ends-game", &Rules::ends, around([](auto& ends, const Rules& rules, const Game& game) {
         return ends(rules, game) || (game.is_turn_over() && game.moves == 0);
       })},
      {"stops-at-999", &Rules::last_turn, kLastTurn - 1},
      {"allows-1001", &Rules::last_turn, kLastTurn + 1},
  };
}

/// The pieces start within a square of this side.
void furnish(Input& in, int red_percent, int blue_percent, int side, Random& random) {
  for (int& colour : in.colours.cells) {
    const int luck = random.between(1, 100);
    colour = luck <= red_percent ? kRed : luck <= red_percent + blue_percent ? kBlue : kWhite;
  }
  const std::vector<Spot> spots = shuffled_spots(side, side, random);
  const Spot corner{random.between(0, in.colours.rows - side), random.between(0, in.colours.rows - side)};
  for (std::size_t at = 0; at < in.pieces.size(); ++at)
    in.pieces[at] = {{corner.row + spots[at].row, corner.column + spots[at].column},
                     random.between(kRight, kDown)};
}

void repair(Input& in, Random& random) {
  const int red_percent = random.one_of({0, 20, 40, 60});
  const int blue_percent = random.one_of({0, 10, 20, 30});
  furnish(in, red_percent, blue_percent, random.one_in(2) ? 4 : in.colours.rows, random);
}

Input scatter(int size, int pieces, int red_percent, int blue_percent, Random& random) {
  Input in{Grid(size, size), std::vector<Piece>(pieces)};
  furnish(in, red_percent, blue_percent, size, random);
  return in;
}

Input crowd(Random& random) {
  const int size = random.between(4, 5);
  return scatter(size, random.between(7, 10), 40, 15, random);
}

Input standstill(Random& random) {
  const int size = random.between(4, 5);
  Input in = scatter(size, 4, 30, 10, random);
  const int boxed_in = random.one_in(4) ? 3 : 4;
  for (const Piece& piece : std::span(in.pieces).first(boxed_in)) {
    for (const Spot beside : {ahead(piece.at, piece.way()), ahead(piece.at, piece.way(), -1)}) {
      if (in.colours.holds(beside)) in.colours[beside] = kBlue;
    }
  }
  return in;
}

/// Turned a quarter, or else mirrored.
Input transformed(Input in, bool turns) {
  const auto image = [&, last = in.colours.rows - 1](Spot spot) {
    return turns ? Spot{last - spot.column, spot.row} : Spot{spot.row, last - spot.column};
  };
  const Grid colours = in.colours;
  for (int at = 0; at < colours.size(); ++at) in.colours[image(colours.spot(at))] = colours.cells[at];
  for (Piece& piece : in.pieces) {
    const Spot next = image(ahead(piece.at, piece.way()));
    piece = {image(piece.at)};
    while (ahead(piece.at, piece.way()) != next) ++piece.heading;
  }
  return in;
}

// These were found by a search. Each ends in turn 1,001, and has no stack after its first turn or its second,
// so it can also start from there.
Input ending_in(int turn, int which) {
  const std::pair<std::string_view, std::vector<Piece>> games[] = {
      {"000000000000000000102010012001200002", {{{1, 2}, 4}, {{2, 1}, 2}, {{2, 4}, 3}, {{5, 1}, 4}}},
      {"000000000000000100000000000011200000", {{{1, 3}, 3}, {{5, 3}, 2}, {{1, 2}, 2}, {{4, 0}, 4}}},
      {"000000000000200001100000002000000020", {{{4, 5}, 1}, {{1, 2}, 3}, {{2, 5}, 3}, {{5, 1}, 4}}},
      {"010002002000000000002001001100010001",
       {{{4, 5}, 4}, {{0, 2}, 4}, {{4, 0}, 2}, {{5, 4}, 4}, {{3, 0}, 2}, {{2, 2}, 3}}},
  };
  const auto& [digits, pieces] = games[which];
  Input in{Grid(6, 6), pieces};
  for (int at = 0; at < in.colours.size(); ++at) in.colours.cells[at] = digits[at] - '0';
  Rehearsal<Game> run;
  Game game(in);
  for (const Rules rules; turn <= kLastTurn; ++turn) {
    for (game.actor = 0; game.actor < std::ssize(pieces); ++game.actor) rules.act(game, run);
  }
  in.pieces = game.pieces;
  return in;
}

Input last_moment(Random& random) {
  const int turn = kLastTurn + random.one_of({-1, 0, 0, 1, 1});
  Input in = ending_in(turn, random.between(0, 3));
  for (int left = random.between(0, 3); left > 0; --left) in = transformed(in, true);
  return random.one_in(2) ? in : transformed(in, false);
}

Input endless(Random& random) {
  while (true) {
    Input in = scatter(12, 10, 5, 4, random);
    Rehearsal<Game> run;
    if (play(Rules(), in, run) == answer(-1)) return in;
  }
}

std::vector<Input> corners() {
  Random random(1);
  return {scatter(4, 4, 0, 100, random), ending_in(999, 0), ending_in(1000, 0), ending_in(1001, 0),
          endless(random)};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Game, Rules> defined({.facts = {"stacking-game", 17837, {0.5}, 512},
                                                    .document = embedded::stacking_game_document(),
                                                    .format = format,
                                                    .play = play,
                                                    .mistakes = mistakes,
                                                    .draw = draw,
                                                    .repair = repair,
                                                    .generators =
                                                        [] {
                                                          return Generators<Input>{
                                                              {"crowded", small, crowd},
                                                              {"standstill", small, standstill},
                                                              {"last-moment", small, last_moment},
                                                              {"max", large, endless}};
                                                        },
                                                    .corners = corners});
  return defined;
}

}  // namespace bokgi::stacking_game
