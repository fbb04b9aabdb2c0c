// One step of a run, as plain data for comparing and drawing.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/recorder.hpp"
#include "problems/dust/wind.hpp"

namespace bokgi::dust {

struct Snapshot {
  std::int64_t round = 0;
  std::string_view step;
  Layout layout;
  std::vector<Circuit> circuits;  ///< The upper one first.
  // Row by row, with kPurifier. `before` is empty at "start".
  std::vector<std::int64_t> before;
  std::vector<std::int64_t> after;
};

inline State state_of(const Snapshot& snapshot) {
  return {{snapshot.after}, {}};
}

Scene draw(const Snapshot& snapshot);

template <class Value>
void show(Recorder<Snapshot>& recorder, std::int64_t round, std::string_view step, const Room<Value>& room) {
  if (!recorder) return;
  recorder.snapshot.before = std::exchange(recorder.snapshot.after, room.row_by_row());
  recorder.show(round, step);
}

}  // namespace bokgi::dust
