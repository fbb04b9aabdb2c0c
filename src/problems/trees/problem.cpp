#include "embedded/trees_document.hpp"
#include "problems/trees/rules.hpp"

namespace bokgi::trees {
namespace {

// As "1x3,4": three trees of age 1 and one of age 4.
std::string ages_of(const std::vector<Cohort>& cohorts, std::size_t most) {
  std::string ages;
  for (const Cohort& cohort : std::span(cohorts).first(std::min(most, cohorts.size()))) {
    add_to_list(ages, cohort.age, ",");
    if (cohort.count > 1) ages += formatted("x{}", cohort.count);
  }
  return cohorts.size() > most ? ages + ",.." : ages;
}

// Lights the cells where it holds, and gives the first.
template <class Holds>
std::optional<std::size_t> light_where(const Field& field, Scene& scene, Text meaning, const Holds& holds) {
  for (std::size_t at = 0; at < field.plots.size(); ++at) {
    if (holds(field.plots[at])) scene.lit.push_back(at);
  }
  scene.lit_meaning = meaning;
  return scene.lit.empty() ? std::nullopt : std::optional(scene.lit.front());
}

Message explain(const Shot<Field>& shot, Scene& scene) {
  constexpr std::size_t kMostTold = 6;
  const Section& words = shot.words;
  const std::vector<Plot>& before = shot.before.plots;
  const std::vector<Plot>& now = shot.now.plots;
  const std::int64_t gain = living(shot.now) - living(shot.before);
  const auto has_dead = [](const Plot& plot) { return !plot.dead.empty(); };
  const auto cell = [&](std::size_t at) { return name_of(scene.spot(at)); };
  if (shot.step == "start") return words("start", living(shot.now));
  if (shot.step == "refill") return words("refill", now[0].supply, living(shot.now));
  if (shot.step == "feed") {
    const auto has_trees = [](const Plot& plot) { return !plot.trees.empty(); };
    const auto first = std::find_if(before.begin(), before.end(), has_trees);
    if (first == before.end()) return words("bare");
    const std::size_t at =
        light_where(shot.now, scene, words.text("starved"), has_dead).value_or(first - before.begin());
    return words(has_dead(now[at]) ? "starves" : "feeds", living(shot.now), -gain, cell(at), before[at].food,
                 ages_of(before[at].trees, kMostTold), now[at].food, ages_of(now[at].dead, kMostTold));
  }
  if (shot.step == "rot") {
    const auto at = light_where(shot.before, scene, words.text("starved"), has_dead);
    if (!at) return words("no-rot");
    return words("rots", cell(*at), ages_of(before[*at].dead, kMostTold), now[*at].food - before[*at].food);
  }
  if (gain == 0) return words("no-seed");
  const Rules rules;
  light_where(shot.now, scene, words.text("parent"),
              [&](const Plot& plot) { return rules.parents(plot) > 0; });
  return words("seeds", gain);
}

void draw(const Shot<Field>& shot, Scene& scene) {
  constexpr int kLargestWithAges = 4;
  constexpr std::size_t kMostInACell = 3;
  const Symbol wood{Symbol::Look::ground, "^", shot.words.text("wood")};
  for (std::size_t at = 0; at < scene.size(); ++at) {
    const Plot& plot = shot.now.plots[at];
    if (plot.trees.empty()) continue;
    if (shot.now.map->rows > kLargestWithAges) {
      scene.markers.push_back({.at = scene.spot(at), .symbol = wood, .tone = Tone::good});
    } else {
      scene.texts.resize(scene.size());
      scene.texts[at] = formatted("{}({})", plot.food, ages_of(plot.trees, kMostInACell));
    }
  }
  scene.note(shot.words.text("living"), living(shot.now));
  scene.caption = explain(shot, scene);
}

// Each tree of an age brings half of it, and one that eats takes that half back with its meal.
void feed_on_the_dead(Plot& plot) {
  std::size_t kept = 0;
  for (const auto [age, count] : plot.trees) {
    plot.food += age / 2 * count;
    const std::int64_t fed = std::min(count, plot.food / (age + age / 2));
    plot.food -= fed * (age + age / 2);
    if (fed > 0) plot.trees[kept++] = {age + 1, fed};
  }
  plot.trees.resize(kept);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"soil-starts-at-a", &Rules::set_up, around([](auto& set_up, const Input& in) {
         Field field = set_up(in);
         for (Plot& plot : field.plots) plot.food = plot.supply;
         return field;
       })},
      {"row-column-swapped",
       [](Input& in) {
         for (Planted& tree : in.trees) std::swap(tree.at.row, tree.at.column);
       }},
      {"oldest-first", &Rules::feed, around([](auto& feed, Plot& plot) {
         std::reverse(plot.trees.begin(), plot.trees.end());
         feed(plot);
         std::reverse(plot.trees.begin(), plot.trees.end());
       })},
      // It comes to keeping 1 food out of reach.
      {"exact-food-dies", &Rules::feed, around([](auto& feed, Plot& plot) {
         --plot.food;
         feed(plot);
         ++plot.food;
       })},
      {"rots-at-once", &Rules::feed, feed_on_the_dead},
      {"halves-the-total", &Rules::food_from,
       [](const std::vector<Cohort>& dead) {
         std::int64_t ages = 0;
         for (const Cohort& cohort : dead) ages += cohort.age * cohort.count;
         return ages / 2;
       }},
      {"rot-repeats-yearly", &Rules::rot,
       [](Plot& plot, std::int64_t food) {
         plot.supply += food;
         if (plot.food + plot.supply > INT32_MAX) throw NoAnswer{};
       }},
      {"only-age-five", &Rules::parents,
       [](const Plot& plot) {
         const auto is_five = [](const Cohort& cohort) { return cohort.age == 5; };
         const auto five = std::find_if(plot.trees.begin(), plot.trees.end(), is_five);
         return five == plot.trees.end() ? 0 : five->count;
       }},
  };
}

// A tree older than 5 starves in the first year, so most are younger.
void repair(Input& in, Random& random) {
  const std::vector<Spot> spots = shuffled_spots(in.supply.rows, in.supply.columns, random);
  for (std::size_t at = 0; at < in.trees.size(); ++at)
    in.trees[at] = {spots[at], random.edgy({1, random.one_in(4) ? 10 : 5})};
}

Input sown(int side, int years, Range supply, Random& random) {
  Input in{years, Grid(side, side)};
  for (int& food : in.supply.cells) food = random.within(supply);
  in.trees.resize(random.between(1, in.supply.size()));
  repair(in, random);
  return in;
}

// Generations meet in a cell, and the food is enough for some of them.
Input grove(Random& random) {
  const int side = random.between(2, 3);
  const int years = random.between(6, 30);
  const int richest = random.one_of({6, 12, 25, 100});
  return sown(side, years, {richest / 3, richest}, random);
}

Generators<Input> generators() {
  Input (*const forest)(Random&) = [](Random& random) { return sown(10, 1'000, {80, 100}, random); };
  return {{"grove", Shape::Size::small, grove}, {"max", Shape::Size::large, forest}};
}

std::vector<Input> corners() {
  const auto full = [](int side, int supply, int age) {
    Input in{1'000, Grid(side, side, supply)};
    for (const Spot spot : in.supply.all(supply)) in.trees.push_back({spot, age});
    return in;
  };
  return {full(1, 100, 1), full(2, 100, 5),  full(10, 100, 10),
          full(10, 1, 1),  full(10, 100, 1), full(10, 100, 4)};
}

// The format's own cuts leave ages alone.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (std::size_t at = 0; at < in.trees.size() && in.trees.size() <= 4; ++at)
    --inputs.emplace_back(in).trees[at].age;
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Field, Rules> defined(
      {.facts = {"trees", 16235, {.seconds = 0.3, .python = 1.3, .pypy = 1.3}, 512},
       .document = embedded::trees_document(),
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

}  // namespace bokgi::trees
