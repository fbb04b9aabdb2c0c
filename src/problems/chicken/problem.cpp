#include "embedded/chicken_document.hpp"
#include "problems/chicken/rules.hpp"

namespace bokgi::chicken {
namespace {

// Of equally good members, the first.
template <class Cost>
Set cheapest(Set among, const Cost& cost) {
  Set best = first_of(among);
  for_each_set(among, 1, [&](Set one) { best = cost(one) < cost(best) ? one : best; });
  return best;
}

void draw_measure(const Plan& plan, const Section& words, Scene& scene) {
  const City& city = *plan.city;
  const Spot house = city.houses[plan.measured.size() - 1];
  const auto spot_of = [&](Set shop) { return city.shops[std::countr_zero(shop)]; };
  const Spot shop = spot_of(cheapest(plan.open, [&](Set one) { return distance(house, spot_of(one)); }));
  const Spot bend{shop.row, house.column};
  if (bend != house) scene.lines.push_back({house, bend});
  if (bend != shop) scene.lines.push_back({bend, shop});
  scene.light(house);
  scene.light(shop);
  scene.lit_meaning = words.text("pair");
  scene.caption = words("measure", name_of(house), name_of(shop), std::abs(house.row - shop.row),
                        std::abs(house.column - shop.column), distance(house, shop));
  if (plan.measured.back() != distance(house, shop)) scene.tell(words("mismeasured", plan.measured.back()));
}

void draw(const Shot<Plan>& shot, Scene& scene) {
  constexpr std::string_view kHouseShape = "M12 3l10 9h-3v9h-5v-6h-4v6H5v-9H2z";
  constexpr std::string_view kShopShape = "M4 4h16l2 6H2zM4 12h16v9h-3v-6h-4v6H4z";
  const Plan& plan = shot.now;
  const City& city = *plan.city;
  const Section& words = shot.words;
  const int shops = static_cast<int>(city.shops.size());
  scene.blank = kEmpty;
  scene.tiles = {{kHouse, Tone::good, {.glyph = "H", .name = words.text("house"), .outline = kHouseShape}},
                 {kShop, Tone::warm, {.glyph = "S", .name = words.text("shop"), .outline = kShopShape}}};
  std::string open;
  for (int shop = 0; shop < shops; ++shop) {
    if (has(plan.open, shop)) {
      add_to_list(open, name_of(city.shops[shop]));
    } else {
      scene.markers.push_back({city.shops[shop], {Symbol::Look::fixture, "x", words.text("closed")}});
    }
  }
  std::string terms;
  for (const std::int64_t term : plan.measured) add_to_list(terms, term, " + ");
  if (shot.step == "start") {
    scene.caption = words("start", city.houses.size(), shops, city.in.kept,
                          with_commas(ways_to_choose(shops, city.in.kept)));
  } else if (shot.step == "choose") {
    scene.caption = words("choose", open, scene.markers.size());
  } else if (shot.step == "measure") {
    draw_measure(plan, words, scene);
    scene.note(words.text("so-far"),
               std::accumulate(plan.measured.begin(), plan.measured.end(), std::int64_t{0}));
  } else {
    scene.caption = words("sum", terms, plan.total);
    scene.note(words.text("total"), plan.total);
    scene.note(words.text("answer"), plan.answer);
  }
}

void rank_by_total(Set shops, int kept, const TotalOf& total_of, const Visit& visit) {
  Set open = 0;
  while (std::popcount(open) < kept) open |= cheapest(shops & ~open, total_of);
  visit(open);
}

void add_greedily(Set shops, int kept, const TotalOf& total_of, const Visit& visit) {
  Set open = 0;
  while (std::popcount(open) < kept)
    open |= cheapest(shops & ~open, [&](Set one) { return total_of(open | one); });
  visit(open);
}

void close_greedily(Set open, int kept, const TotalOf& total_of, const Visit& visit) {
  while (std::popcount(open) > kept) open &= ~cheapest(open, [&](Set one) { return total_of(open & ~one); });
  visit(open);
}

Distances walk_round_houses(const City& city, Spot shop) {
  constexpr int kNoWay = 1'000'000;
  const Grid& map = city.in.map;
  Flood flood;
  flood.fill(map, shop, [&](Spot spot) { return map[spot] != kHouse; });
  Distances ways{};
  for (std::size_t house = 0; house < city.houses.size(); ++house) {
    ways[house] = kNoWay;
    for (const Compass side : kSides) {
      const Spot door = ahead(city.houses[house], side);
      if (map.holds(door) && flood.distances[door] != Flood::kUnreached)
        ways[house] = std::min(ways[house], flood.distances[door] + 1);
    }
  }
  return ways;
}

Distances sum_to_all(const City& city, Set open) {
  Distances sums{};
  for (; open != 0; open &= open - 1) {
    for (std::size_t house = 0; house < sums.size(); ++house)
      sums[house] += city.to_shop[std::countr_zero(open)][house];
  }
  return sums;
}

Mistakes<Input, Rules> mistakes() {
  const auto starting_at = [](std::int64_t start) {
    return [start](std::int64_t smallest) { return std::min(start, smallest); };
  };
  return {
      {"all-stay-open", [](Input& in) { in.kept = in.map.count(kShop); }},
      {"rank-by-total", &Rules::choose, rank_by_total},
      {"greedy-add", &Rules::choose, add_greedily},
      {"greedy-close", &Rules::choose, close_greedily},
      {"blocked-walk", &Rules::walk_to, walk_round_houses},
      {"sum-all-shops", &Rules::measure, sum_to_all},
      {"small-sentinel", &Rules::measure, around([](auto& measure, const City& city, Set open) {
         Distances nearest = measure(city, open);
         for (std::int32_t& way : nearest) way = std::min(way, 50);
         return nearest;
       })},
      {"small-total:1300", &Rules::keep, starting_at(1300)},
      {"small-total:2600", &Rules::keep, starting_at(2600)},
  };
}

// Houses take the first of the spots, and shops the last.
Input settled(int side, int kept, const std::vector<Spot>& spots, int houses, int shops) {
  Input in{Grid(side, side), kept};
  for (int house = 0; house < houses; ++house) in.map[spots[house]] = kHouse;
  for (int shop = 1; shop <= shops; ++shop) in.map[spots[spots.size() - shop]] = kShop;
  return in;
}

Input scattered(int side, int kept, int houses, int shops, Random& random) {
  return settled(side, kept, shuffled_spots(side, side, random), houses, shops);
}

std::vector<Spot> outwards_from(Spot corner, std::vector<Spot> spots) {
  std::stable_sort(spots.begin(), spots.end(),
                   [&](Spot a, Spot b) { return distance(a, corner) < distance(b, corner); });
  return spots;
}

void repair(Input& in, Random& random) {
  int side = in.map.rows;
  while (side * side <= in.kept) ++side;
  const int spare = random.one_in(4) ? random.edgy({0, kMostShops}) : random.between(1, 3);
  const int shops = std::min({in.kept + spare, kMostShops, side * side - 1});
  const int houses = random.edgy({1, std::min(2 * side, side * side - shops)});
  in = scattered(side, in.kept, houses, shops, random);
}

// With many houses and a real choice, shops that are good alone are often poor together.
Input rivals(Random& random) {
  const int side = random.between(4, 8);
  const int kept = random.between(2, 3);
  const int shops = kept + random.between(2, 4);
  return scattered(side, kept, random.between(side, 2 * side), shops, random);
}

Input far_apart(Random& random) {
  const int side = random.between(20, 34);
  const Spot corner{random.one_of({0, side - 1}), random.one_of({0, side - 1})};
  const int houses = random.one_in(3) ? random.between(1, 2 * side) : 2 * side;
  const int shops = random.between(1, 3);
  const int kept = random.between(1, shops);
  return settled(side, kept, outwards_from(corner, shuffled_spots(side, side, random)), houses, shops);
}

Input heaviest(Random& random) {
  return scattered(kLongestSide, random.between(6, 7), 2 * kLongestSide, kMostShops, random);
}

// The longest walk, the greatest total, and the most work.
std::vector<Input> corners() {
  Random random(1);
  const std::vector<Spot> spots = outwards_from({}, shuffled_spots(kLongestSide, kLongestSide, random));
  return {scattered(2, 1, 3, 1, random), scattered(4, 12, 3, 13, random), settled(50, 1, spots, 1, 1),
          settled(50, 1, spots, 100, 1), settled(50, 13, spots, 100, 13), scattered(50, 7, 100, 13, random)};
}

// A shop that stays open can go only if M falls with it.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (const Spot shop : in.kept > 1 ? in.map.all(kShop) : std::vector<Spot>())
    inputs.emplace_back(Input{in.map, in.kept - 1}).map[shop] = kEmpty;
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Plan, Rules> defined({.facts = {.slug = "chicken",
                                                              .number = 15686,
                                                              .time = {1},
                                                              .memory_limit_megabytes = 512,
                                                              .seeks = Seeks::lowest},
                                                    .document = embedded::chicken_document(),
                                                    .format = format,
                                                    .play = play,
                                                    .mistakes = mistakes,
                                                    .draw = draw,
                                                    .repair = repair,
                                                    .generators =
                                                        [] {
                                                          return Generators<Input>{
                                                              {"rivals", Shape::Size::small, rivals},
                                                              {"far-apart", Shape::Size::small, far_apart},
                                                              {"max", Shape::Size::large, heaviest}};
                                                        },
                                                    .corners = corners,
                                                    .smaller = smaller});
  return defined;
}

}  // namespace bokgi::chicken
