#include "embedded/ladder_document.hpp"
#include "problems/ladder/rules.hpp"

namespace bokgi::ladder {
namespace {

// Each row that is done shows the tokens as they leave it.
void draw_ladder(const Game& game, Scene& scene) {
  const Grid& ladder = game.ladder;
  scene.blank = 0;
  for (int row = 0; row < ladder.rows; ++row) {
    const Tokens tokens = descend(ladder, row + 1);
    for (int pole = 0; pole < ladder.columns; ++pole) {
      scene.texts.push_back(row < game.rows_done ? std::to_string(tokens[pole] + 1) : "|");
      if (row > 0) scene.lines.push_back({{row - 1, pole}, {row, pole}, Line::Kind::track});
      if (ladder[{row, pole}] != kNone) scene.lines.push_back({{row, pole}, {row, pole + 1}});
    }
  }
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Grid& ladder = game.ladder;
  const Section& words = shot.words;
  const Tokens tokens = descend(ladder, game.rows_done);
  const int row = game.rows_done - 1;
  draw_ladder(game, scene);
  scene.board.column_name = words.text("pole");
  scene.note(words.text("added"), ladder.count(kAdded));
  std::string items;
  const auto light_rung = [&](Spot rung) {
    scene.light(rung);
    scene.light(ahead(rung, Compass::east));
  };
  if (shot.step == "add") {
    for (const Spot rung : ladder.all(kAdded)) {
      light_rung(rung);
      add_to_list(items, name_of(rung));
    }
    scene.lit_meaning = words.text("new-rung");
    scene.caption = words("add", items);
  } else if (shot.step == "descend") {
    descend(ladder, game.rows_done, [&](Spot place, const Tokens& met) {
      if (place.row != row || ladder[place] == kNone) return;
      light_rung(place);
      add_to_list(items, formatted("{}↔{}", met[place.column] + 1, met[place.column + 1] + 1));
    });
    scene.lit_meaning = words.text("swapped");
    scene.caption = words("descend", game.rows_done, items);
  } else if (shot.step == "check") {
    for (int pole = 0; pole < ladder.columns; ++pole) {
      if (tokens[pole] != pole) scene.light({row, pole});
    }
    scene.lit_meaning = words.text("stray");
    scene.caption =
        strays(tokens) == 0 ? words("home", ladder.count(kAdded)) : words("astray", strays(tokens));
    if (game.answer < 0) scene.tell(words("hopeless"));
    scene.note(words.text("answer"), game.answer);
  } else {
    scene.caption = words("start", ladder.columns, ladder.rows, ladder.count(kGiven),
                          strays(descend(ladder, ladder.rows)));
  }
}

int odd_gaps(const Grid& ladder) {
  Set odd = 0;
  for (const Spot rung : ladder.all(kGiven)) odd ^= Set{1} << rung.column;
  return std::popcount(odd);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"touching-allowed", &Rules::may_add,
       [](const Grid& ladder, Spot place) { return ladder[place] == kNone; }},
      {"one-per-row", &Rules::may_add, around([](auto& may_add, const Grid& ladder, Spot place) {
         const auto row = ladder.cells.begin() + ladder.index({place.row, 0});
         return may_add(ladder, place) && std::count(row, row + ladder.columns, kAdded) == 0;
       })},
      {"last-row-unused", &Rules::may_add, around([](auto& may_add, const Grid& ladder, Spot place) {
         return place.row + 1 < ladder.rows && may_add(ladder, place);
       })},
      {"last-gap-unused", &Rules::may_add, around([](auto& may_add, const Grid& ladder, Spot place) {
         return place.column + 2 < ladder.columns && may_add(ladder, place);
       })},
      {"zero-missed", &Rules::fewest_added, 1},
      {"limit-two", &Rules::most_added, [](const Grid& /*ladder*/) { return 2; }},
      {"limit-four", &Rules::most_added, [](const Grid& /*ladder*/) { return 4; }},
      {"odd-gap-cutoff", &Rules::most_added, around([](auto& most_added, const Grid& ladder) {
         return odd_gaps(ladder) > 3 ? 0 : most_added(ladder);
       })},
  };
}

// As many as fit, on the first rows.
void scatter(Input& in, Random& random, std::size_t count, int rows) {
  Grid ladder = ladder_of(in);
  for (const Spot place : shuffled_spots(rows, in.poles - 1, random)) {
    if (in.rungs.size() >= count || !has_room(ladder, place)) continue;
    ladder[place] = kGiven;
    in.rungs.push_back(place);
  }
}

// A random ladder of any size is mostly hopeless. One whose lower half mirrors the upper needs no rung, so it
// needs at most those that are then taken away.
void repair(Input& in, Random& random) {
  const std::size_t count = std::exchange(in.rungs, {}).size();
  if (count < 4 || random.one_in(3)) return scatter(in, random, count, in.rows);
  scatter(in, random, count / 2 + 1, in.rows / 2);
  for (const Spot rung : std::vector(in.rungs)) in.rungs.push_back({in.rows - 1 - rung.row, rung.column});
  random.shuffle(in.rungs);
  in.rungs.resize(std::max<std::ptrdiff_t>(0, std::ssize(in.rungs) - random.between(0, 4)));
}

Input scattered(Random& random, Range poles, Range rows, Range rungs) {
  Input in{random.within(poles), random.within(rows)};
  scatter(in, random, random.within(rungs), in.rows);
  return in;
}

// Six rungs that alternate between two gaps bring every token home, with an odd number in each gap.
Input braided(Random& random) {
  Input in{random.between(5, 7), random.between(6, 8)};
  const int braids = in.poles > 5 ? random.between(1, 2) : 1;
  for (int braid = 0; braid < braids; ++braid) {
    const int phase = random.between(0, 1);
    for (int row = 0; row < 6; ++row) in.rungs.push_back({row, 3 * braid + (row + phase) % 2});
  }
  scatter(in, random, in.rungs.size() + random.between(1, 3), in.rows);
  random.shuffle(in.rungs);
  return in;
}

// The slowest has the most free places for a hopeless ladder. The last needs the very last places.
std::vector<Input> corners() {
  Input fullest{kMostPoles, kMostRows};
  for (int at = 0; at < kMostPoles * kMostRows; at += 2)
    fullest.rungs.push_back({at / kMostPoles, at % kMostPoles});
  Input last_places = fullest;
  last_places.rungs.resize(fullest.rungs.size() - 3);
  return {{2, 1},
          {2, 1, {{0, 0}}},
          {kMostPoles, kMostRows},
          {kMostPoles, kMostRows, {{0, 0}, {0, 2}, {0, 4}, {0, 6}}},
          fullest,
          last_places};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined(
      {.facts = {.slug = "ladder",
                 .number = 15684,
                 .time = {2},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::lowest},
       .document = embedded::ladder_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{
                 {"loose", Shape::Size::tiny,
                  +[](Random& random) {
                    return scattered(random, {3, 6}, {2, 5}, {2, 6});
                  }},
                 {"braided", Shape::Size::small, braided},
                 {"max", Shape::Size::large, +[](Random& random) {
                    return scattered(random, {kMostPoles, kMostPoles}, {kMostRows, kMostRows}, {3, 8});
                  }}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::ladder
