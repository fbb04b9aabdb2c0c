// Names a program's mistakes from its behaviour alone: survey it, fit the catalogue to what it did, then
// challenge the fit with fresh inputs, and fit again until one stands or none is left.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/examiner.hpp"
#include "judge/explain/answer_spot.hpp"
#include "judge/explain/fit.hpp"

namespace bokgi::judge {

struct Diagnosis {
  std::optional<Fit> named;        ///< Always an exact fit.
  std::vector<MistakeSet> rivals;  ///< Other sets of that size which no input told from it.
  std::optional<Fit> closest;      ///< Only when nothing is named; a guess.
  AnswerSpot spot;
  std::vector<Observation> observations;
};

/// `failures` are cold runs of one case each.
Diagnosis diagnose(Examiner& examiner, const std::vector<Trial>& failures, std::uint64_t seed);

/// Where nothing is named: the mistakes that the original judge may accept, if the program shows them on
/// every input that can, and is otherwise mostly right.
MistakeSet tolerated_beside(const Problem& problem, const Diagnosis& diagnosis);

/// What a finished or failed run shows, reading its answer at `spot`.
Outcome outcome_of(const Trial& trial, const AnswerSpot& spot);

}  // namespace bokgi::judge
