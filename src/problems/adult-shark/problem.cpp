#include "embedded/adult_shark_document.hpp"
#include "kit/symbols.hpp"
#include "problems/adult-shark/rules.hpp"

namespace bokgi::adult_shark {
namespace {

// A caption tells of this many sharks at most.
constexpr int kMostTold = 4;

Compass compass_of(int direction) {
  constexpr Compass kWays[] = {Compass::north, Compass::south, Compass::west, Compass::east};
  return kWays[direction - kUp];
}

Tone tone_of(int shark) {
  constexpr Tone kRivals[] = {Tone::bad, Tone::good, Tone::warm, Tone::violet};
  return shark == 1 ? Tone::accent : kRivals[shark % 4];
}

void explain_move(const Shot<Game>& shot, Scene& scene) {
  const int count = static_cast<int>(shot.now.sharks.size());
  for (int at = 0; at < std::min(count, kMostTold); ++at) {
    const Shark& shark = shot.now.sharks[at];
    const std::span<const int> line = shot.before.preference(shot.before.sharks[at]);
    scene.tell(shot.words(shot.before.owners[shark.at] == kNobody ? "to-free" : "to-own", shark.number,
                          formatted("{} {} {} {}", line[0], line[1], line[2], line[3]), shark.heading,
                          name_of(compass_of(shark.heading))));
  }
  if (count > kMostTold) scene.tell(shot.words("and-others", count - kMostTold));
}

void explain_expel(const Shot<Game>& shot, Scene& scene) {
  int expelled = 0;
  for (const Shark& shark : shot.before.sharks) {
    const int holder = shot.now.holders[shark.at];
    if (holder == shark.number) continue;
    if (std::count(scene.lit.begin(), scene.lit.end(), shot.now.holders.index(shark.at)) == 0)
      scene.light(shark.at);
    if (++expelled <= kMostTold) scene.tell(shot.words("expels", holder, shark.number, name_of(shark.at)));
  }
  if (expelled > kMostTold) scene.tell(shot.words("and-others", expelled - kMostTold));
  scene.lit_meaning = shot.words.text("meeting");
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Section& words = shot.words;
  scene.blank = kNobody;
  for (int at = 0; at < game.owners.size(); ++at) {
    const int owner = game.owners.cells[at];
    if (owner == kNobody) continue;
    scene.markers.push_back({.at = game.owners.spot(at),
                             .symbol = {Symbol::Look::ground, "~", words.text("scent")},
                             .label = formatted("{}:{}", owner, game.timers.cells[at]),
                             .tone = tone_of(owner)});
  }
  for (std::size_t at = 0; at < game.sharks.size(); ++at) {
    const Shark& shark = game.sharks[at];
    scene.markers.push_back({shark.at,
                             {Symbol::Look::piece, "", words.text("shark"), kSharkOutline},
                             std::to_string(shark.number),
                             compass_of(shark.heading),
                             std::nullopt,
                             tone_of(shark.number)});
    if (shot.step == "move") scene.markers.back().from = shot.before.sharks[at].at;
  }
  scene.note(words.text("sharks"), std::ssize(game.sharks));
  if (shot.step == "start") scene.caption = words("start", game.sharks.size(), game.in->duration);
  if (shot.step == "move") explain_move(shot, scene);
  if (shot.step == "expel") explain_expel(shot, scene);
  if (shot.step != "mark") return;
  const bool is_alone = game.sharks.size() == 1;
  scene.caption = words("mark", shot.before.timers.count(1), game.in->duration);
  if (!is_alone && shot.round != kLastSecond) return;
  scene.tell(is_alone ? words("alone", shot.round) : words("gives-up"));
  scene.note(words.text("answer"), is_alone ? shot.round : -1);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"scent-lingers", [](Input& in) { ++in.duration; }},
      {"scent-fades-early", &Rules::pass_time,
       [](const Rules& rules, Game& game, Run<Game>& run) {
         game.fade();
         rules.swim(game, run);
       }},
      {"marks-while-moving", &Rules::move,
       around([](auto& move, const Rules& rules, Game& game, Shark& shark) {
         move(rules, game, shark);
         game.owners[shark.at] = shark.number;
       })},
      {"own-scent-fixed-order", &Rules::way_back,
       [](const Game& game, const Shark& shark) {
         return game.first_way(shark.at, kDirections, shark.number);
       }},
      {"no-refresh", &Rules::mark,
       [](Game& game) {
         for (const Shark& shark : game.sharks) {
           game.owners[shark.at] = shark.number;
           if (game.timers[shark.at] == 0) game.timers[shark.at] = game.in->duration;
         }
       }},
      {"stops-at-999", &Rules::last_second, kLastSecond - 1},
      {"allows-1001", &Rules::last_second, kLastSecond + 1},
  };
}

void add_shark(Input& in, Spot spot, Random& random) {
  in.sea[spot] = ++in.count;
  in.headings.push_back(random.between(kUp, kRight));
  Grid& lines = in.preferences.emplace_back(4, 4);
  for (int row = 0; row < 4; ++row) {
    std::array line = kDirections;
    random.shuffle(line);
    std::copy(line.begin(), line.end(), &lines[{row, 0}]);
  }
}

/// Up to `most` sharks. Those on different colours of a chessboard never meet, so `mixes` mostly means -1.
Input stock(int size, int most, int duration, bool mixes, Random& random) {
  Input in{0, duration, Grid(size, size)};
  const int colour = random.between(0, 1);
  for (const Spot spot : shuffled_spots(size, size, random)) {
    if (in.count == most || (!mixes && (spot.row + spot.column) % 2 != colour)) continue;
    in.sea[spot] = in.count + 1;
    const bool fits =
        has_empty_side(in.sea, spot) && std::all_of(kSides.begin(), kSides.end(), [&](Compass side) {
          const Spot beside = ahead(spot, side);
          return !in.sea.holds(beside) || in.sea[beside] == kNobody || has_empty_side(in.sea, beside);
        });
    in.sea[spot] = kNobody;
    if (fits) add_shark(in, spot, random);
  }
  return in;
}

void repair(Input& in, Random& random) {
  const int size = in.sea.rows == 2 && !random.one_in(6) ? 3 : in.sea.rows;
  const int most = size <= 4 ? random.between(2, 3) : random.between(2, size * size / 2);
  const int duration = random.one_in(4) ? in.duration : random.between(1, 8);
  in = stock(size, most, duration, random.one_in(10), random);
}

/// 0 if the game lasts longer.
int end_within(const Input& in, int seconds) {
  Rules rules;
  rules.last_second = seconds;
  Rehearsal<Game> run;
  return play(rules, in, run) == answer(-1) ? 0 : static_cast<int>(run.round());
}

// Sharks that are fenced in by scents go round in short loops until the oldest fade. So a game that ends soon
// after k mostly ends as soon after a k that is greater by a multiple of those loops, and can be tuned
// cheaply.
Input ending_in(int second, Random& random) {
  constexpr int kDelay = 960;
  const int early = second - kDelay;
  while (true) {
    Input in = stock(3, 2, early - 10, false, random);
    const int end = end_within(in, early + 10);
    if (end <= in.duration) continue;
    in.duration += early - end;
    if (end_within(in, early) != early) continue;
    in.duration += kDelay;
    if (end_within(in, second) == second) return in;
  }
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"crowded", small,
           +[](Random& random) {
             const int size = random.between(3, 4);
             return stock(size, size * size, random.between(1, 6), false, random);
           }},
          {"endless", small,
           +[](Random& random) {
             return stock(3, 4, random.edgy({1, 1000}), true, random);
           }},
          {"last-moment", small,
           +[](Random& random) {
             return ending_in(kLastSecond + random.one_of({-1, 0, 0, 1, 1}), random);
           }},
          {"max", large, +[](Random& random) {
             return stock(20, 400, random.edgy({1, 1000}), true, random);
           }}};
}

std::vector<Input> corners() {
  Random random(1);
  // Every fifth cell is empty, in a knight's pattern that leaves one beside each shark but some at the edge.
  Input fullest{0, 1000, Grid(20, 20)};
  const auto is_gap = [&](Spot spot) {
    return fullest.sea.holds(spot) && (spot.row + 2 * spot.column) % 5 == 0;
  };
  // Each shark makes for a cell of its own on its right, and is then fenced in, so none ever leaves.
  Input fenced = fullest;
  for (const Spot spot : fullest.sea.all(kNobody)) {
    if (std::any_of(kSides.begin(), kSides.end(), [&](Compass side) { return is_gap(ahead(spot, side)); }))
      add_shark(fullest, spot, random);
    if (spot.column % 2 == 1) continue;
    add_shark(fenced, spot, random);
    fenced.preferences.back().cells = {4, 1, 2, 3, 4, 2, 1, 3, 4, 3, 1, 2, 4, 1, 3, 2};
  }
  return {ending_in(999, random),
          ending_in(1000, random),
          ending_in(1001, random),
          stock(20, 200, 1, false, random),
          fenced,
          fullest};
}

Input without(Input in, int first, int count) {
  for (int& cell : in.sea.cells) cell = cell <= first ? cell : cell <= first + count ? kNobody : cell - count;
  in.headings.erase(in.headings.begin() + first, in.headings.begin() + first + count);
  in.preferences.erase(in.preferences.begin() + first, in.preferences.begin() + first + count);
  in.count -= count;
  return in;
}

std::vector<Input> smaller(const Input& in) {
  constexpr int kMostPieces = 16;
  std::vector<Input> inputs;
  for (int count = in.count / 2; count > 0 && count * kMostPieces >= in.count; count /= 2) {
    for (int first = 0; first + count <= in.count; first += count)
      inputs.push_back(without(in, first, count));
  }
  for (const int duration : {1, 2, in.duration / 2, in.duration - 2, in.duration - 1})
    inputs.emplace_back(in).duration = duration;
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined({.facts = {"adult-shark", 19237, {1}, 512},
                                                    .document = embedded::adult_shark_document(),
                                                    .format = format,
                                                    .play = play,
                                                    .mistakes = mistakes,
                                                    .draw = draw,
                                                    .repair = repair,
                                                    .generators = generators,
                                                    .corners = corners,
                                                    .smaller = smaller});
  return defined;
}

}  // namespace bokgi::adult_shark
