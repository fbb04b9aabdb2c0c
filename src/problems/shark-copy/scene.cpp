#include <algorithm>

#include "problems/shark-copy/snapshot.hpp"

namespace bokgi::shark_copy {
namespace {

constexpr Symbol kShark = {Symbol::Look::actor,
                           "S",
                           {"the shark", "상어"},
                           "M23 13c-2-2.2-5-3.4-8-3.7C14 7 12.5 5 10 4c.4 1.8.4 3.6 0 5.4-1.8.3-3.4 1-4.8 1.8"
                           "C4.4 9.4 3 8 1 7c1 3.6 1 7 .4 10 1.8-.7 3-1.8 3.9-3.2 1.8 1.1 3.9 1.8 6.2 2"
                           "L10.5 19c2-.6 3.5-1.7 4.4-3.2 3.3-.2 6.1-1.2 8.1-2.8zM18 11.2a.8.8 0 1 0 .01 0z"};
constexpr Symbol kScent = {
    Symbol::Look::trail, "~", {"scent, and its age in rounds", "냄새와 생긴 뒤 지난 라운드 수"}};

Spot spot_of(int cell) {
  return {cell / kSide, cell % kSide};
}

std::string name_of(int cell) {
  return formatted("({},{})", cell / kSide + 1, cell % kSide + 1);
}

std::string names_of(CellSet cells) {
  std::string names;
  for_each_bit(cells, [&](int cell) { names += (names.empty() ? "" : " ") + name_of(cell); });
  return names;
}

Compass compass_of(int heading) {
  return static_cast<Compass>((heading + kHeadings - kNorth) % kHeadings);
}

Message name_of(const Route& route) {
  static constexpr Text kMoves[] = {{"left", "좌"}, {"up", "상"}, {"right", "우"}, {"down", "하"}};
  return say({"{}-{}-{}", "{}{}{}"}, kMoves[route.moves[0] / 2], kMoves[route.moves[1] / 2],
             kMoves[route.moves[2] / 2]);
}

Message why_blocked(const Hazards& hazards, int cell) {
  if (cell == kOffBoard) return {"the edge", "격자 밖"};
  return cell == hazards.shark ? Message{"the shark", "상어"} : Message{"scent", "냄새"};
}

void draw_swim(const Snapshot& snapshot, Scene& scene) {
  Message turned;
  CellSet stuck = 0;
  for (int group = 0; group < kCells * kHeadings; ++group) {
    if (snapshot.swam_to[group] < 0) continue;
    const int from = group / kHeadings;
    const int to = snapshot.swam_to[group] / kHeadings;
    const int ahead = kNeighbour[from][group % kHeadings];
    if (to == from) {
      stuck |= cell_bit(from);
      continue;
    }
    scene.flows.push_back({spot_of(from), spot_of(to), snapshot.before.fish.facing.text(group)});
    if (to == ahead || !turned.empty()) continue;
    turned = say({" One at {0} faces {1}, so it turns counter-clockwise and goes to {2}.",
                  " {0}의 물고기는 앞이 막혀({1}) 반시계 방향으로 돌아 {2} 칸으로 갑니다."},
                 name_of(from), why_blocked(snapshot.before.hazards, ahead), name_of(to));
  }
  scene.caption = {"Each fish swims one cell.", "물고기가 한 칸씩 이동합니다."};
  scene.caption += turned;
  if (stuck != 0)
    scene.caption +=
        say({" Fish at {} have no open cell, and stay.", " {}의 물고기는 갈 칸이 없어 그대로 있습니다."},
            names_of(stuck));
}

Message why_taken(const std::vector<Choice>& choices) {
  const Choice& best = choices.front();
  const auto ties = std::count_if(choices.begin() + 1, choices.end(),
                                  [&](const Choice& rival) { return rival.score == best.score; });
  Message why = say({"The route {} eats {}", "{} 경로로 {}마리를 먹습니다"}, best.name, best.score);
  if (choices.size() == 1) return why += Text{".", "."};
  if (ties == 0)
    return why +=
           say({"; the next best eats {}.", ". 그다음으로 좋은 경로는 {}마리입니다."}, choices[1].score);
  return why += say({"; it ties with {}{}, and comes first in the order up, left, down, right.",
                     ". 동점인 경로({}{})보다 상, 좌, 하, 우 사전 순으로 앞섭니다."},
                    choices[1].name, ties == 1 ? Message() : say({" and {} more", " 외 {}개"}, ties - 1));
}

void draw_hunt(const Snapshot& snapshot, Scene& scene) {
  const int start = snapshot.before.hazards.shark;
  for (std::size_t at = 0; at < snapshot.routes.size(); ++at) {
    Choice choice = {
        name_of(snapshot.routes[at]), snapshot.scores.text(at), {spot_of(start)}, at == snapshot.taken};
    for (const int cell : snapshot.routes[at].entered) {
      if (cell != kOffBoard) choice.path.push_back(spot_of(cell));
    }
    scene.choices.push_back(std::move(choice));
  }
  std::stable_sort(scene.choices.begin(), scene.choices.end(), [](const Choice& one, const Choice& other) {
    if (one.taken != other.taken) return one.taken;
    return one.score.size() != other.score.size() ? one.score.size() > other.score.size()
                                                  : one.score > other.score;
  });
  if (!snapshot.taken) {
    scene.caption = {"The shark stays where it is.", "상어가 움직이지 않습니다."};
    return;
  }
  const Route& route = snapshot.routes[*snapshot.taken];
  scene.path = scene.choices.front().path;
  for_each_bit(route.eaten, [&](int cell) { scene.lit.push_back(cell); });
  scene.lit_meaning = {"entered by the shark", "상어가 지나간 칸"};
  scene.caption = why_taken(scene.choices);
  if (route.reenters(kRouteSteps - 1)) {
    scene.caption +=
        say({" It enters {} twice, which scores once.", " {} 칸은 두 번 지나지만 한 번만 셉니다."},
            name_of(route.end));
  }
  Numbers cells;
  for (const Spot spot : scene.path) cells.values.insert(cells.values.end(), {spot.row + 1, spot.column + 1});
  scene.details = {{"route", std::move(cells)}};
}

Message explain_fade(const Snapshot& snapshot) {
  const CellSet faded = snapshot.before.hazards.scented & ~snapshot.after.hazards.scented;
  if (faded == 0)
    return {"No scent is two rounds old, so none goes.",
            "두 라운드 전에 생긴 냄새가 없어 사라지는 것이 없습니다."};
  return say({"The scent at {} is two rounds old, and goes.", "두 라운드 전에 생긴 {}의 냄새가 사라집니다."},
             names_of(faded));
}

}  // namespace

Scene draw(const Snapshot& snapshot) {
  const Sea& sea = snapshot.after;
  Scene scene = grid_scene(kSide, kSide, sea.fish.in_cell, snapshot.before.fish.in_cell);
  scene.board.kind = Board::Kind::rooms;
  scene.blank = 0;
  scene.facts = {{{"fish", "물고기"}, sea.fish.total.text(0)}};
  for (int group = 0; group < kCells * kHeadings; ++group) {
    std::string count = sea.fish.facing.text(group);
    if (count != "0")
      scene.arrows.push_back({spot_of(group / kHeadings), compass_of(group % kHeadings), std::move(count)});
  }
  scene.markers = {{spot_of(sea.hazards.shark), kShark}};
  for_each_bit(sea.hazards.scented, [&](int cell) {
    scene.markers.push_back(
        {spot_of(cell), kScent, std::to_string(snapshot.round - sea.hazards.scent_round[cell])});
  });

  if (snapshot.step == "cast") {
    scene.caption = say({"The spell remembers the cell and heading of every fish: {} in all.",
                         "지금 있는 물고기 {}마리의 위치와 방향을 기억해 둡니다."},
                        sea.fish.total.text(0));
  } else if (snapshot.step == "swim") {
    draw_swim(snapshot, scene);
  } else if (snapshot.step == "hunt") {
    draw_hunt(snapshot, scene);
  } else if (snapshot.step == "fade") {
    scene.caption = explain_fade(snapshot);
  } else if (snapshot.step == "copy") {
    scene.caption =
        say({"The remembered fish appear where they were at the cast: {} + {} = {}.",
             "기억해 둔 물고기가 cast 때의 자리에 나타납니다: {} + {} = {}마리."},
            snapshot.before.fish.total.text(0), snapshot.remembered.total.text(0), sea.fish.total.text(0));
  } else {
    scene.caption = say({"{} fish, and the shark at {}.", "물고기 {}마리가 있고 상어는 {}에 있습니다."},
                        sea.fish.total.text(0), name_of(sea.hazards.shark));
  }
  return scene;
}

}  // namespace bokgi::shark_copy
