#include "embedded/two_teams_document.hpp"
#include "problems/two-teams/rules.hpp"

namespace bokgi::two_teams {
namespace {

std::string members_of(Set team) {
  std::string names;
  for (; team != 0; team &= team - 1) add_to_list(names, std::countr_zero(team) + 1);
  return names;
}

void draw_scoring(const Shot<Match>& shot, Scene& scene) {
  constexpr std::size_t kMostPairsTold = 6;
  const Match& match = shot.now;
  const Grid& table = match.in->table;
  std::string sum;
  for (std::size_t at = 0; at < match.pairs.size(); ++at) {
    const Spot pair = match.pairs[at];
    const Spot mirrored{pair.column, pair.row};
    for (const Spot cell : {pair, mirrored}) scene.inset.lit.push_back(table.index(cell));
    if (at < kMostPairsTold)
      sum += formatted("{}({} + {})", at == 0 ? "" : " + ", table[pair], table[mirrored]);
    if (at == kMostPairsTold) sum += " + ...";
  }
  const Set team = match.scored == 1 ? match.first_team : all_of(table.rows) & ~match.first_team;
  scene.caption = shot.words("score", match.scored == 1 ? "A" : "B", members_of(team),
                             sum.empty() ? "0" : sum, match.strengths[match.scored - 1]);
}

void draw(const Shot<Match>& shot, Scene& scene) {
  const Match& match = shot.now;
  const Grid& table = match.in->table;
  const Section& words = shot.words;
  scene.board.column_name = words.text("person");
  scene.inset.name = words.text("table");
  for (int at = 0; at < table.size(); ++at) {
    scene.inset.spots.push_back(table.spot(at));
    scene.inset.labels.push_back(std::to_string(table.cells[at]));
  }
  if (shot.step == "start") {
    scene.blank = 0;
    scene.caption = words("start", table.rows, with_commas(ways_to_choose(table.rows, table.rows / 2) / 2));
    return;
  }
  scene.tiles = {{1, Tone::accent, {.glyph = "A", .name = words.text("first")}},
                 {0, Tone::warm, {.glyph = "B", .name = words.text("second")}}};
  for (int side = 0; side < match.scored; ++side)
    scene.note(words.text(side == 0 ? "first" : "second"), match.strengths[side]);
  if (shot.step == "split") {
    scene.caption =
        words("split", members_of(match.first_team), members_of(all_of(table.rows) & ~match.first_team));
  } else if (shot.step == "score") {
    draw_scoring(shot, scene);
  } else {
    scene.caption = words("compare", match.strengths[0], match.strengths[1], match.gap, match.smallest_gap);
    scene.note(words.text("smallest"), match.smallest_gap);
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"any-sizes:all", &Rules::split,
       [](int people, const Visit& visit) {
         for (Set team = 0; team <= all_of(people); ++team) visit(team);
       }},
      {"any-sizes:half", &Rules::split,
       [](int people, const Visit& visit) {
         for (int mates = 0; mates <= people / 2; ++mates) for_each_set(all_of(people) - 1, mates, visit, 1);
       }},
      {"contiguous-teams", &Rules::split, around([](auto& split, int people, const Visit& visit) {
         split(people, [&](Set team) {
           if (std::has_single_bit(team + first_of(team))) visit(team);
         });
       })},
      {"one-direction",
       [](Input& in) {
         for (int row = 0; row < in.people(); ++row) std::fill_n(&in.table[{row, 0}], row, 0);
       }},
      {"counted-twice", &Rules::partners, [](Set team, int person) { return team & ~(Set{1} << person); }},
      {"neighbours-only", &Rules::partners,
       [](Set team, int person) { return first_of(team & ~all_of(person + 1)); }},
      {"signed-difference", &Rules::gap, [](int first, int second) { return first - second; }},
      {"small-sentinel", &Rules::gap_to_beat, 100},
  };
}

void repair(Input& in, Random& /*random*/) {
  for (int at = 0; at < in.table.size(); ++at)
    in.table.cells[at] = at % (in.people() + 1) == 0 ? 0 : std::max(1, in.table.cells[at]);
}

// Even tables nearly always split with a gap of 0. One person who outweighs the others prevents that.
void add_star(Input& in, Random& random) {
  const int star = random.between(0, in.people() - 1);
  const int plain = random.one_of({3, 9});
  const int bright = random.edgy({20, 100});
  for (int at = 0; at < in.table.size(); ++at) {
    const Spot spot = in.table.spot(at);
    in.table[spot] = spot.row == star || spot.column == star ? random.between(bright - plain, bright)
                                                             : random.between(1, plain);
  }
  repair(in, random);
}

// The cells in the rows and columns of `strong` hold 100, and the others 1.
Input table_with(int people, Set strong) {
  Input in{Grid(people, people)};
  for (int at = 0; at < in.table.size(); ++at) {
    const Spot spot = in.table.spot(at);
    if (spot.row != spot.column) in.table[spot] = has(strong, spot.row) || has(strong, spot.column) ? 100 : 1;
  }
  return in;
}

// In `last_split`, the strong person 1 is best joined by the nine weakest, who come last.
std::vector<Input> corners() {
  Input last_split = table_with(20, 1);
  for (int row = 1; row <= 10; ++row) {
    for (int column = 1; column <= 10; ++column) last_split.table[{row, column}] = row == column ? 0 : 9;
  }
  return {table_with(4, 1), table_with(4, all_of(4)), table_with(20, Set{1} << 19), last_split};
}

// The format's own cuts take only neighbours, and its simpler values would be 0.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for_each_set(all_of(in.people()), 2, [&](Set gone) {
    Grid& table = inputs.emplace_back(Input{Grid(in.people() - 2, in.people() - 2)}).table;
    for (int at = 0, kept = 0; at < in.table.size(); ++at) {
      if (!has(gone, at / in.people()) && !has(gone, at % in.people()))
        table.cells[kept++] = in.table.cells[at];
    }
  });
  for (int& cell : inputs.emplace_back(in).table.cells) cell = (cell + 1) / 2;
  for (int at = 0; at < in.table.size(); ++at) {
    if (in.table.cells[at] > 1) inputs.emplace_back(in).table.cells[at] = 1;
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Match, Rules> defined(
      {.facts = {.slug = "two-teams",
                 .number = 14889,
                 .time = {2},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::lowest},
       .document = embedded::two_teams_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"star", small, add_star}, {"max", large, add_star}};
           },
       .corners = corners,
       .smaller = smaller,
       .tuned = play_by_weights});
  return defined;
}

}  // namespace bokgi::two_teams
