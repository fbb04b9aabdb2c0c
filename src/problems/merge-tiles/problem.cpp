#include "embedded/merge_tiles_document.hpp"
#include "problems/merge-tiles/rules.hpp"

namespace bokgi::merge_tiles {
namespace {

// Tiles never pass each other, so each new tile is made of the next few old ones.
void draw_line(const Grid& before, const Grid& now, Spot front, Compass way, Scene& scene) {
  Spot from = front;
  for (Spot to = front; now.holds(to); to = ahead(to, way, -1)) {
    for (int missing = now[to]; missing > 0; from = ahead(from, way, -1)) {
      if (before[from] == 0) continue;
      if (from != to) scene.flows.push_back({from, to, std::to_string(before[from])});
      missing -= before[from];
      if (missing == 0 && before[from] != now[to]) scene.light(to);
    }
  }
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Grid& board = game.board;
  const Section& words = shot.words;
  scene.blank = 0;
  scene.note(words.text("largest"), largest(board));
  if (shot.step == "move") {
    for (int line = 0; line < board.rows; ++line)
      draw_line(shot.before.board, board, front_of(line, game.way, board.rows), game.way, scene);
    scene.lit_meaning = words.text("merged");
    scene.caption = words(!scene.lit.empty()     ? "merges"
                          : !scene.flows.empty() ? "slides"
                                                 : "idles",
                          game.moves, name_of(game.way), scene.lit.size());
  } else if (shot.step == "score") {
    for (const Spot spot : board.all(largest(board))) scene.light(spot);
    scene.lit_meaning = words.text("largest");
    scene.caption = words("score", game.moves, game.score);
    if (game.score == game.best_score) scene.tell(words("unbeaten"));
    scene.note(words.text("answer"), game.best_score);
  } else {
    scene.caption = words("start", board.rows, board.size() - board.count(0), largest(board));
  }
}

Tiles merge_again_and_again(Tiles tiles) {
  std::size_t kept = 0;
  for (const int tile : tiles) {
    if (kept > 0 && tiles[kept - 1] == tile) {
      tiles[kept - 1] *= 2;
    } else {
      tiles[kept++] = tile;
    }
  }
  return tiles.first(kept);
}

// No tile of the largest value made has merged since, so there are more of them than at first.
int largest_made(const Rules& /*rules*/, const Game& game) {
  int tile = largest(game.board);
  while (tile > 0 && game.board.count(tile) <= game.first_board->count(tile)) tile /= 2;
  return tile;
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"merges-twice", &Rules::merge, merge_again_and_again},
      {"far-side-first", &Rules::merge, around([](auto& merge, Tiles tiles) {
         std::reverse(tiles.begin(), tiles.end());
         const Tiles merged = merge(tiles);
         std::reverse(merged.begin(), merged.end());
         return merged;
       })},
      {"gap-blocks-merge", &Rules::squeeze,
       [](const Rules& rules, Tiles line) { return slide(rules.merge(line)); }},
      {"four-moves", &Rules::most_moves, 4},
      {"six-moves", &Rules::most_moves, 6},
      {"must-move", &Rules::score, around([](auto& score, const Rules& rules, const Game& game) {
         return game.moves == rules.most_moves ? score(rules, game) : 0;
       })},
      {"only-merged-count", &Rules::score, largest_made},
      {"seen-ignores-depth", &Rules::key, [](const Game& game) { return packed(game.board, 0); }},
  };
}

// Tiles merge only if there are few kinds of them.
void fill(Input& in, Random& random, int kinds, int empty_percent) {
  const int lowest = random.one_in(4) ? random.edgy({1, 11 - kinds}) : 1;
  for (int& cell : in.board.cells) {
    const int tile = 1 << (lowest + random.between(0, kinds - 1));
    cell = random.between(1, 100) <= empty_percent ? 0 : tile;
  }
}

void repair(Input& in, Random& random) {
  const int kinds = random.one_of({1, 2, 3, 3, 4, 5, 10});
  fill(in, random, kinds, random.one_of({0, 15, 40, 70}));
}

void crowd(Input& in, Random& random) {
  const int side = random.between(3, 4);
  in.board = Grid(side, side);
  fill(in, random, random.between(2, 4), 20);
}

// 2, 2, 4, 8 and so on: each merge needs the one before, so every move counts.
void scatter_chain(Input& in, Random& random) {
  const int side = random.between(3, 4);
  in.board = Grid(side, side);
  const std::vector<Spot> spots = shuffled_spots(side, side, random);
  for (int link = random.between(3, 6); link >= 0; --link) in.board[spots[link]] = 1 << std::max(1, link);
}

std::vector<Input> corners() {
  Input stuck{Grid(kLongestSide, kLongestSide)};
  for (int at = 0; at < stuck.board.size(); ++at) stuck.board.cells[at] = 2 << (at + at / kLongestSide) % 2;
  return {{Grid(1, 1, 2)}, {Grid(1, 1, 1024)}, stuck, {Grid(kLongestSide, kLongestSide, 1024)}};
}

std::vector<Input> with_large_tiles_halved(const Input& in) {
  std::vector<Input> inputs;
  for (int least = 4; least <= largest(in.board); least *= 2) {
    for (int& cell : inputs.emplace_back(in).board.cells) cell /= cell >= least ? 2 : 1;
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined({.facts = {.slug = "merge-tiles",
                                                              .number = 12100,
                                                              .time = {1},
                                                              .memory_limit_megabytes = 512,
                                                              .seeks = Seeks::highest,
                                                              .fixed_work = 22'000},
                                                    .document = embedded::merge_tiles_document(),
                                                    .format = format,
                                                    .play = play,
                                                    .mistakes = mistakes,
                                                    .draw = draw,
                                                    .repair = repair,
                                                    .generators =
                                                        [] {
                                                          return Generators<Input>{
                                                              {"crowded", Shape::Size::tiny, crowd},
                                                              {"chain", Shape::Size::tiny, scatter_chain}};
                                                        },
                                                    .corners = corners,
                                                    .smaller = with_large_tiles_halved});
  return defined;
}

}  // namespace bokgi::merge_tiles
