// How a mistake is set out, in a report and in the catalogue alike.
#pragma once

#include <string>
#include <string_view>

#include "render/wording.hpp"

namespace bokgi::report {

inline constexpr Text kDoesLabel{"Mistake", "실수"};
inline constexpr Text kRuleLabel{"Rule", "규칙"};
inline constexpr Text kInCodeLabel{"Look for", "흔한 원인"};
inline constexpr Text kExampleLabel{"Input", "입력"};

/// The input on one line, with " / " for its line breaks, and the two outcomes.
inline Message example_words(std::string_view input, std::string_view right, const Message& wrong) {
  std::string line;
  for (const char byte : input.substr(0, input.size() - 1))
    line += byte == '\n' ? std::string(" / ") : std::string(1, byte);
  return say({"{} (right: {}; wrong: {})", "{} (정답: {}, 오답: {})"}, line, render::brief_answer(right),
             wrong);
}

}  // namespace bokgi::report
