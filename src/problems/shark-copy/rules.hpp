// The rules and their loop.
#pragma once

#include "kit/rule.hpp"
#include "problems/shark-copy/format.hpp"
#include "problems/shark-copy/snapshot.hpp"

namespace bokgi::shark_copy {

/// The group of a fish that is gone.
constexpr int kNowhere = -1;

/// Fish swim out of `remembered` into `live`, so "cast" copies nothing, and "copy" is one addition.
template <class Count>
struct Sea {
  School<Count> remembered;
  School<Count> live;
  Hazards hazards;
  std::int32_t round = 0;
};

inline CellSet shark_and_scent(int shark, CellSet scented) {
  return cell_bit(shark) | scented;
}

inline constexpr auto kFirstOpen = [] {
  std::array<std::array<std::uint8_t, kHeadings>, 1U << kHeadings> table{};
  for (unsigned open = 1; open < table.size(); ++open) {
    for (int heading = 0; heading < kHeadings; ++heading) {
      int way = heading;
      while ((open >> way & 1U) == 0) way = (way + kHeadings - 1) % kHeadings;
      table[open][heading] = static_cast<std::uint8_t>(way);
    }
  }
  return table;
}();

/// The group that a fish joins. `open` has a bit for each heading that leads to an open cell.
inline int first_open_counter_clockwise(int group, std::uint8_t open) {
  if (open == 0) [[unlikely]]
    return group;
  const int way = kFirstOpen[open][heading_of(group)];
  return group_of(kNeighbour[cell_of(group)][way], way);
}

/// In the order that breaks ties.
inline std::vector<Route> three_steps_on_the_board(int start) {
  std::vector<Route> routes = all_routes(start);
  std::erase_if(routes, [](const Route& route) { return route.leaves_board(); });
  return routes;
}

/// Null if the shark stays.
template <class Count>
const Route* first_that_eats_most(const std::vector<Route>& routes, const Sea<Count>& sea) {
  std::size_t best = 0;
  Count best_score = routes[0].score(sea.live);
  for (std::size_t at = 1; at < routes.size(); ++at) {
    const Count score = routes[at].score(sea.live);
    const bool better = score > best_score;
    best = better ? at : best;
    best_score = better ? score : best_score;
  }
  return &routes[best];
}

template <class Count>
void eat_and_leave_scent(const Route& route, Sea<Count>& sea) {
  sea.hazards.add_scent(route.eaten & sea.live.occupied(), sea.round);
  sea.live.clear(route.eaten);
  sea.hazards.shark = route.end;
}

template <class Rules, class Count>
const Route* choose_and_eat(const Rules& rules, const std::vector<Route>& routes, Sea<Count>& sea) {
  const Route* const route = rules.choose(routes, sea);
  if (route != nullptr) rules.eat(*route, sea);
  return route;
}

inline bool two_rounds_old(std::int32_t age) {
  return age >= 2;
}

template <class Count>
void copies_join(Sea<Count>& sea) {
  sea.remembered.absorb(sea.live);
}

template <class Count, template <auto> class Slot>
struct Rules {
  Slot<shark_and_scent> closed;
  Slot<first_open_counter_clockwise> swims_to;
  Slot<choose_and_eat<Rules, Count>> hunt;
  Slot<three_steps_on_the_board> routes;
  Slot<first_that_eats_most<Count>> choose;
  Slot<eat_and_leave_scent<Count>> eat;
  Slot<two_rounds_old> fades;
  Slot<copies_join<Count>> copy;
};

/// Calls `move(from, to)` for each group of fish that lives on.
template <class Count, class Rules, class Move>
BOKGI_KERNEL inline void swim(const Rules& rules, const Sea<Count>& sea, const Move& move) {
  const CellSet closed = rules.closed(sea.hazards.shark, sea.hazards.scented);
  const std::array<std::uint16_t, kCells> open = open_headings(static_cast<std::uint16_t>(~closed));
  constexpr int kGroupsAtOnce = 64;
  for (int first = 0; first < kGroups; first += kGroupsAtOnce) {
    std::uint8_t present[kGroupsAtOnce];
    for (int at = 0; at < kGroupsAtOnce; ++at) present[at] = flag(sea.remembered.groups[first + at] != 0);
    for_each_bit(pack_flags(present), [&](int at) BOKGI_KERNEL {
      const int to = rules.swims_to(first + at, static_cast<std::uint8_t>(open[cell_of(first + at)]));
      if (to != kNowhere) move(first + at, to);
    });
  }
}

template <class Count>
struct Ending {
  std::int32_t rounds = 0;  ///< Those that ended within the cap.
  Count fish = 0;
};

/// Stops after the first round that ends with more than `cap` fish; a cap of 0 is none.
template <class Count, template <auto> class Slot>
BOKGI_KERNEL inline Ending<Count> play_within(const Rules<Count, Slot>& rules, RouteBook& book,
                                              const Input& input, Run<Snapshot>& run, std::uint64_t cap) {
  Sea<Count> sea{.hazards = {cell_index(input.shark)}};
  for (const Fish& fish : input.fish)
    ++sea.remembered.groups[group_of(cell_index(fish.cell), fish.heading - 1)];
  sea.remembered.count_cells();
  const auto show = [&](std::string_view step, const School<Count>& fish) BOKGI_KERNEL {
    run.step(step, [&] { return snapshot_of(fish, sea.remembered, sea.hazards); });
  };
  show("start", sea.remembered);

  for (sea.round = 1; sea.round <= input.rounds; ++sea.round) {
    run.next_round();
    show("cast", sea.remembered);

    swim(rules, sea,
         [&](int from, int to) BOKGI_KERNEL { sea.live.groups[to] += sea.remembered.groups[from]; });
    sea.live.count_cells();
    run.step("swim", [&] {
      Snapshot snapshot = snapshot_of(sea.live, sea.remembered, sea.hazards);
      swim(rules, sea, [&](int from, int to) { snapshot.swims.emplace_back(from, to); });
      return snapshot;
    });

    std::vector<Route>& routes = book[sea.hazards.shark];
    if (routes.empty()) [[unlikely]]
      routes = rules.routes(sea.hazards.shark);
    const Numbers scores = run.is_observed() ? scores_of(routes, sea.live) : Numbers();
    const Route* const taken = rules.hunt(rules, routes, sea);
    run.step("hunt", [&] {
      Snapshot snapshot = snapshot_of(sea.live, sea.remembered, sea.hazards);
      snapshot.hunt = {routes, scores,
                       taken == nullptr ? std::nullopt : std::optional<std::size_t>(taken - routes.data())};
      return snapshot;
    });

    sea.hazards.scented &= ~cells_where(
        [&](int cell) BOKGI_KERNEL { return rules.fades(sea.round - sea.hazards.scent_round[cell]); });
    show("fade", sea.live);

    rules.copy(sea);
    show("copy", sea.remembered);
    if (cap == 0) continue;
    const Count fish = sea.remembered.total();
    if (fish > cap) return {sea.round - 1};
    // For a program that moves each fish by itself, and scores every route.
    constexpr std::int64_t kRoutes = 64;
    run.count(kRoutes + static_cast<std::int64_t>(std::min<Count>(fish, kMostContestFish)));
  }
  return {input.rounds, sea.remembered.total()};
}

template <class Count>
Outcome outcome_of(const Ending<Count>& ending, const Input& input) {
  if (ending.rounds < input.rounds) return {Outcome::Kind::unknown};
  return {Outcome::Kind::answer, decimal(ending.fish)};
}

template <class Count, template <auto> class Slot>
Outcome play(const Rules<Count, Slot>& rules, const Input& input, Run<Snapshot>& run) {
  RouteBook book;
  return outcome_of(play_within(rules, book, input, run, kMayBeWrong<Slot> ? kMostContestFish : 0), input);
}

Outcome play_tuned(const Input& input, Run<Snapshot>& run);
Outcome play_past_64_bits(const Input& input, Run<Snapshot>& run);

}  // namespace bokgi::shark_copy
