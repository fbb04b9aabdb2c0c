#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi::judge {

/// One line such as "@3 hunt.shark 2 4".
struct Probe {
  std::int64_t round = -1;  // -1 when not known.
  std::string_view step;
  std::string_view part;
  std::string_view text;  // After the name.
  Numbers numbers;
  std::size_t bytes = 0;

  std::string name() const {
    return part.empty() ? std::string(step) : std::string(step).append(".").append(part);
  }
};

/// The names are views into `lines`. Brackets and commas are ignored, so a list printed as it is will do.
std::vector<Probe> parse_probes(std::string_view lines);

/// Whether a program can probe a step of this name.
bool can_be_probed(const ProblemInfo& info, std::string_view step);

/// The size of the lines that name such a step and show some state.
std::size_t probe_bytes(const ProblemInfo& info, std::string_view lines);

}  // namespace bokgi::judge
