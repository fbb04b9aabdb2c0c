// The exam format: several cases in one input, to show what one of them leaves behind for the next.
#pragma once

#include <optional>
#include <vector>

#include "judge/examiner.hpp"

namespace bokgi::judge {

/// Two to ten small cases each, pairs first.
std::vector<Test> short_sequences(const Problem& problem, std::uint64_t seed);

/// Each large input of the suite before a small case, a somewhat smaller one and itself: a reset that covers
/// only part of an array shows there. Cases keep their size and lose rounds, as far as `pace` calls for.
std::vector<Test> large_pairs(const Problem& problem, const std::vector<Test>& suite, std::uint64_t seed,
                              const Pace& pace);

/// Each of those inputs up to 50 times over, for a counter or an index that is never reset.
std::vector<Test> long_sequences(const std::vector<Test>& suite, const Pace& pace);

struct CasesAlone {
  std::optional<Trial> failure;
  double cpu_seconds = 0;  ///< Of all the cases, when none fails.
};

CasesAlone run_cases_alone(Examiner& examiner, const Test& sequence);

}  // namespace bokgi::judge
