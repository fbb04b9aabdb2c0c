#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::chicken {

enum Cell { kEmpty, kHouse, kShop };

inline constexpr int kLongestSide = 50;
inline constexpr int kMostShops = 13;

struct Input {
  Grid map;
  int kept = 0;
};

inline void format(Format& f, Input& in) {
  const Extent side = f.size("N", in.map.rows, {2, kLongestSide});
  f.size("M", in.kept, {1, kMostShops});
  f.grid("cell", in.map, side, side, {kEmpty, kShop});
  const int houses = in.map.count(kHouse);
  const int shops = in.map.count(kShop);
  f.promise(Range{1, 2 * side.count}.holds(houses), "cell", "house-count", 2 * side.count, houses);
  f.promise(Range{in.kept, kMostShops}.holds(shops), "cell", "shop-count", in.kept, shops);
}

/// One for each house, and then zeros.
using Distances = std::array<std::int32_t, 2 * kLongestSide>;

/// Houses and shops are in reading order.
struct City {
  const Input& in;
  std::vector<Spot> houses = in.map.all(kHouse);
  std::vector<Spot> shops = in.map.all(kShop);
  std::vector<Distances> to_shop = {};
};

/// One choice, as far as it has been scored.
struct Plan {
  const City* city = nullptr;
  Set open = 0;
  std::vector<std::int64_t> measured = {};
  std::int64_t total = 0;
  std::int64_t answer = 0;
};

inline State state_of(const Plan& plan) {
  Grid map = plan.city->in.map;
  for (int shop = 0; shop < std::ssize(plan.city->shops); ++shop) {
    if (!has(plan.open, shop)) map[plan.city->shops[shop]] = kEmpty;
  }
  return grid_state(map, {{"distances", {plan.measured}}, {"total", {{plan.total}}}});
}

using TotalOf = std::function<std::int64_t(Set open)>;
using Visit = std::function<void(Set open)>;

struct Rules {
  Rule<void(Set, int, const TotalOf&, const Visit&)> choose =
      [](Set shops, int kept, const TotalOf& /*total_of*/, const Visit& visit) {
        for_each_set(shops, kept, visit);
      };
  Rule<Distances(const City&, Spot)> walk_to = [](const City& city, Spot shop) {
    Distances ways{};
    for (std::size_t house = 0; house < city.houses.size(); ++house)
      ways[house] = distance(city.houses[house], shop);
    return ways;
  };
  Rule<Distances(const City&, Set)> measure = [](const City& city, Set open) {
    Distances nearest = city.to_shop[std::countr_zero(open)];
    while ((open &= open - 1) != 0) {
      const Distances& other = city.to_shop[std::countr_zero(open)];
      for (std::size_t house = 0; house < nearest.size(); ++house)
        nearest[house] = std::min(nearest[house], other[house]);
    }
    return nearest;
  };
  Rule<std::int64_t(std::int64_t)> keep = [](std::int64_t smallest) { return smallest; };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Plan>& run) {
  City city{in};
  for (const Spot shop : city.shops) city.to_shop.push_back(rules.walk_to(city, shop));
  Plan plan{&city, all_of(static_cast<int>(city.shops.size()))};
  run.step("start", plan);
  run.count(in.map.size());

  const TotalOf total_of = [&](Set open) {
    run.count(std::ssize(city.houses) * in.kept);
    const Distances nearest = rules.measure(city, open);
    return std::accumulate(nearest.begin(), nearest.end(), 0);
  };
  rules.choose(plan.open, in.kept, total_of, [&](Set open) { run.consider(open, total_of(open)); });
  plan.answer = rules.keep(run.best()->score);

  run.next_round();
  plan.open = run.shown();
  run.step("choose", plan);
  const Distances nearest = rules.measure(city, plan.open);
  for (std::size_t house = 0; house < city.houses.size(); ++house) {
    plan.measured.push_back(nearest[house]);
    run.step("measure", plan);
  }
  plan.total = std::accumulate(nearest.begin(), nearest.end(), 0);
  run.step("sum", plan);
  return answer(plan.answer);
}

}  // namespace bokgi::chicken
