#include "embedded/block_groups_document.hpp"
#include "problems/block-groups/rules.hpp"

namespace bokgi::block_groups {
namespace {

constexpr int kMostCells = 400;

struct Ranked {
  Rank rank;
  Cells cells;
};

/// Best first.
std::vector<Ranked> ranked_groups(const Grid& board) {
  const Rules rules;
  Scratch scratch;
  std::vector<Ranked> groups;
  rules.for_each_group(board, scratch, [&](const Group& group) {
    groups.push_back({rules.rank(rules, group), group.cells()});
  });
  std::sort(groups.begin(), groups.end(), [](const Ranked& a, const Ranked& b) { return b.rank < a.rank; });
  return groups;
}

void draw_pick(const Game& game, const Section& words, Scene& scene) {
  constexpr std::size_t kMostListed = 5;
  const Cells cells = game.picked.cells();
  const int size = game.picked.size();
  const int rainbows = static_cast<int>(game.picked.rainbows.size());
  scene.lit.assign(cells.begin(), cells.end());
  scene.lit_meaning = words.text("picked");
  int same_size = 0;
  int same_rainbows = 0;
  for (const Ranked& group : ranked_groups(game.board)) {
    if (group.rank.size != size) continue;
    ++same_size;
    same_rainbows += group.rank.rainbows == rainbows ? 1 : 0;
    if (scene.choices.size() == kMostListed) continue;
    const Spot anchor = game.board.spot(group.rank.anchor);
    scene.choices.push_back({words("option", name_of(anchor)),
                             std::to_string(group.rank.rainbows),
                             {anchor},
                             group.cells == cells});
  }
  const Spot anchor = game.board.spot(Rules().anchor(game.picked.coloured));
  scene.caption = words("pick", game.board[anchor], name_of(anchor), size, rainbows);
  scene.tell(same_size <= 1       ? words("by-size")
             : same_rainbows <= 1 ? words("by-rainbows", same_size)
                                  : words("by-anchor", same_rainbows));
  if (same_size <= 1) scene.choices.clear();
}

// Within a column the blocks keep their order, and so may the gaps.
void draw_fall(const Shot<Game>& shot, Scene& scene) {
  const Grid& board = shot.now.board;
  scene.origins.resize(board.size());
  int fallen = 0;
  for (int column = 0; column < board.columns; ++column) {
    std::array<int, 2> next_rows = {};  // Of a block, and of a gap.
    for (int row = 0; row < board.rows; ++row) {
      const bool is_gap = board[{row, column}] == kEmpty;
      int& from = next_rows[is_gap ? 1 : 0];
      while ((shot.before.board[{from, column}] == kEmpty) != is_gap) ++from;
      fallen += !is_gap && from != row ? 1 : 0;
      scene.origins[board.index({row, column})] = {from++, column};
    }
  }
  scene.caption = fallen > 0 ? shot.words("fall", fallen) : shot.words("no-fall");
}

Spot before_clockwise_turn(Spot spot, int size) {
  return {size - 1 - spot.column, spot.row};
}

void draw_rotate(const Shot<Game>& shot, Scene& scene) {
  const Grid& board = shot.now.board;
  Grid expected = board;
  Rules().rotate(shot.before.board, expected);
  const auto origin_of = board == expected ? before_turn : before_clockwise_turn;
  for (int at = 0; at < board.size(); ++at) scene.origins.push_back(origin_of(board.spot(at), board.rows));
  scene.mapping = shot.words("mapping", board.rows + 1);
  scene.caption = shot.words("rotate", board.rows);
}

void draw(const Shot<Game>& shot, Scene& scene) {
  constexpr Text kColour = {"colour", "색"};
  const Game& game = shot.now;
  const Section& words = shot.words;
  scene.blank = kEmpty;
  scene.tiles = {{kBlack, Tone::ink, {.glyph = "#", .name = words.text("black")}},
                 {kRainbow, Tone::bright, {.glyph = "@", .name = words.text("rainbow")}},
                 {1, Tone::bad, {.glyph = "1", .name = kColour}},
                 {2, Tone::accent, {.glyph = "2", .name = kColour}},
                 {3, Tone::good, {.glyph = "3", .name = kColour}},
                 {4, Tone::warm, {.glyph = "4", .name = kColour}},
                 {5, Tone::violet, {.glyph = "5", .name = kColour}}};
  std::erase_if(scene.tiles,
                [&](const Tile& tile) { return shot.before.board.count(static_cast<int>(tile.value)) == 0; });
  scene.note(words.text("score"), game.score);
  if (shot.step == "start") scene.caption = words("start", game.board.rows);
  if (shot.step == "pick") draw_pick(game, words, scene);
  if (shot.step == "remove")
    scene.caption = words("remove", shot.before.picked.size(), game.score - shot.before.score, game.score);
  if (shot.step == "fall" || shot.step == "fall-again") draw_fall(shot, scene);
  if (shot.step == "rotate") draw_rotate(shot, scene);
  if ((shot.step == "start" || shot.step == "fall-again") && ranked_groups(game.board).empty())
    scene.tell(words("stop", game.score));
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"rainbow-used-once", &Rules::shares_rainbows, false},
      // Groups may share that anchor, and then the true one decides.
      {"rainbow-anchor", &Rules::rank, around([](auto& rank, const Rules& rules, const Group& group) {
         Rank its = rank(rules, group);
         its.anchor += kMostCells * rules.anchor(group.cells());
         return its;
       })},
      {"last-cell-anchor", &Rules::anchor,
       [](const Cells& cells) { return *std::max_element(cells.begin(), cells.end()); }},
      {"smallest-anchor", &Rules::rank, around([](auto& rank, const Rules& rules, const Group& group) {
         const Rank its = rank(rules, group);
         return Rank{its.size, its.rainbows, -its.anchor};
       })},
      {"no-rainbow-tiebreak", &Rules::rank, around([](auto& rank, const Rules& rules, const Group& group) {
         const Rank its = rank(rules, group);
         return Rank{its.size, 0, its.anchor};
       })},
      {"single-counts", &Rules::fewest_blocks, 1},
      {"black-falls", &Rules::black_stays, false},
      {"clockwise", &Rules::rotate,
       [](const Grid& before, Grid& board) {
         for (int at = 0; at < board.size(); ++at)
           board.cells[at] = before[before_clockwise_turn(board.spot(at), board.rows)];
       }},
  };
}

Input scatter(int size, int colours, int black_percent, int rainbow_percent, Random& random) {
  Input in{colours, Grid(size, size)};
  for (int& block : in.board.cells) {
    const int luck = random.between(1, 100);
    block = luck <= black_percent                     ? kBlack
            : luck <= black_percent + rainbow_percent ? kRainbow
                                                      : random.between(1, colours);
  }
  return in;
}

// On a side of 1 or 2, or in one colour, there is next to nothing to decide.
void repair(Input& in, Random& random) {
  const int size = in.board.rows < 3 && !random.one_in(8) ? 4 : in.board.rows;
  const int colours = random.one_in(8) ? in.colours : random.between(2, 5);
  const int black_percent = random.one_of({0, 10, 10, 25});
  const int rainbow_percent = random.one_of({0, 10, 20, 30});
  in = scatter(size, colours, black_percent, rainbow_percent, random);
}

/// The anchors decide the first pick. With `is_misleading`, the groups begin in the other order if rainbows
/// count.
template <bool is_misleading>
Input tie(Random& random) {
  const int size = random.between(3, 5);
  while (true) {
    Input in = scatter(size, 4, 10, 20, random);
    const std::vector<Ranked> groups = ranked_groups(in.board);
    if (groups.size() < 2 || groups[0].rank.size != groups[1].rank.size ||
        groups[0].rank.rainbows != groups[1].rank.rainbows)
      continue;
    if (!is_misleading || groups[0].cells.front() < groups[1].cells.front()) return in;
  }
}

std::vector<Input> corners() {
  // Found by a search for many rounds: 97.
  constexpr std::string_view kLongest =
      "4123234354152315345135342521413134245234534254523253154324151414154351312412435342453132325454352435"
      "2134532515232213454414234544325153431212315112132545142532344245345154145341232334512313152521325141"
      "2515452243523454355112325131352152425145434542425215231435343423142313231453541213524232545422142521"
      "2241312345315432415351521315252543242434153525251232521341515153545451415151524243423143253424213121";
  Input longest{5, Grid(20, 20)};
  Input chessboard{2, Grid(20, 20)};
  Input pairs{5, Grid(20, 20)};
  for (int at = 0; at < longest.board.size(); ++at) {
    const Spot spot = longest.board.spot(at);
    longest.board[spot] = kLongest[at] - '0';
    chessboard.board[spot] = 1 + (spot.row + spot.column) % 2;
    pairs.board[spot] = 1 + (2 * spot.row + spot.column / 2) % 5;
  }
  Input one_coloured{1, Grid(20, 20, kRainbow)};
  one_coloured.board[{19, 19}] = 1;
  return {{1, Grid(1, 1, 1)},
          {1, Grid(1, 1, kRainbow)},
          {1, Grid(2, 2, kRainbow)},
          {1, Grid(2, 2, kBlack)},
          {5, Grid(20, 20, 5)},
          one_coloured,
          chessboard,
          pairs,
          longest};
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"block-groups", 21609, {1, false}, 1024},
       .document = embedded::block_groups_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{
                 {"tied", small, tie<false>},
                 {"rainbow-first", small, tie<true>},
                 {"max", large, +[](Random& random) { return scatter(20, 5, 2, 4, random); }}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::block_groups
