// One step of a run, as plain data for comparing and drawing.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/recorder.hpp"
#include "problems/fishbowls/exchange.hpp"

namespace bokgi::fishbowls {

/// The bowls at one moment. The lists are in state order: columns left to right, each from the floor up.
struct Arrangement {
  // A block of width × height, then a tail of single bowls. A plain row has no block.
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::int64_t> counts;
  std::vector<std::int32_t> bowls;  ///< Which bowl stands here, by its place in the input from 0.

  Spot spot(std::int32_t index) const { return spot_of(index, width, height); }
};

struct Snapshot {
  std::int64_t round = 0;
  std::string_view step;
  std::int64_t tolerance = 0;
  bool ends_round = false;
  Arrangement before;  ///< Empty at "start".
  Arrangement after;
};

State state_of(const Snapshot& snapshot);
Scene draw(const Snapshot& snapshot);

/// Follows the loop and keeps the snapshot. Every call needs `*this` to be true.
class Witness {
 public:
  Witness(const Observer& observer, std::int64_t tolerance) : recorder_(observer) {
    recorder_.snapshot.tolerance = tolerance;
  }
  explicit operator bool() const { return static_cast<bool>(recorder_); }

  /// Counts changed, and no bowl moved.
  void counted(std::int64_t round, std::string_view step, std::vector<std::int64_t> counts);
  /// The row of the latest "top-up" or "flatten" now stands as `pile`.
  void piled(std::int64_t round, std::string_view step, const Pile& pile);
  void flattened(std::int64_t round, const Layout& layout);

 private:
  void show(std::int64_t round, std::string_view step, Arrangement next);

  Recorder<Snapshot> recorder_;
  Arrangement row_;
  std::int64_t flattenings_ = 0;
};

}  // namespace bokgi::fishbowls
