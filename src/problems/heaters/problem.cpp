#include "embedded/heaters_document.hpp"
#include "problems/heaters/rules.hpp"

namespace bokgi::heaters {
namespace {

void draw_mixing(const Shot<Air>& shot, Scene& scene) {
  const Grid& before = shot.before.heat;
  int most = 0;
  for (auto [from, to] : shot.now.house->neighbours) {
    if (before.cells[from] < before.cells[to]) std::swap(from, to);
    const int flow = flow_between(before.cells[from], before.cells[to]);
    if (flow > 0) scene.flows.push_back({before.spot(from), before.spot(to), std::to_string(flow)});
    if (flow <= most) continue;
    most = flow;
    scene.caption = shot.words("mix", name_of(before.spot(from)), name_of(before.spot(to)),
                               before.cells[from], before.cells[to], flow);
  }
  scene.tell(most == 0 ? shot.words("no-mix") : shot.words("pairs", scene.flows.size()));
}

void draw(const Shot<Air>& shot, Scene& scene) {
  const Air& air = shot.now;
  const House& house = *air.house;
  const Section& words = shot.words;
  const int wanted = house.in->wanted;
  const Spot coldest = air.coldest_probe();
  scene.blank = 0;
  for (const Wall& wall : house.in->walls)
    scene.lines.push_back({wall.cell, ahead(wall.cell, wall.side()), Line::Kind::wall});
  for (const Spot probe : house.probes)
    scene.markers.push_back(
        {.at = probe, .symbol = {Symbol::Look::ground, "?", words.text("probe")}, .tone = Tone::good});
  for (const Heater& heater : house.heaters) {
    scene.markers.push_back({.at = heater.at,
                             .symbol = {Symbol::Look::piece, "", words.text("heater")},
                             .heading = heater.heading,
                             .tone = Tone::warm});
  }
  scene.note(words.text("wanted"), wanted);
  scene.note(words.text("coldest"), air.heat[coldest]);
  if (air.answer != 0) scene.note(words.text("answer"), air.answer);
  if (shot.step == "start") {
    scene.caption = words("start", house.heaters.size(), house.probes.size(), house.in->walls.size(), wanted);
  } else if (shot.step == "blow") {
    const int most = *std::max_element(house.wind.cells.begin(), house.wind.cells.end());
    scene.caption = words("blow", house.wind.size() - house.wind.count(0), house.wind.sum(),
                          name_of(house.wind.find(most)), most);
  } else if (shot.step == "mix") {
    draw_mixing(shot, scene);
  } else {
    scene.caption = words("cool", shot.before.heat.sum() - air.heat.sum());
    scene.tell(
        words(air.heat[coldest] >= wanted ? "warm" : "cold", name_of(coldest), air.heat[coldest], wanted));
    if (air.answer != 0) scene.tell(words(air.heat[coldest] >= wanted ? "done" : "gives-up", air.answer));
    scene.light(coldest);
    scene.lit_meaning = words.text("coldest");
  }
}

void keep_last_wall_of_each_cell(Input& in) {
  Grid last = in.layout;
  for (const Wall& wall : in.walls) last[wall.cell] = wall.is_on_right;
  std::erase_if(in.walls, [&](const Wall& wall) { return last[wall.cell] != wall.is_on_right; });
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"one-wall-per-cell", keep_last_wall_of_each_cell},
      {"forward-then-side", &Rules::passes_diagonally,
       [](const Plan& plan, Spot from, Compass aside, Compass forward) {
         return plan.is_open(from, forward) && plan.is_open(ahead(from, forward), aside);
       }},
      {"wind-adds-per-path", &Rules::reach,
       [](std::vector<Spot>& front, Spot cell) { front.push_back(cell); }},
      {"mix-through-walls", &Rules::mixes,
       [](const Plan& /*plan*/, const Grid& layout, Spot cell, Compass side) {
         return layout.holds(ahead(cell, side));
       }},
      {"mix-in-place", &Rules::mix,
       around([](auto& mix, const Pairs& neighbours, const Grid& /*before*/, Grid& heat) {
         mix(neighbours, heat, heat);
       })},
      {"corners-twice", &Rules::coolings,
       [](bool in_edge_row, bool in_edge_column) { return int{in_edge_row} + int{in_edge_column}; }},
      {"cools-below-zero", &Rules::cools_above, INT32_MIN},
      {"cap-at-100", &Rules::answer_if_never, kLastRound},
  };
}

// The coldest probe's temperature in each round that is played.
std::vector<int> readings_of(const Input& in) {
  Rehearsal<Air> run;
  std::vector<int> readings;
  heat_up(Rules(), in, run, [&](int coldest) { readings.push_back(coldest); });
  return readings;
}

// One degree changes the answer only where K is just reached, or just missed.
void aim_at_round(Input& in, Random& random, int round) {
  in.wanted = kMostWanted;
  const std::vector<int> readings = readings_of(in);
  const int reading = readings[std::min<std::size_t>(round, readings.size()) - 1];
  in.wanted = std::clamp(reading + random.between(0, 1), 1, kMostWanted);
}

// Keeps the size of the grid, and as many walls as fit.
void furnish(Input& in, Random& random, int heaters, int probes) {
  Grid& layout = in.layout = Grid(in.layout.rows, in.layout.columns);
  const std::vector<Spot> spots = shuffled_spots(layout.rows, layout.columns, random);
  heaters = std::min(heaters, layout.size() - 1);
  for (int made = 0; made < std::min(heaters + probes, layout.size()); ++made)
    layout[spots[made]] = made < heaters ? random.between(kBlowsRight, kBlowsDown) : kProbe;
  Plan taken(layout.rows, layout.columns);
  for (Heater heater : heaters_of(layout)) {
    if (!layout.holds(ahead(heater.at, heater.heading))) {
      layout[heater.at] += layout[heater.at] % 2 == 1 ? 1 : -1;
      heater.heading = turned(heater.heading, 2);
    }
    taken.shut(heater.at, heater.heading);
  }
  std::vector<Wall> free;
  for (const Spot cell : spots) {
    for (const Wall wall : {Wall{cell, 0}, Wall{cell, 1}}) {
      if (taken.is_open(cell, wall.side())) free.push_back(wall);
    }
  }
  random.shuffle(free);
  free.resize(std::min(free.size(), in.walls.size()));
  in.walls = free;
}

void repair(Input& in, Random& random) {
  const int heaters = random.between(1, 2 + in.layout.size() / 12);
  furnish(in, random, heaters, random.one_of({1, 1, 2, 3}));
  aim_at_round(in, random, random.between(1, std::min(kLastRound, 2 + in.layout.size() / 2)));
}

Input house_with(Random& random, Range sides, Range heaters, int most_wall_percent, Range rounds) {
  Input in{Grid{random.edgy(sides), random.edgy(sides)}};
  in.walls.resize(random.edgy({0, in.layout.size() * most_wall_percent / 100}));
  const int probes = random.one_of({1, 1, 2, 4});
  furnish(in, random, random.within(heaters), probes);
  aim_at_round(in, random, random.edgy(rounds));
  return in;
}

Input largest(Random& random) {
  Input in{Grid(20, 20), 0, std::vector<Wall>(400)};
  furnish(in, random, 50, 12);
  aim_at_round(in, random, kLastRound);
  if (in.wanted == 1) in.wanted = kMostWanted;
  return in;
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"late", small,
           [](Random& random) {
             return house_with(random, {2, 5}, {1, 2}, 50, {90, kLastRound});
           }},
          {"draughty", small,
           [](Random& random) {
             return house_with(random, {6, 9}, {2, 8}, 70, {4, 25});
           }},
          {"max", large, largest}};
}

// Answers of 100 and of 101, a degree apart; and 399 heaters that never warm a walled-in probe.
std::vector<Input> corners() {
  Input last{Grid(2, 3), kMostWanted};
  last.layout.cells = {kBlowsRight, 0, 0, 0, 0, kProbe};
  last.wanted = readings_of(last).back();
  Input never = last;
  ++never.wanted;
  Input fullest{Grid(20, 20), kMostWanted, {{{19, 0}, 0}, {{19, 0}, 1}}};
  for (int at = 0; at < 400; ++at) fullest.layout.cells[at] = at % 20 < 10 ? kBlowsRight : kBlowsLeft;
  fullest.layout[{19, 0}] = kProbe;
  return {last, never, fullest};
}

// K as it is just reached, or just missed, in an earlier round.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (const int reading : readings_of(in)) {
    for (const int wanted : {reading, reading + 1}) {
      if (wanted < in.wanted && (inputs.empty() || wanted > inputs.back().wanted))
        inputs.emplace_back(in).wanted = wanted;
    }
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Air, Rules> defined({.facts = {"heaters", 23289, {2}, 1024},
                                                   .document = embedded::heaters_document(),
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

}  // namespace bokgi::heaters
