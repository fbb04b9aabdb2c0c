// The rules as a problem's document gives them. Limits, pictures and the worked example come from the problem
// itself.
#pragma once

#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace bokgi {

struct StepRule {
  std::string_view step;
  Text rule;
  int pictured = 1;  ///< Which of the example's frames of this step is drawn, from 1; 0 for none.
  std::string_view example = {};  ///< An input to draw it from, when the page's own does not show it well.
};

struct PartNote {
  std::string_view part;  ///< A StatePart's name.
  Text numbers;
};

struct RulePage {
  Text setting;  ///< The board and its pieces.
  Text input;
  Text output;
  std::vector<StepRule> steps;  ///< One for each of ProblemInfo::steps.
  Text round;                   ///< The order of the steps in one round.
  std::vector<Text> pitfalls;
  Text state;  ///< The order of the state numbers.
  std::vector<PartNote> parts;
  std::string_view example;  ///< A legal input, short enough to show every step of.
};

}  // namespace bokgi
