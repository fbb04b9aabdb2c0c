// Runs held in memory, for the views that cannot stream: a page, and two runs side by side.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "core/alignment.hpp"
#include "core/scene.hpp"
#include "render/trace.hpp"

namespace bokgi::render {

inline constexpr std::size_t kMostFrames = 20'000;      ///< In one run.
inline constexpr std::size_t kMostNumbers = 2'000'000;  ///< In all the frames of one run.

/// The refusal of a run past those limits.
class TooLong : public Failure {
 public:
  TooLong(Message message, std::int64_t last_round)
      : Failure(std::move(message)), last_round_that_fits(last_round) {}
  std::int64_t last_round_that_fits;
};

struct Frame {
  std::int64_t round = 0;
  std::string_view step;
  Scene scene;
};

struct Reel {
  std::vector<Frame> frames;
  Outcome outcome;
};

struct Footage {
  Reel right;
  std::optional<Reel> wrong;
  std::vector<Beat> beats;
  std::optional<Divergence> divergence;
  std::optional<std::size_t> divergent_beat;  ///< Empty also when the selection leaves it out.
  std::set<std::size_t> unseen_beats;         ///< At which nothing is known of the wrong run.
  bool cut_short = false;                     ///< The wrong run goes on after the last beat.
};

/// Throws a Failure that names the limit and the option that narrows the trace.
Footage film(const Trace& trace);

/// Mistaken rules have no fast way to the end, so where that is far past `last_round` their outcome is
/// unknown.
Outcome replay_up_to(const Case& input, MistakeSet mistakes, std::int64_t last_round,
                     const Observer& observer);

/// The last round to show of a wrong run, which may go on for ever, when the right one ends at `right_end`.
std::int64_t last_wrong_round(const Selection& selection, std::int64_t right_end);

}  // namespace bokgi::render
