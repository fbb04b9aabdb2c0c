// The picture of each step.
#pragma once

#include <algorithm>

#include "kit/symbols.hpp"
#include "problems/shark-copy/rules.hpp"

namespace bokgi::shark_copy {

inline Spot spot_of(int cell) {
  return {cell / kSide, cell % kSide};
}

inline std::string name_of(int cell) {
  return formatted("({},{})", cell / kSide + 1, cell % kSide + 1);
}

inline std::string names_of(CellSet cells) {
  std::string names;
  for_each_bit(cells, [&](int cell) { names += (names.empty() ? "" : " ") + name_of(cell); });
  return names;
}

inline Compass compass_of(int heading) {
  return static_cast<Compass>((heading + kHeadings - kNorth) % kHeadings);
}

inline Message name_of(const Route& route, const Section& words) {
  constexpr std::string_view kMoves[] = {"left", "up", "right", "down"};
  const auto move = [&](int step) { return words.text(kMoves[route.moves[step] / 2]); };
  return words("route", move(0), move(1), move(2));
}

inline Text why_blocked(const Shot<Snapshot>& shot, int cell) {
  return shot.words.text(cell == kOffBoard ? "edge" : cell == shot.before.hazards.shark ? "shark" : "scent");
}

inline void draw_swim(const Shot<Snapshot>& shot, Scene& scene) {
  Message turned;
  CellSet stuck = 0;
  for (const auto& [group, joined] : shot.now.swims) {
    const int from = cell_of(group);
    const int to = cell_of(joined);
    const int ahead = kNeighbour[from][group % kHeadings];
    if (to == from) {
      stuck |= cell_bit(from);
      continue;
    }
    scene.flows.push_back({spot_of(from), spot_of(to), shot.before.fish.facing.text(group)});
    if (to == ahead || !turned.empty()) continue;
    turned = shot.words("turns", name_of(from), why_blocked(shot, ahead), name_of(to));
  }
  scene.caption = shot.words.text("swim");
  scene.tell(turned);
  if (stuck != 0) scene.tell(shot.words("stuck", names_of(stuck)));
}

inline Message why_taken(const Shot<Snapshot>& shot, const std::vector<Choice>& choices) {
  const Choice& best = choices.front();
  const auto ties = std::count_if(choices.begin() + 1, choices.end(),
                                  [&](const Choice& rival) { return rival.score == best.score; });
  Message why = shot.words("eats", best.name, best.score);
  if (choices.size() == 1) return why += shot.words.text("only-route");
  if (ties == 0) return why += shot.words("next-best", choices[1].score);
  return why +=
         shot.words("ties", ties == 1 ? choices[1].name : shot.words("more", choices[1].name, ties - 1));
}

inline void draw_hunt(const Shot<Snapshot>& shot, Scene& scene) {
  const int start = shot.before.hazards.shark;
  for (std::size_t at = 0; at < shot.now.hunt.routes.size(); ++at) {
    Choice choice = {name_of(shot.now.hunt.routes[at], shot.words),
                     shot.now.hunt.scores.text(at),
                     {spot_of(start)},
                     at == shot.now.hunt.taken};
    for (const int cell : shot.now.hunt.routes[at].entered) {
      if (cell != kOffBoard) choice.path.push_back(spot_of(cell));
    }
    scene.choices.push_back(std::move(choice));
  }
  std::stable_sort(scene.choices.begin(), scene.choices.end(), [](const Choice& one, const Choice& other) {
    if (one.taken != other.taken) return one.taken;
    return one.score.size() != other.score.size() ? one.score.size() > other.score.size()
                                                  : one.score > other.score;
  });
  if (!shot.now.hunt.taken) {
    scene.caption = shot.words.text("stays");
    return;
  }
  const Route& route = shot.now.hunt.routes[*shot.now.hunt.taken];
  scene.path = scene.choices.front().path;
  for_each_bit(route.eaten, [&](int cell) { scene.lit.push_back(cell); });
  scene.lit_meaning = shot.words.text("entered");
  scene.caption = why_taken(shot, scene.choices);
  if (route.reenters(kRouteSteps - 1)) {
    scene.tell(shot.words("twice", name_of(route.end)));
  }
  Numbers cells;
  for (const Spot spot : scene.path) cells.values.insert(cells.values.end(), {spot.row + 1, spot.column + 1});
  scene.details = {{"route", std::move(cells)}};
}

inline Message explain_fade(const Shot<Snapshot>& shot) {
  const CellSet faded = shot.before.hazards.scented & ~shot.now.hazards.scented;
  if (faded == 0) return shot.words.text("no-fade");
  return shot.words("fade", names_of(faded));
}

inline void draw(const Shot<Snapshot>& shot, Scene& scene) {
  const Snapshot& sea = shot.now;
  scene.board.kind = Board::Kind::rooms;
  scene.blank = 0;
  scene.facts = {{shot.words.text("fish"), sea.fish.total.text(0)}};
  for (int group = 0; group < kCells * kHeadings; ++group) {
    std::string count = sea.fish.facing.text(group);
    if (count != "0")
      scene.arrows.push_back({spot_of(group / kHeadings), compass_of(group % kHeadings), std::move(count)});
  }
  scene.markers = {
      {spot_of(sea.hazards.shark), {Symbol::Look::actor, "S", shot.words.text("shark"), kSharkOutline}}};
  for_each_bit(sea.hazards.scented, [&](int cell) {
    scene.markers.push_back({spot_of(cell),
                             {Symbol::Look::trail, "~", shot.words.text("scent-symbol")},
                             std::to_string(shot.round - sea.hazards.scent_round[cell])});
  });

  if (shot.step == "cast") {
    scene.caption = shot.words("cast", sea.fish.total.text(0));
  } else if (shot.step == "swim") {
    draw_swim(shot, scene);
  } else if (shot.step == "hunt") {
    draw_hunt(shot, scene);
  } else if (shot.step == "fade") {
    scene.caption = explain_fade(shot);
  } else if (shot.step == "copy") {
    scene.caption =
        shot.words("copy", shot.before.fish.total.text(0), shot.before.remembered, sea.fish.total.text(0));
  } else {
    scene.caption = shot.words("start", sea.fish.total.text(0), name_of(sea.hazards.shark));
  }
}

}  // namespace bokgi::shark_copy
