// Uses nothing but the public API: solves, observes the steps, and handles a bad input.
#include <bokgi/bokgi.hpp>

#include <cstdio>
#include <string>

namespace {

bool expect(const std::string& actual, const std::string& expected) {
  std::printf("%s\n", actual.c_str());
  if (actual != expected) std::fprintf(stderr, "expected: %s\n", expected.c_str());
  return actual == expected;
}

}  // namespace

int main() try {
  // Nothing matches after the turn, so the values move towards their mean of 5.
  bokgi::discs::Input input{.discs = 2,
                            .slots = 2,
                            .values = {1, 2, 3, 14},
                            .commands = {{.multiple = 2, .direction = 0, .distance = 1}}};
  std::string steps;
  const auto answer = bokgi::discs::solve(input, [&](const bokgi::Step& step) {
    steps += std::to_string(step.round) + " " + std::string(step.name);
    for (std::size_t at = 0; at < step.state.size(); ++at) steps += " " + step.state.text(at);
    steps += "; ";
  });
  if (!expect(std::to_string(answer.value()), "22")) return 1;
  if (!expect(steps, "0 start 1 2 3 14; 1 turn 1 2 14 3; 1 nudge 2 3 13 4; ")) return 1;

  input.commands[0].direction = 7;
  const auto refused = bokgi::discs::solve(input);
  if (refused || !expect(refused.error().field, "d")) return 1;
  std::printf("%s\n", refused.error().message.in(bokgi::Language::korean).c_str());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
