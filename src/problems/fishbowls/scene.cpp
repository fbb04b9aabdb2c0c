#include <algorithm>
#include <cstdlib>

#include "problems/fishbowls/rules.hpp"
#include "problems/fishbowls/snapshot.hpp"

namespace bokgi::fishbowls {
namespace {

bokgi::Spot place_of(const Arrangement& bowls, std::size_t index) {
  const Spot spot = bowls.spot(static_cast<std::int32_t>(index));
  return {spot.level, spot.column};
}

std::int32_t tail_of(const Arrangement& bowls) {
  return static_cast<std::int32_t>(bowls.counts.size()) - bowls.width * bowls.height;
}

/// Lights the bowls that came from the first `lifted_columns`.
void draw_move(const Snapshot& snapshot, Scene& scene, std::int32_t lifted_columns, int quarter_turns) {
  std::vector<bokgi::Spot> stood(scene.size());
  for (std::size_t at = 0; at < scene.size(); ++at)
    stood[snapshot.before.bowls[at]] = place_of(snapshot.before, at);
  for (std::size_t at = 0; at < scene.size(); ++at) {
    scene.origins.push_back(stood[snapshot.after.bowls[at]]);
    if (scene.origins.back().column < lifted_columns) scene.lit.push_back(at);
  }
  scene.lit_meaning = {"lifted and set down", "들어서 올린 어항"};
  scene.quarter_turns = quarter_turns;
}

Message roll_outlook(const Arrangement& bowls) {
  return say(bowls.height <= tail_of(bowls) ? Text{" Height {} ≤ tail {}, so it can roll.",
                                                   " 높이 {} ≤ 꼬리 길이 {}이므로 더 말 수 있습니다."}
                                            : Text{" Height {} > tail {}, so it can roll no more.",
                                                   " 높이 {} > 꼬리 길이 {}이므로 더는 말 수 없습니다."},
             bowls.height, tail_of(bowls));
}

void draw_roll(const Snapshot& snapshot, Scene& scene) {
  const Arrangement& before = snapshot.before;
  draw_move(snapshot, scene, before.width, 1);
  scene.caption = say({"The block, {} wide and {} high, turns a quarter clockwise onto the tail.",
                       "너비 {}, 높이 {}인 덩어리를 시계 방향으로 90도 돌려 꼬리 위에 올립니다."},
                      before.width, before.height);
  scene.caption += roll_outlook(snapshot.after);
  scene.mapping = say({"block: (x, y) → (y, {0} − x)\ntail: (x, 0) → (x − {0}, 0)",
                       "덩어리: (x, y) → (y, {0} − x)\n꼬리: (x, 0) → (x − {0}, 0)"},
                      before.width);
}

void draw_fold(const Snapshot& snapshot, Scene& scene) {
  const Arrangement& after = snapshot.after;
  draw_move(snapshot, scene, after.width, 2);
  scene.caption = say({"The left half, {} wide and {} high, makes a half turn onto the right half.",
                       "너비 {}, 높이 {}인 왼쪽 절반을 180도 돌려 오른쪽 절반 위에 올립니다."},
                      after.width, after.height / 2);
  scene.mapping = say({"left: (x, y) → ({0} − x, {1} − y)\nright: (x, y) → (x − {2}, y)",
                       "왼쪽: (x, y) → ({0} − x, {1} − y)\n오른쪽: (x, y) → (x − {2}, y)"},
                      after.width - 1, after.height - 1, after.width);
}

void draw_flatten(const Snapshot& snapshot, Scene& scene) {
  draw_move(snapshot, scene, 0, 0);
  scene.caption = {"The columns are laid out from left to right, each from the floor up.",
                   "왼쪽 열부터, 한 열 안에서는 아래쪽 어항부터 차례로 바닥에 놓습니다."};
  scene.mapping =
      say({"piled: (x, y) → ({0}x + y, 0)", "쌓인 어항: (x, y) → ({0}x + y, 0)"}, snapshot.before.height);
}

void draw_top_up(const Snapshot& snapshot, Scene& scene) {
  const std::vector<std::int64_t>& before = snapshot.before.counts;
  const std::int64_t least = *std::min_element(before.begin(), before.end());
  const auto bowls = std::count(before.begin(), before.end(), least);
  scene.before = {before};
  scene.caption =
      say({bowls == 1 ? "The least count is {0}; the one bowl that holds it gains a fish."
                      : "The least count is {0}; each of the {1} bowls that hold it gains a fish.",
           "최솟값은 {0}마리입니다. 그런 어항 {1}개에 한 마리씩 넣습니다."},
          least, bowls);
}

void draw_exchange(const Snapshot& snapshot, Scene& scene) {
  const Arrangement& pile = snapshot.before;
  const std::vector<std::int64_t>& counts = pile.counts;
  std::vector<std::int64_t> result = counts;
  std::size_t pairs = 0;
  std::int64_t fullest = 0;
  std::int64_t emptiest = 0;
  const auto share = [&](std::size_t from, std::size_t to) {
    if (counts[from] < counts[to]) std::swap(from, to);
    const std::int64_t fish = fifth_of(counts[from] - counts[to], false);
    if (fish == 0) return;
    ++pairs;
    result[from] -= fish;
    result[to] += fish;
    if (counts[from] - counts[to] > fullest - emptiest) {
      fullest = counts[from];
      emptiest = counts[to];
    }
    if (scene.size() <= kMostAnimatedCells)
      scene.flows.push_back({scene.spots[from], scene.spots[to], std::to_string(fish)});
  };
  for (std::size_t at = 0; at < counts.size(); ++at) {
    const bokgi::Spot spot = scene.spots[at];
    const std::size_t column_height = spot.column < pile.width ? pile.height : 1;
    if (at + 1 < counts.size() && scene.spots[at + 1].column == spot.column) share(at, at + 1);
    if (at + column_height < counts.size() && scene.spots[at + column_height].row == spot.row)
      share(at, at + column_height);
  }
  // A mistaken exchange is not made of these transfers.
  if (result != snapshot.after.counts) scene.flows.clear();
  scene.before = {counts};
  scene.caption =
      pairs == 0
          ? Message{"No neighbours differ by 5 or more, so no fish move.",
                    "5마리 이상 차이 나는 이웃이 없어 물고기가 이동하지 않습니다."}
          : say({pairs == 1 ? "Only one pair differs by 5 or more, and passes ({1} − {2}) / 5 = {3} fish."
                            : "{0} pairs share at once. The most uneven passes ({1} − {2}) / 5 = {3} fish.",
                 "이웃 {0}쌍에서 동시에 이동합니다. 차이가 가장 큰 쌍에서는 ({1} − {2}) / 5 = {3}마리가 옮겨 갑니다."},
                pairs, fullest, emptiest, fifth_of(fullest - emptiest, false));
}

}  // namespace

Scene draw(const Snapshot& snapshot) {
  const Arrangement& bowls = snapshot.after;
  Scene scene;
  scene.board = {Board::Kind::stacks, std::max(bowls.height, 1), bowls.width + tail_of(bowls),
                 {"level y", "층 y"}, {"column x", "열 x"},      0};
  scene.values = {bowls.counts};
  for (std::size_t at = 0; at < scene.size(); ++at) scene.spots.push_back(place_of(bowls, at));
  const auto ends = std::minmax_element(bowls.counts.begin(), bowls.counts.end());
  const std::int64_t gap = *ends.second - *ends.first;
  scene.facts = {{{"max − min", "최대 − 최소"}, std::to_string(gap)},
                 {{"K", "K"}, std::to_string(snapshot.tolerance)}};

  if (snapshot.step == "top-up") {
    draw_top_up(snapshot, scene);
  } else if (snapshot.step == "stack") {
    draw_move(snapshot, scene, 1, 0);
    scene.caption = {"The first bowl goes on top of the second.",
                     "맨 왼쪽 어항을 바로 오른쪽 어항 위에 올립니다."};
    scene.caption += roll_outlook(bowls);
  } else if (snapshot.step == "roll") {
    draw_roll(snapshot, scene);
  } else if (snapshot.step == "fold") {
    draw_fold(snapshot, scene);
  } else if (snapshot.step == "exchange") {
    draw_exchange(snapshot, scene);
  } else if (snapshot.step == "flatten") {
    draw_flatten(snapshot, scene);
  } else {
    scene.caption = say({"{} bowls in a row.", "어항 {}개가 일렬로 놓여 있습니다."}, scene.size());
  }
  if (snapshot.round == 0 || snapshot.ends_round) {
    scene.caption +=
        say(gap <= snapshot.tolerance ? Text{" Check: {} − {} ≤ K, so the rules stop here.",
                                             " 검사: {} − {} ≤ K이므로 여기서 끝납니다."}
                                      : Text{" Check: {} − {} > K, so a round follows.",
                                             " 검사: {} − {} > K이므로 한 라운드 더 진행합니다."},
            *ends.second, *ends.first);
  }
  return scene;
}

}  // namespace bokgi::fishbowls
