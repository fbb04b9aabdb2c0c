#pragma once

#include <vector>

#include "core/divergence.hpp"

namespace bokgi::judge {

/// A place in the right run where a probe may stand. A skipped step stands on the frame before it.
struct Point {
  std::int64_t round = 0;
  std::string_view step;
  std::size_t frame = 0;
  bool skipped = false;
};

/// Every frame, and every step that a round skipped, in order.
std::vector<Point> timeline(const ProblemInfo& info, const std::vector<RecordedFrame>& frames);

}  // namespace bokgi::judge
