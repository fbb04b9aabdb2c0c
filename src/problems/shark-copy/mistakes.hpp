#pragma once

#include "problems/shark-copy/rules.hpp"

namespace bokgi::shark_copy {

using Wide = std::uint64_t;
using WideSea = Sea<Wide>;
using WrongRules = Rules<Wide, Replaceable>;
using Routes = std::vector<Route>;

/// `change(route, start)` is false for a route that the program does not try.
inline auto each_route(bool (*change)(Route& route, int start), std::string_view group = {}) {
  const auto wrong = [=](auto& right, int start) {
    Routes kept;
    for (Route& route : right(start)) {
      if (change(route, start)) kept.push_back(route);
    }
    return kept;
  };
  return around(wrong, group);
}

inline auto ties_go_by(std::array<Heading, 4> order) {
  const auto wrong = [=](auto& right, int start) {
    Routes routes = right(start);
    const auto comes_first = [&](Heading a, Heading b) {
      return std::find(order.begin(), order.end(), a) < std::find(order.begin(), order.end(), b);
    };
    std::sort(routes.begin(), routes.end(), [&](const Route& a, const Route& b) {
      return std::lexicographical_compare(a.moves.begin(), a.moves.end(), b.moves.begin(), b.moves.end(),
                                          comes_first);
    });
    return routes;
  };
  return around(wrong, "order");
}

inline bool unscore(Route& route, int cell) {
  std::replace(route.scored.begin(), route.scored.end(), cell, kOffBoard);
  return true;
}

inline bool eat_start_too(Route& route, int start) {
  unscore(route, start);
  route.scored.back() = static_cast<std::uint8_t>(start);
  route.eaten |= cell_bit(start);
  return true;
}

inline auto stuck_fish_go(int (*to)(int group)) {
  return around(
      [=](auto& right, int group, std::uint8_t open) { return open == 0 ? to(group) : right(group, open); },
      "stuck");
}

inline int first_open_clockwise(int group, std::uint8_t open) {
  const int way = (heading_of(group) + std::countr_zero(std::rotr(open, heading_of(group)))) % kHeadings;
  return open == 0 ? group : group_of(kNeighbour[cell_of(group)][way], way);
}

inline const Route* last_that_eats_most(const Routes& routes, const WideSea& sea) {
  return &*std::max_element(routes.rbegin(), routes.rend(), [&](const Route& a, const Route& b) {
    return a.score(sea.live) < b.score(sea.live);
  });
}

inline auto remembers(bool survivors_only) {
  const auto wrong = [=](auto& right, const WrongRules& rules, const Routes& routes, WideSea& sea) {
    const School<Wide> swum = sea.live;
    const Route* const route = right(rules, routes, sea);
    sea.remembered = survivors_only ? sea.live : swum;
    return route;
  };
  return around(wrong, "memory");
}

inline auto no_copies_on(CellSet (*cells)(const Hazards& hazards)) {
  return around([=](auto& right, WideSea& sea) {
    sea.remembered.clear(cells(sea.hazards));
    right(sea);
  });
}

inline Mistakes<Input, WrongRules> mistakes() {
  using R = WrongRules;
  return {
      {"turns-clockwise", &R::swims_to, first_open_clockwise},
      {"keeps-old-heading", &R::swims_to, around([](auto& right, int group, std::uint8_t open) {
         return group_of(cell_of(right(group, open)), heading_of(group));
       })},
      {"stuck-fish-vanish", &R::swims_to, stuck_fish_go([](int) { return kNowhere; })},
      {"stuck-fish-turn", &R::swims_to,
       stuck_fish_go([](int group) { return group_of(cell_of(group), heading_of(group + 1)); })},
      {"fish-ignore-shark", &R::closed, [](int, CellSet scented) { return scented; }},
      {"fish-ignore-scent", &R::closed,
       around([](auto& right, int shark, CellSet) { return right(shark, 0); })},
      {"no-revisit", &R::routes, each_route([](Route& route, int) { return !route.reenters(2); })},
      {"no-return-to-start", &R::routes,
       each_route([](Route& route, int start) { return (route.eaten & cell_bit(start)) == 0; })},
      {"start-cell-unscored", &R::routes, each_route(unscore, "start")},
      {"revisit-scored-twice", &R::routes, each_route([](Route& route, int) {
         if (route.reenters(2)) route.scored[2] = route.entered[2];
         return true;
       })},
      {"eats-start-cell", &R::routes, each_route(eat_start_too, "start")},
      {"stays-when-hungry", &R::choose, around([](auto& right, const Routes& routes, const WideSea& sea) {
         const Route* const route = right(routes, sea);
         return route->score(sea.live) > 0 ? route : nullptr;
       })},
      {"wrong-tie-order", &R::routes, ties_go_by({kNorth, kSouth, kWest, kEast})},
      {"tie-order-clockwise", &R::routes, ties_go_by({kNorth, kEast, kSouth, kWest})},
      {"tie-order-left-first", &R::routes, ties_go_by({kWest, kNorth, kEast, kSouth})},
      {"last-tie-wins", &R::choose, last_that_eats_most},
      {"scores-before-swim", &R::choose, around([](auto& right, const Routes& routes, const WideSea& sea) {
         return right(routes, WideSea{.live = sea.remembered});
       })},
      {"off-board-step-skipped", &R::routes, all_routes},
      {"scent-on-empty-cells", &R::eat,
       [](const Route& route, WideSea& sea) {
         eat_and_leave_scent(route, sea);
         sea.hazards.add_scent(route.eaten, sea.round);
       }},
      {"scent-too-short", &R::fades, [](int age) { return age >= 1; }},
      {"scent-too-long", &R::fades, [](int age) { return age >= 3; }},
      {"scent-never-fades", &R::fades, [](int) { return false; }},
      {"copies-after-swim", &R::hunt, remembers(false)},
      {"copy-aliases-board", &R::hunt, remembers(true)},
      {"no-copy-under-shark", &R::copy,
       no_copies_on([](const Hazards& hazards) { return cell_bit(hazards.shark); })},
      {"no-copy-on-scent", &R::copy, no_copies_on([](const Hazards& hazards) { return hazards.scented; })},
  };
}

}  // namespace bokgi::shark_copy
