// The one loop that solves, traces and plays mistakes.
#pragma once

#include <optional>

#include "problems/shark-copy/rules.hpp"
#include "problems/shark-copy/shark_copy.hpp"
#include "problems/shark-copy/snapshot.hpp"

namespace bokgi::shark_copy {

/// Calls `move(from, to)` for each group of fish that lives on.
template <class Count, class Rules, class Move>
BOKGI_KERNEL inline void swim(const Rules& rules, const School<Count>& fish, const Hazards& hazards,
                              const Move& move) {
  const CellSet blocked = rules.blocked_by_shark(hazards) | rules.blocked_by_scent(hazards);
  const std::array<std::uint16_t, kCells> open = open_headings(static_cast<std::uint16_t>(~blocked));
  constexpr int kGroupsAtOnce = 64;
  for (int first = 0; first < kGroups; first += kGroupsAtOnce) {
    std::uint8_t present[kGroupsAtOnce];
    for (int at = 0; at < kGroupsAtOnce; ++at) present[at] = flag(fish.groups[first + at] != 0);
    for_each_bit(pack_flags(present), [&](int at) BOKGI_KERNEL {
      const int group = first + at;
      const int cell = cell_of(group);
      const int heading = heading_of(group);
      if (open[cell] != 0) [[likely]] {
        const int way = rules.steer(static_cast<std::uint8_t>(open[cell]), heading);
        move(group, group_of(kNeighbour[cell][way], rules.heading_after(heading, way)));
      } else if (const int facing = rules.stuck_heading(heading); facing != kNoHeading) {
        move(group, group_of(cell, facing));
      }
    });
  }
}

/// The index of the route that the shark takes, if it moves.
template <class Count, class Rules>
BOKGI_KERNEL inline std::optional<std::size_t> choose_route(const Rules& rules,
                                                            const std::vector<Route>& routes,
                                                            const School<Count>& prey) {
  std::size_t best = 0;
  Count best_score = routes[0].score(prey);
  for (std::size_t at = 1; at < routes.size(); ++at) {
    const Count score = routes[at].score(prey);
    const bool better = rules.prefers(score, best_score);
    best = better ? at : best;
    best_score = better ? score : best_score;
  }
  return rules.moves(best_score == 0) ? std::optional(best) : std::nullopt;
}

template <class Count, class Rules>
BOKGI_KERNEL inline void hunt(const Rules& rules, const Route& route, std::int32_t round, School<Count>& fish,
                              Hazards& hazards) {
  const CellSet fresh = rules.scents(route.eaten, fish.occupied());
  for_each_bit(fresh, [&](int cell) { hazards.scent_round[cell] = round; });
  hazards.scented |= fresh;
  fish.clear(route.eaten);
  hazards.shark = route.end;
}

template <class Count>
struct Ending {
  std::int32_t rounds = 0;  ///< Those that ended within the cap.
  Count fish = 0;
  Count fish_rounds = 0;  ///< Summed over those rounds, when there is a cap.
};

/// Stops after the first round that ends with more than `cap` fish; a cap of 0 is none.
template <class Count, template <auto> class Slot>
BOKGI_KERNEL inline Ending<Count> run(const Rules<Count, Slot>& rules, RouteBook& book, const Input& input,
                                      const Watch& watch, std::uint64_t cap) {
  // Fish swim out of `remembered` into `live`, so "cast" copies nothing, and "copy" is one addition.
  School<Count> remembered;
  School<Count> live;
  for (const Fish& fish : input.fish) ++remembered.groups[group_of(cell_index(fish.cell), fish.heading - 1)];
  remembered.count_cells();
  Hazards hazards{cell_index(input.shark)};
  Count fish_rounds = 0;

  Recorder<Snapshot> recorder(watch.observer);
  Snapshot& snapshot = recorder.snapshot;
  if (recorder) show(recorder, 0, "start", remembered, live, hazards);

  for (std::int32_t round = 1; round <= input.rounds; ++round) {
    watch.begin_round(round);
    if (recorder) show(recorder, round, "cast", remembered, remembered, hazards);

    swim(rules, remembered, hazards,
         [&](int from, int to) BOKGI_KERNEL { live.groups[to] += remembered.groups[from]; });
    live.count_cells();
    if (recorder) {
      snapshot.swam_to.fill(-1);
      swim(rules, remembered, hazards,
           [&](int from, int to) { snapshot.swam_to[from] = static_cast<std::int16_t>(to); });
      show(recorder, round, "swim", live, remembered, hazards);
    }

    const std::vector<Route>& routes = book.from(hazards.shark, rules);
    const School<Count>& prey = *rules.prey(&remembered, &live);
    const std::optional<std::size_t> taken = choose_route(rules, routes, prey);
    if (recorder) note_routes(snapshot, routes, prey, taken);
    rules.update_memory(remembered, live, Phase::swum);
    if (taken) hunt(rules, routes[*taken], round, live, hazards);
    rules.update_memory(remembered, live, Phase::hunted);
    if (recorder) show(recorder, round, "hunt", live, remembered, hazards);

    hazards.scented &=
        ~cells_where([&](int cell) BOKGI_KERNEL { return rules.fades(round - hazards.scent_round[cell]); });
    if (recorder) show(recorder, round, "fade", live, remembered, hazards);

    remembered.clear(rules.copies_lost_to_shark(hazards) | rules.copies_lost_to_scent(hazards));
    remembered.absorb(live);
    if (recorder) show(recorder, round, "copy", remembered, live, hazards);
    if (cap == 0) continue;
    const Count fish = remembered.total();
    if (fish > cap) return {round - 1, 0, fish_rounds};
    fish_rounds += fish;
  }
  return {input.rounds, remembered.total(), fish_rounds};
}

template <class Count>
Outcome outcome_of(const Ending<Count>& ending, const Input& input) {
  if (ending.rounds < input.rounds) return {Outcome::Kind::unknown};
  return {Outcome::Kind::answer, decimal(ending.fish)};
}

}  // namespace bokgi::shark_copy
