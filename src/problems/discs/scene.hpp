// The picture of each step.
#pragma once

#include <algorithm>
#include <numeric>

#include "problems/discs/rules.hpp"

namespace bokgi::discs {

inline std::string listed(const std::vector<std::int64_t>& numbers) {
  constexpr std::size_t kListed = 4;
  std::string text;
  for (std::size_t at = 0; at < std::min(numbers.size(), kListed); ++at) {
    text += formatted("{}{}", at == 0 ? "" : ", ", numbers[at]);
  }
  if (numbers.size() > kListed)
    text += formatted(", {}{}", numbers.size() > kListed + 1 ? "…, " : "", numbers.back());
  return text;
}

inline void draw_turn(const Shot<Snapshot>& shot, Scene& scene) {
  const Command& command = shot.now.command;
  const Turn& turn = shot.now.turn;
  const int slots = turn.clockwise || turn.shift == 0 ? turn.shift : shot.now.slots - turn.shift;
  std::vector<std::int64_t> turned;
  scene.shifts.resize(shot.now.discs);
  for (std::int64_t disc = turn.first; disc < turn.end; disc += turn.stride) {
    scene.shifts[disc] = turn.clockwise ? slots : -slots;
    turned.push_back(disc + 1);
  }
  scene.details = {{"command", {{command.multiple, command.direction, command.distance}}}};
  scene.caption = shot.words("command", command.multiple, command.direction, command.distance);
  if (turned.empty()) {
    scene.tell(shot.words.text("none-turns"));
    return;
  }
  scene.tell(say(turned.size() == 1 ? shot.words.text("one-turns") : shot.words.text("several-turn"),
                 listed(turned),
                 turn.clockwise ? shot.words.text("clockwise") : shot.words.text("counter-clockwise"),
                 command.distance));
  scene.mapping = shot.words("turn-mapping", turn.clockwise ? "+" : "−", slots,
                             turn.clockwise ? "" : formatted(" + {}", shot.now.slots), shot.now.slots);
}

inline void draw_erase(const Shot<Snapshot>& shot, Scene& scene) {
  for (std::size_t cell = 0; cell < scene.size(); ++cell) {
    if (shot.before.cells[cell] != shot.now.cells[cell]) scene.lit.push_back(cell);
  }
  scene.lit_meaning = shot.words.text("erased");
  scene.caption = shot.words("erase", scene.lit.size());
}

inline void draw_nudge(const Shot<Snapshot>& shot, Scene& scene) {
  scene.details = {{"mean", {{shot.now.mean.sum, shot.now.mean.count}}}};
  if (shot.now.mean.count == 0) {
    scene.caption = shot.words.text("no-mean");
    return;
  }
  const std::int64_t whole = shot.now.mean.sum / shot.now.mean.count;
  const std::int64_t hundredths = shot.now.mean.sum % shot.now.mean.count * 100 / shot.now.mean.count;
  const bool exact = shot.now.mean.sum % shot.now.mean.count * 100 % shot.now.mean.count == 0;
  const std::string mean = shot.now.mean.sum % shot.now.mean.count == 0
                               ? std::to_string(whole)
                               : formatted("{}.{:02}{}", whole, hundredths, exact ? "" : "…");
  scene.caption = shot.words("nudge", shot.now.mean.sum, shot.now.mean.count, mean,
                             shot.now.pivot.lose_above + 1, shot.now.pivot.gain_below - 1);
}

inline void draw(const Shot<Snapshot>& shot, Scene& scene) {
  const bool turns = shot.step == "turn";
  scene.board.kind = bokgi::Board::Kind::rings;
  scene.board.row_name = shot.words.text("disc");
  scene.board.column_name = shot.words.text("slot");
  scene.blank = 0;
  const std::int64_t left =
      std::ssize(shot.now.cells) - std::count(shot.now.cells.begin(), shot.now.cells.end(), 0);
  const std::int64_t sum = std::accumulate(shot.now.cells.begin(), shot.now.cells.end(), std::int64_t{0});
  scene.facts = {{shot.words.text("sum"), std::to_string(sum)},
                 {shot.words.text("left"), std::to_string(left)}};

  if (turns) {
    draw_turn(shot, scene);
    if (left == 0) scene.tell(shot.words.text("all-blank"));
  } else if (shot.step == "erase") {
    draw_erase(shot, scene);
  } else if (shot.step == "nudge") {
    draw_nudge(shot, scene);
  } else {
    scene.caption = shot.words("start", shot.now.discs, shot.now.slots);
  }
}

}  // namespace bokgi::discs
