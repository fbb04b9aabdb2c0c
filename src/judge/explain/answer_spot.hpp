// Where a program's answer stands amid its debug output.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/trial.hpp"

namespace bokgi::judge {

struct AnswerSpot {
  enum class Kind {
    number,       ///< Counting every number in the output.
    lone_number,  ///< Counting the lines that are one number and nothing else.
    labelled,     ///< The last number that follows `label`.
    lines         ///< Those that suit `form`, for an answer that is not one number.
  };
  Kind kind = Kind::number;
  int position = -1;  ///< From 0, or from the end when negative.
  std::string label = {};
  AnswerForm form = {};

  /// Empty when the output has no such number.
  std::string in(std::string_view output) const;
};

/// The few spots that most often hold the right answer, best first; no two read the same everywhere.
std::vector<AnswerSpot> likely_spots(std::span<const Trial> trials);

}  // namespace bokgi::judge
