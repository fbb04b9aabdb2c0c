// How the frames of two runs line up, and where they first differ. Traces, reports and probes all go by this.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi {

struct FrameLabel {
  std::int64_t round = 0;
  std::string_view step;
};

template <class Frame>
std::vector<FrameLabel> labels_of(const std::vector<Frame>& frames) {
  std::vector<FrameLabel> labels;
  labels.reserve(frames.size());
  for (const Frame& frame : frames) labels.push_back({frame.round, frame.step});
  return labels;
}

/// One run's part in a beat. A run that has no such step rests on its latest frame.
struct Take {
  std::size_t frame = 0;
  bool rests = false;
};

/// One stop on the timeline that two runs share.
struct Beat {
  std::int64_t round = 0;
  Take right;
  Take wrong;
};

/// Equal steps share a beat, and so do two steps that stand in for each other.
std::vector<Beat> align(std::span<const FrameLabel> right, std::span<const FrameLabel> wrong);

/// A place in a run where a probe may stand. A skipped step stands on the frame before it.
struct Point {
  std::int64_t round = 0;
  std::string_view step;
  std::size_t frame = 0;
  bool skipped = false;
};

/// The run lined up with one that skips no step.
std::vector<Point> timeline(const ProblemInfo& info, std::span<const FrameLabel> frames);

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

/// The first beat at which two runs differ.
struct Divergence {
  std::int64_t round = 0;
  std::string_view step;
  std::size_t right_frame = 0;
  std::size_t wrong_frame = 0;
};

/// Empty when the mistakes change nothing on this input. In a search, the frames are those of its contested
/// choice.
std::optional<Divergence> first_difference(const Problem& problem, const Case& input, MistakeSet mistakes);

}  // namespace bokgi
