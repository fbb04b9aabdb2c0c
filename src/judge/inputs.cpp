#include "judge/inputs.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/random.hpp"

namespace bokgi::judge {
namespace {

constexpr int kSuiteInputsPerQuickShape = 4;
constexpr std::size_t kMostNumbersOfQuickInput = 400;
constexpr std::int64_t kMostWorkOfQuickInput = 50'000;

}  // namespace

std::size_t count_numbers(const Case& input) {
  return words_in(input.text()).size();
}

bool may_be_slow(const Case& input) {
  return count_numbers(input) > kMostNumbersOfQuickInput || input.own_work() > kMostWorkOfQuickInput;
}

std::int64_t statements_for(const Test& test) {
  return 150'000 + 200 * test.work();
}

CasePtr affordable(CasePtr input, double seconds, const Pace& pace) {
  while (input->stated_rounds() > 1 && pace.step * static_cast<double>(input->work()) > seconds)
    input = input->first_rounds(input->stated_rounds() / 2);
  return input;
}

std::size_t paper_numbers(const Problem& problem) {
  constexpr std::size_t kUsual = 20;
  constexpr int kSamples = 16;
  std::size_t most = kUsual;
  Random random(0);
  for (int made = 0; made < kSamples; ++made)
    most = std::max(most, count_numbers(*problem.generate(0, random)));
  return most;
}

std::vector<Test> fixed_suite(const Problem& problem) {
  std::vector<std::tuple<bool, std::int64_t, std::size_t>> order;
  std::vector<Test> tests;
  std::set<std::string> seen;
  const auto add = [&](const CasePtr& input, bool large) {
    if (!seen.insert(input->text()).second) return;
    const Test& test = tests.emplace_back(Test{{input}, large || may_be_slow(*input)});
    order.emplace_back(test.large,
                       test.large ? test.work() : static_cast<std::int64_t>(count_numbers(*input)),
                       order.size());
  };
  for (const CasePtr& example : problem.mistake_examples()) add(example, false);
  for (const CasePtr& corner : problem.corners()) add(corner, false);
  for (std::size_t shape = 0; shape < problem.shapes().size(); ++shape) {
    const bool large = problem.shapes()[shape].size == Shape::Size::large;
    Random random(shape);
    for (int made = 0; made < (large ? 1 : kSuiteInputsPerQuickShape); ++made)
      add(problem.generate(shape, random), large);
  }

  std::sort(order.begin(), order.end());
  std::vector<Test> sorted;
  sorted.reserve(order.size());
  for (const auto& place : order) sorted.push_back(std::move(tests[std::get<2>(place)]));
  return sorted;
}

RandomInputs::RandomInputs(const Problem& problem, std::uint64_t seed, Purpose purpose)
    : problem_(problem), stream_(Random(Random(seed).bits() + static_cast<std::uint64_t>(purpose)).bits()) {}

Random RandomInputs::random_for(std::uint64_t index) const {
  return Random(Random(stream_ + index).bits());
}

Test RandomInputs::of_shape(std::size_t shape, std::uint64_t index) const {
  Random random = random_for(index);
  return {{problem_.generate(shape, random)}, problem_.shapes()[shape].size == Shape::Size::large};
}

Test RandomInputs::of_size(Shape::Size size, std::uint64_t index) const {
  std::vector<std::size_t> shapes;
  for (std::size_t shape = 0; shape < problem_.shapes().size(); ++shape) {
    if (problem_.shapes()[shape].size == size) shapes.push_back(shape);
  }
  if (shapes.empty()) return of_size(Shape::Size::tiny, index);
  // Hashed, or a period could keep meeting the same shape.
  return of_shape(shapes[Random(index).bits() % shapes.size()], index);
}

Test RandomInputs::mostly_tiny(std::uint64_t index, std::uint64_t period) const {
  return of_size(index % period == period - 1 ? Shape::Size::small : Shape::Size::tiny, index);
}

}  // namespace bokgi::judge
