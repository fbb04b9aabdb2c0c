#include "judge/search/sequences.hpp"

#include <algorithm>
#include <map>

#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

// Nominal seconds.
constexpr double kPairSeconds = 0.05;
constexpr double kLongSequenceSeconds = 0.2;

}  // namespace

std::vector<Test> short_sequences(const Problem& problem, std::uint64_t seed) {
  constexpr std::uint64_t kSequences = 200;
  constexpr std::uint64_t kPairsFirst = 60;
  constexpr std::uint64_t kLongest = 10;
  const RandomInputs inputs(problem, seed, RandomInputs::Purpose::sequences);
  std::vector<Test> sequences(kSequences);
  for (std::uint64_t index = 0; index < kSequences; ++index) {
    const std::uint64_t length = index < kPairsFirst ? 2 : 2 + index % (kLongest - 1);
    for (std::uint64_t at = 0; at < length; ++at)
      sequences[index].cases.push_back(inputs.mostly_tiny(index * (kLongest + 1) + at, 3).cases.front());
  }
  return sequences;
}

std::vector<Test> large_pairs(const Problem& problem, const std::vector<Test>& suite, std::uint64_t seed,
                              const Pace& pace) {
  const RandomInputs inputs(problem, seed, RandomInputs::Purpose::large_pairs);
  std::uint64_t drawn = 0;
  const auto draw = [&](Shape::Size size) {
    return affordable(inputs.of_size(size, drawn++).cases.front(), kPairSeconds / 2, pace);
  };
  // Large enough to reach what a partial reset leaves, and small enough not to overwrite all of it.
  const auto draw_smaller = [&](std::size_t numbers) {
    constexpr int kMostTries = 12;
    CasePtr input = draw(Shape::Size::large);
    for (int tries = 1; tries < kMostTries; ++tries, input = draw(Shape::Size::large)) {
      if (const std::size_t size = count_numbers(*input); size < numbers && 8 * size > numbers) break;
    }
    return input;
  };
  std::vector<Test> pairs;
  for (const Test& test : suite) {
    if (!test.large) continue;
    const CasePtr first = affordable(test.cases.front(), kPairSeconds / 2, pace);
    const std::size_t numbers = count_numbers(*first);
    for (const CasePtr& second :
         {draw(Shape::Size::small), draw_smaller(numbers), draw_smaller(numbers), first})
      pairs.push_back({{first, second}, true});
  }
  return pairs;
}

std::vector<Test> long_sequences(const std::vector<Test>& suite, const Pace& pace) {
  constexpr double kLongest = 50;
  std::vector<Test> sequences;
  for (const Test& test : suite) {
    if (!test.large) continue;
    const CasePtr input = affordable(test.cases.front(), kLongSequenceSeconds / 10, pace);
    const double length = kLongSequenceSeconds / (pace.step * static_cast<double>(input->work()));
    sequences.push_back(
        {std::vector(static_cast<std::size_t>(std::clamp(length, 3.0, kLongest)), input), true});
  }
  return sequences;
}

CasesAlone run_cases_alone(Examiner& examiner, const Test& sequence) {
  CasesAlone alone;
  std::map<CasePtr, double> seconds;
  for (const CasePtr& input : sequence.cases) {
    if (!seconds.contains(input)) {
      Trial trial = examiner.judge({{input}, sequence.large});
      if (examiner.fails(trial)) return {std::move(trial)};
      seconds[input] = trial.run.cpu_seconds;
    }
    alone.cpu_seconds += seconds[input];
  }
  return alone;
}

}  // namespace bokgi::judge
