// The loop moves no bowl step by step, so this follows it and works out each frame.
#pragma once

#include <numeric>

#include "kit/run.hpp"
#include "problems/fishbowls/exchange.hpp"

namespace bokgi::fishbowls {

/// The lists are in state order: columns left to right, each from the floor up.
struct Snapshot {
  // A block of width × height, then a tail of single bowls. A plain row has no block.
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::int64_t> counts;
  std::vector<std::int32_t> bowls;  ///< Which bowl stands here, by its place in the input from 0.
  std::int64_t tolerance = 0;
  bool ends_round = false;

  Spot spot(std::int32_t index) const { return spot_of(index, width, height); }
};

inline State state_of(const Snapshot& bowls) {
  std::vector<std::int64_t> heights(bowls.width, bowls.height);
  heights.resize(bowls.width + bowls.counts.size() - static_cast<std::size_t>(bowls.width) * bowls.height, 1);
  return {{bowls.counts}, {{"layout", {std::move(heights)}}}};
}

/// Call it only while the run is observed.
class Witness {
 public:
  Witness(Run<Snapshot>& run, std::int64_t tolerance) : run_(run), now_{.tolerance = tolerance} {}

  /// Counts changed, and no bowl moved.
  void counted(std::string_view step, std::vector<std::int64_t> counts) {
    now_.counts = std::move(counts);
    if (now_.bowls.empty()) {
      now_.bowls.resize(now_.counts.size());
      std::iota(now_.bowls.begin(), now_.bowls.end(), 0);
    }
    show(step);
  }

  /// The row of the latest "top-up" or "flatten" now stands as `pile`.
  void piled(std::string_view step, const Pile& pile) {
    now_.width = pile.width;
    now_.height = pile.height;
    pile.lay(row_.counts.data(), now_.counts.data());
    pile.lay(row_.bowls.data(), now_.bowls.data());
    show(step);
  }

  void flattened(const Layout& layout, bool ends_round) {
    now_.width = now_.height = 0;
    now_.ends_round = ends_round;
    layout.flatten(now_.counts.data(), row_.counts.data());
    layout.flatten(now_.bowls.data(), row_.bowls.data());
    show("flatten");
    now_.ends_round = false;
  }

 private:
  void show(std::string_view step) {
    if (now_.width == 0) row_ = now_;
    run_.step(step, now_);
  }

  Run<Snapshot>& run_;
  Snapshot now_;
  Snapshot row_;
};

}  // namespace bokgi::fishbowls
