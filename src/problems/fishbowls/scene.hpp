// The picture of each step.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "problems/fishbowls/rules.hpp"

namespace bokgi::fishbowls {

inline bokgi::Spot place_of(const Snapshot& bowls, std::size_t index) {
  const Spot spot = bowls.spot(static_cast<std::int32_t>(index));
  return {spot.level, spot.column};
}

inline std::int32_t tail_of(const Snapshot& bowls) {
  return static_cast<std::int32_t>(bowls.counts.size()) - bowls.width * bowls.height;
}

/// Lights the bowls that came from the first `lifted_columns`.
inline void draw_move(const Shot<Snapshot>& shot, Scene& scene, std::int32_t lifted_columns,
                      int quarter_turns) {
  std::vector<bokgi::Spot> stood(scene.size());
  for (std::size_t at = 0; at < scene.size(); ++at) stood[shot.before.bowls[at]] = place_of(shot.before, at);
  for (std::size_t at = 0; at < scene.size(); ++at) {
    scene.origins.push_back(stood[shot.now.bowls[at]]);
    if (scene.origins.back().column < lifted_columns) scene.lit.push_back(at);
  }
  scene.lit_meaning = shot.words.text("lifted");
  scene.quarter_turns = quarter_turns;
}

inline Message roll_outlook(const Shot<Snapshot>& shot) {
  const Snapshot& bowls = shot.now;
  return say(bowls.height <= tail_of(bowls) ? shot.words.text("can-roll") : shot.words.text("cannot-roll"),
             bowls.height, tail_of(bowls));
}

inline void draw_roll(const Shot<Snapshot>& shot, Scene& scene) {
  const Snapshot& before = shot.before;
  draw_move(shot, scene, before.width, 1);
  scene.caption = shot.words("roll", before.width, before.height);
  scene.tell(roll_outlook(shot));
  scene.mapping = shot.words("roll-mapping", before.width);
}

inline void draw_fold(const Shot<Snapshot>& shot, Scene& scene) {
  const Snapshot& after = shot.now;
  draw_move(shot, scene, after.width, 2);
  scene.caption = shot.words("fold", after.width, after.height / 2);
  scene.mapping = shot.words("fold-mapping", after.width - 1, after.height - 1, after.width);
}

inline void draw_flatten(const Shot<Snapshot>& shot, Scene& scene) {
  draw_move(shot, scene, 0, 0);
  scene.caption = shot.words.text("flatten");
  scene.mapping = shot.words("flatten-mapping", shot.before.height);
}

inline void draw_top_up(const Shot<Snapshot>& shot, Scene& scene) {
  const std::vector<std::int64_t>& before = shot.before.counts;
  const std::int64_t least = *std::min_element(before.begin(), before.end());
  const auto bowls = std::count(before.begin(), before.end(), least);
  scene.caption = say(bowls == 1 ? shot.words.text("top-up-one") : shot.words.text("top-up"), least, bowls);
}

inline void draw_exchange(const Shot<Snapshot>& shot, Scene& scene) {
  const Snapshot& pile = shot.before;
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
  if (result != shot.now.counts) scene.flows.clear();
  scene.caption = pairs == 0 ? shot.words.text("no-exchange")
                             : say(pairs == 1 ? shot.words.text("exchange-one") : shot.words.text("exchange"),
                                   pairs, fullest, emptiest, fifth_of(fullest - emptiest, false));
}

inline void draw(const Shot<Snapshot>& shot, Scene& scene) {
  const Snapshot& bowls = shot.now;
  scene.board = {Board::Kind::stacks,      std::max(bowls.height, 1), bowls.width + tail_of(bowls),
                 shot.words.text("level"), shot.words.text("column"), 0};
  for (std::size_t at = 0; at < scene.size(); ++at) scene.spots.push_back(place_of(bowls, at));
  const auto ends = std::minmax_element(bowls.counts.begin(), bowls.counts.end());
  const std::int64_t gap = *ends.second - *ends.first;
  scene.facts = {{shot.words.text("gap"), std::to_string(gap)},
                 {shot.words.text("tolerance"), std::to_string(shot.now.tolerance)}};

  if (shot.step == "top-up") {
    draw_top_up(shot, scene);
  } else if (shot.step == "stack") {
    draw_move(shot, scene, 1, 0);
    scene.caption = shot.words.text("stack");
    scene.tell(roll_outlook(shot));
  } else if (shot.step == "roll") {
    draw_roll(shot, scene);
  } else if (shot.step == "fold") {
    draw_fold(shot, scene);
  } else if (shot.step == "exchange") {
    draw_exchange(shot, scene);
  } else if (shot.step == "flatten") {
    draw_flatten(shot, scene);
  } else {
    scene.caption = shot.words("start", scene.size());
  }
  if (shot.round == 0 || shot.now.ends_round) {
    scene.tell(say(gap <= shot.now.tolerance ? shot.words.text("stops") : shot.words.text("goes-on"),
                   *ends.second, *ends.first));
  }
}

}  // namespace bokgi::fishbowls
