// Which sets of mistakes reproduce what a program did. Nothing here runs the program.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/problem.hpp"

namespace bokgi::judge {

struct Observation {
  CasePtr input;
  Outcome seen;
  bool wrong = false;  ///< `seen` is not the right answer.
};

/// Over the observations that the mistakes predict anything about.
struct Fit {
  MistakeSet mistakes = 0;
  int agrees = 0;
  int of = 0;
  int explained = 0;  ///< Wrong outcomes among `agrees`.

  bool exact() const { return agrees == of; }
};

Fit fit_of(MistakeSet mistakes, std::span<const Observation> observations);

/// Whether both outcomes are predictions, and different ones.
bool tells_apart(const Outcome& a, const Outcome& b);

/// All the smallest sets, of up to four, that reproduce every outcome they predict, and that predict at
/// least half of the wrong ones.
std::vector<MistakeSet> smallest_exact_sets(const Problem& problem, std::span<const Observation> observations,
                                            std::size_t workers);

/// Adds the most helpful mistake while one helps. Empty unless that explains a fair share of the wrong
/// outcomes.
std::optional<Fit> greedy_fit(const Problem& problem, std::span<const Observation> observations,
                              std::size_t workers);

}  // namespace bokgi::judge
