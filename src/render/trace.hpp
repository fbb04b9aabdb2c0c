// Every step of a run, as text, JSON or a page.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"
#include "render/style.hpp"

namespace bokgi::render {

/// Which frames to show. The start is round 0.
struct Selection {
  static constexpr std::int64_t kToTheEnd = INT64_MAX;

  std::int64_t first_round = 0;
  std::int64_t last_round = kToTheEnd;
  std::vector<std::string_view> steps;  ///< Empty for all.

  bool takes(std::int64_t round, std::string_view step) const;
};

/// `rounds` is like "3", "2-5", "4-" or "" for all. Throws Failure for that or for an unknown step.
Selection select_frames(const Problem& problem, std::string_view rounds,
                        const std::vector<std::string>& steps);

/// The boards that a user's program was seen to hold.
struct SeenRun {
  struct Board {
    std::size_t frame = 0;  ///< Of the right run, counted from 0.
    Numbers numbers;
  };
  Message title;
  Message outcome;
  std::vector<Board> boards;
};

struct Trace {
  const Problem& problem;
  const Case& input;
  Language language = Language::english;
  MistakeSet mistakes = 0;  ///< When not 0, a run that makes them is shown beside the right one.
  Selection selection = {};
  const SeenRun* seen = nullptr;  ///< On a page with no mistakes, shown beside the right run.
};

/// Takes the output piece by piece.
using Sink = std::function<void(std::string_view)>;

/// Without mistakes, these two hold one frame at a time.
void write_text(const Trace& trace, const Screen& screen, const Sink& sink);
void write_json(const Trace& trace, const Sink& sink);

}  // namespace bokgi::render
