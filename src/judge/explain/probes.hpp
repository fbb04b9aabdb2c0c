// Compares the states that a program printed with the right run's frames.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi::judge {

struct ProbeDifference {
  std::int64_t round = 0;
  std::string_view step;
  std::string part;       ///< Empty for the state numbers.
  std::size_t frame = 0;  ///< The right run's frame that holds the state at that point.
  Numbers expected;
  Numbers printed;     ///< Empty when the program skipped the step.
  bool exact = false;  ///< The whole state just before was probed and right; else it is "at or before".
};

/// Probes that never have as many numbers as the state: they show something else, and prove nothing.
struct MisshapenProbe {
  std::string name;
  std::size_t printed = 0;
  std::size_t expected = 0;
};

struct ProbeReport {
  std::size_t compared = 0;
  std::optional<ProbeDifference> difference;
  std::vector<std::string> unknown_names;
  std::optional<MisshapenProbe> misshapen;
};

/// `lines` are the program's probe lines.
ProbeReport compare_probes(const Problem& problem, const Case& input, std::string_view lines);

}  // namespace bokgi::judge
