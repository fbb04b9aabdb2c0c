#include "embedded/blizzard_document.hpp"
#include "problems/blizzard/rules.hpp"

namespace bokgi::blizzard {
namespace {

// The marbles close up, and the gaps go to the end.
void draw_sliding(const Shot<Game>& shot, const std::vector<Spot>& way, Scene& scene) {
  const Grid before = board_of(shot.before.chain, shot.now.size);
  std::vector<Spot> sources = way;
  std::stable_partition(sources.begin() + 1, sources.end(),
                        [&](Spot cell) { return before[cell] != kEmpty; });
  scene.origins.resize(way.size());
  int moved = 0;
  for (std::size_t slot = 0; slot < way.size(); ++slot) {
    scene.origins[before.index(way[slot])] = sources[slot];
    moved += before[sources[slot]] != kEmpty && sources[slot] != way[slot] ? 1 : 0;
  }
  if (std::ssize(shot.before.chain) > shot.now.slots())
    scene.origins.clear();  // Some came from off the board.
  scene.caption = shot.words("pack", moved, shot.now.chain.size());
}

std::string sum_of_bursts(const Stretches& runs, const Chain& chain) {
  constexpr std::size_t kMostListed = 6;
  std::string sum;
  for (std::size_t at = 0; at < std::min(runs.size(), kMostListed); ++at)
    sum += formatted("{}{} × {}", at == 0 ? "" : " + ", runs[at].end - runs[at].first, chain[runs[at].first]);
  return runs.size() > kMostListed ? sum + " + ..." : sum;
}

void draw(const Shot<Game>& shot, Scene& scene) {
  const Game& game = shot.now;
  const Chain& before = shot.before.chain;
  const Section& words = shot.words;
  const std::vector<Spot> way = spiral(game.size);
  scene.blank = kEmpty;
  scene.tiles = {{1, Tone::accent, {.glyph = "1", .name = words.text("colour-1")}},
                 {2, Tone::warm, {.glyph = "2", .name = words.text("colour-2")}},
                 {3, Tone::good, {.glyph = "3", .name = words.text("colour-3")}}};
  scene.markers = {{way[0], {Symbol::Look::fixture, "@", words.text("centre")}}};
  for (std::size_t leg = 0, from = 0; from + 1 < way.size(); ++leg) {
    const std::size_t to = std::min(from + leg / 2 + 1, way.size() - 1);
    scene.lines.push_back({way[std::exchange(from, to)], way[to], Line::Kind::track});
  }
  scene.note(words.text("score"), game.score);
  if (shot.step == "start") {
    scene.caption = words("start", game.chain.size(), game.slots());
  } else if (shot.step == "shoot") {
    for (int away = 1; away <= game.spell.reach; ++away)
      scene.light(ahead(way[0], game.spell.heading(), away));
    scene.lit_meaning = words.text("hit");
    scene.caption = words("shoot", game.spell.direction, game.spell.reach, name_of(game.spell.heading()),
                          marbles_in(before) - marbles_in(game.chain));
  } else if (shot.step == "pack") {
    draw_sliding(shot, way, scene);
  } else if (shot.step == "burst") {
    scene.caption =
        words("burst", game.burst.size(), sum_of_bursts(game.burst, before), game.score - shot.before.score);
  } else if (before.empty()) {
    scene.caption = words("nothing-left");
  } else {
    const auto first_end =
        std::find_if(before.begin(), before.end(), [&](int colour) { return colour != before[0]; });
    scene.caption = words("regrow", before.size(), game.grown, first_end - before.begin(), before[0]);
    if (game.grown > std::ssize(game.chain))
      scene.tell(words("overflow", game.slots(), game.grown - game.slots()));
  }
}

void shoot_full_count(const Rule<void(Game&)>& shoot, Game& game) {
  int left = marbles_in(game.chain) - game.spell.reach;
  shoot(game);
  for (int& marble : game.chain) {
    if (marble != kEmpty && left-- <= 0) marble = kEmpty;
  }
}

void spare_runs_like_last_kept(const Chain& chain, Stretches& runs) {
  int kept = kEmpty;
  int burst_end = 0;
  for (const Stretch run : std::exchange(runs, {})) {
    if (run.first != burst_end) kept = chain[run.first - 1];
    if (chain[run.first] == kept) continue;
    runs.push_back(run);
    burst_end = run.end;
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"last-cell-stuck", &Rules::shoot, around([](auto& shoot, Game& game) {
         shoot(game);
         if (std::ssize(game.chain) >= game.slots()) game.chain[game.slots() - 1] = kEmpty;
       })},
      {"shot-always-s", &Rules::shoot, around(shoot_full_count)},
      {"join-while-scanning", &Rules::find_bursts,
       around([](auto& find, const Chain& chain, Stretches& runs) {
         find(chain, runs);
         spare_runs_like_last_kept(chain, runs);
       })},
      {"last-run-no-burst", &Rules::find_bursts, around([](auto& find, const Chain& chain, Stretches& runs) {
         find(chain, runs);
         if (!runs.empty() && runs.back().end == std::ssize(chain)) runs.pop_back();
       })},
      {"one-burst-pass", &Rules::most_waves, 1},
      {"last-run-dropped", &Rules::describe, around([](auto& describe, const Chain& chain, Chain& pairs) {
         describe(chain, pairs);
         if (!pairs.empty()) pairs.resize(pairs.size() - 2);
       })},
      {"stale-tail", &Rules::describe, around([](auto& describe, const Chain& chain, Chain& pairs) {
         describe(chain, pairs);
         if (pairs.size() < chain.size())
           pairs.insert(pairs.end(), chain.begin() + std::ssize(pairs), chain.end());
       })},
      // As in a roomy buffer: with no limit at all, the chain would grow exponentially.
      {"no-overflow-cut", &Rules::room, [](const Game& /*game*/) { return 5000; }},
  };
}

// Adds runs until the chain has this many marbles. Long runs and few colours make for many bursts.
void extend(Chain& chain, Random& random, int marbles) {
  const Range lengths = {random.one_of({1, 1, 2, 3}), 3};
  const int longest = random.one_in(6) ? random.within(lengths) : 3;
  const bool alternates = random.one_in(2);
  for (int earlier = kEmpty; std::ssize(chain) < marbles;) {
    const int last = chain.empty() ? random.between(1, 3) : chain.back();
    const int colour = alternates && earlier != kEmpty && !random.one_in(4)
                           ? earlier
                           : (last + random.between(0, 1)) % 3 + 1;
    chain.insert(chain.end(), random.between(lengths.least, longest), colour);
    earlier = last;
  }
  chain.resize(marbles);
}

void cast(Input& in, Random& random, int rounds) {
  while (std::ssize(in.spells) < rounds)
    in.spells.push_back({random.between(1, 4), random.edgy({1, in.board.rows / 2})});
}

Input game_of(Random& random, int size, int rounds, bool is_full = false) {
  const int slots = size * size - 1;
  Chain chain;
  extend(chain, random, is_full || random.one_in(3) ? slots : random.edgy({0, slots}));
  Input in{board_of(chain, size)};
  cast(in, random, rounds);
  return in;
}

void repair(Input& in, Random& random) {
  in = game_of(random, in.board.rows, static_cast<int>(in.spells.size()));
}

// The shot takes slots 5 and 18. In the second wave four b and four a touch, just outside a single a.
Input twin_bursts(Random& random) {
  std::array colours = {1, 2, 3};
  random.shuffle(colours);
  Chain chain;
  for (const char letter :
       std::string_view(random.one_in(2) ? "abccacccbbbaaacccaca" : "abccbcccbbbaaabbbcba"))
    chain.push_back(colours[letter - 'a']);
  extend(chain, random, random.between(20, 24));
  Input in{board_of(chain, 5), {{4, 2}}};
  cast(in, random, random.between(1, 3));
  return in;
}

// Once the shot has taken the marbles that were put in its way, pairs meet in the middle, one run in each
// wave.
Input longest_cascade() {
  const Spell spell = {4, 16};
  const int middle = spell.target(spell.reach) - spell.reach + 1;
  Chain chain;
  for (int at = 0; at < 2400; ++at)
    chain.push_back((at < middle ? middle - 1 - at : at - middle) / 2 % 2 + 1);
  for (int away = 1; away <= spell.reach; ++away) chain.insert(chain.begin() + spell.target(away), 3);
  Input in{board_of(chain, 49), {spell}};
  Random random(1);
  cast(in, random, 100);
  return in;
}

// No marbles; single marbles, which regrow to twice the slots; and the most work.
std::vector<Input> corners() {
  Chain singles;
  for (int at = 0; at < 2400; ++at) singles.push_back(at % 3 + 1);
  return {{Grid(3, 3), {{1, 1}}}, {board_of(singles, 49), {{3, 1}, {1, 24}, {4, 24}}}, longest_cascade()};
}

// The same marbles on a smaller board, or without a stretch of them.
std::vector<Input> smaller(const Input& in) {
  const Chain chain = chain_of(in.board);
  std::vector<Input> inputs;
  for (int size = 3; size < in.board.rows; size += 2) {
    for (Spell& spell : inputs.emplace_back(Input{board_of(chain, size), in.spells}).spells)
      spell.reach = std::min(spell.reach, size / 2);
  }
  for (auto length = std::ssize(chain); length > std::ssize(chain) / 50; length /= 2) {
    for (auto first = std::ssize(chain) - length; first >= 0; first -= length) {
      Chain rest = chain;
      rest.erase(rest.begin() + first, rest.begin() + first + length);
      inputs.push_back({board_of(rest, in.board.rows), in.spells});
    }
  }
  return inputs;
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"twin-bursts", small, twin_bursts},
          {"max", large, [](Random& random) { return game_of(random, 49, 100, true); }}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Game, Rules> defined(
      {.facts = {"blizzard", 21611, {1, /*has_extra=*/false}, 1024},
       .document = embedded::blizzard_document(),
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

}  // namespace bokgi::blizzard
