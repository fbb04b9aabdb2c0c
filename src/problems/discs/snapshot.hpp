// One step of a run, as plain data for comparing and drawing.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/recorder.hpp"
#include "problems/discs/board.hpp"

namespace bokgi::discs {

struct Snapshot {
  std::int64_t round = 0;
  std::string_view step;
  std::int32_t discs = 0;
  std::int32_t slots = 0;
  // Disc by disc, with 0 for a blank. `before` is empty at "start".
  std::vector<std::int64_t> before;
  std::vector<std::int64_t> after;
  // This round's command, and what the rules made of it.
  Command command;
  Turn turn;
  bool clockwise = true;
  // At "nudge": the mean is sum / divisor, and values below or above these moved. A divisor of 0 is a crash.
  std::int64_t sum = 0;
  std::int64_t divisor = 0;
  std::int64_t gain_below = 0;
  std::int64_t lose_above = 0;
};

inline State state_of(const Snapshot& snapshot) {
  return {{snapshot.after}, {}};
}

Scene draw(const Snapshot& snapshot);

template <class Value>
void show(Recorder<Snapshot>& recorder, std::int64_t round, std::string_view step,
          const Board<Value>& board) {
  recorder.snapshot.before = std::exchange(recorder.snapshot.after, board.in_slot_order());
  recorder.show(round, step);
}

}  // namespace bokgi::discs
