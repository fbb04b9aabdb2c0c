#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/registry.hpp"
#include "core/rule_page.hpp"
#include "render/trace.hpp"

namespace bokgi::render {

/// A suite that runs once for every registered problem.
class EveryProblem : public ::testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem() const { return *GetParam(); }
  CasePtr example() const { return parse(problem(), problem().rule_page().example); }

  /// Seeded inputs of every shape that is quick to run.
  std::vector<CasePtr> random_inputs(int per_shape) const {
    Random random(3);
    std::vector<CasePtr> inputs;
    for (std::size_t shape = 0; shape < problem().shapes().size(); ++shape) {
      if (problem().shapes()[shape].size == Shape::Size::large) continue;
      for (int made = 0; made < per_shape; ++made) inputs.push_back(problem().generate(shape, random));
    }
    return inputs;
  }
};

#define BOKGI_FOR_EVERY_PROBLEM(Suite)                                      \
  INSTANTIATE_TEST_SUITE_P(All, Suite, ::testing::ValuesIn(all_problems()), \
                           [](auto test) { return std::to_string(test.param->info().number); })

inline std::string text_of(const Trace& trace, const Screen& screen = {}) {
  std::string text;
  write_text(trace, screen, [&](std::string_view piece) { text += piece; });
  return text;
}

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// Counted without the product's help: Hangul syllables are the only wide characters that we write.
inline std::size_t columns_of(std::string_view line) {
  std::size_t columns = 0;
  for (const unsigned char byte : line) {
    if ((byte & 0xC0) != 0x80) columns += byte >= 0xEA && byte <= 0xED ? 2 : 1;
  }
  return columns;
}

}  // namespace bokgi::render
