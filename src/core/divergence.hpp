// Where a run with mistakes first leaves the right run.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi {

struct RecordedFrame {
  std::int64_t round = 0;
  std::string_view step;
  State state;
};

struct Recording {
  std::vector<RecordedFrame> frames;
  Outcome outcome;
};

Recording record(const Case& input, MistakeSet mistakes);

struct Divergence {
  std::int64_t round = 0;
  std::string_view step;
  // The frames to show, counted from 0. A run that has no frame for the step shows its frame before it.
  std::size_t right_frame = 0;
  std::size_t wrong_frame = 0;
};

/// Empty when the mistakes change nothing on this input.
std::optional<Divergence> first_difference(const Problem& problem, const Case& input, MistakeSet mistakes);

}  // namespace bokgi
