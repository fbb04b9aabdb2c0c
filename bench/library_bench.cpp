// The library's calls and the judge's own computations, without any process start.
#include <benchmark/benchmark.h>

#include <cstring>
#include <vector>

#include "bokgi/bokgi.hpp"
#include "core/catalogue.hpp"
#include "core/random.hpp"
#include "core/registry.hpp"
#include "core/simd.hpp"
#include "judge/explain/fit.hpp"
#include "judge/inputs.hpp"
#include "judge/shrink/input.hpp"

namespace {

using namespace bokgi;

template <class Work>
void add(const std::string& name, Work work, std::int64_t bytes = 0) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(work());
    if (bytes > 0) state.SetBytesProcessed(state.iterations() * bytes);
  })->Unit(benchmark::kMicrosecond);
}

std::vector<std::int32_t> random_values(std::size_t count, std::int32_t most) {
  Random random(count);
  std::vector<std::int32_t> values(count);
  for (std::int32_t& value : values) value = random.between(1, most);
  return values;
}

// What the kernels' time per element is to be held against.
void add_memory_bandwidth() {
  for (const std::size_t megabytes : {2, 20, 200}) {
    const auto bytes = std::make_shared<std::vector<char>>(megabytes << 20, 1);
    add(
        formatted("memory/read/{} MB", megabytes),
        [=] { return std::memchr(bytes->data(), 0, bytes->size()); }, std::ssize(*bytes));
  }
}

void add_public_calls(InstructionSet set) {
  const std::string_view path = set == InstructionSet::baseline ? "baseline" : "avx2";
  const auto add_solve = [&](std::string_view name, auto input) {
    add(formatted("solve/{}/{}", name, path), [=] {
      use_instruction_set(set);
      return solve(input).value();
    });
  };
  for (const std::size_t bowls : {100, 200'000}) {
    add_solve(formatted("fishbowls {}", bowls), fishbowls::Input{0, random_values(bowls, 10'000)});
  }
  for (const std::int32_t side : {50, 1000}) {
    discs::Input input{side, side, random_values(static_cast<std::size_t>(side) * side, 1000)};
    for (const std::int32_t distance : random_values(side, side - 1))
      input.commands.push_back({2 + distance % 3, distance % 2, distance});
    add_solve(formatted("discs {}", side), input);
  }
  for (const std::int32_t rounds : {22, 10'000}) {
    add_solve(formatted("shark-copy {}", rounds),
              shark_copy::Input{{{{1, 1}, 1}, {{4, 4}, 5}, {{1, 4}, 3}, {{4, 1}, 7}}, rounds, {2, 3}});
  }
}

// The models stand in for a program here, so these are the judge's share of a check.
void add_judging(const Problem& problem) {
  const std::string_view slug = problem.info().slug;
  const judge::RandomInputs inputs(problem, 1, judge::RandomInputs::Purpose::survey);
  const CasePtr largest = inputs.of_shape(problem.shapes().size() - 1, 0).cases.front();
  const std::string text = largest->text();
  add(
      formatted("read/{}", slug), [&problem, text] { return parse(problem, text); }, std::ssize(text));
  add(formatted("fixed suite/{}", slug), [&problem] { return judge::fixed_suite(problem); });

  const std::size_t count = problem.mistakes().size();
  const MistakeSet triple = only(0) | only(count / 2) | only(count - 2);
  add(formatted("shrink/{}", slug), [largest, triple] {
    const auto fails = [&](const CasePtr& input) { return input->replay(triple) != input->replay(0); };
    return judge::shrink(largest, fails, judge::Budget(1));
  });

  std::vector<judge::Observation> observations;
  for (std::uint64_t at = 0; observations.size() < 300; ++at) {
    const CasePtr input = inputs.mostly_tiny(at, 4).cases.front();
    const Outcome seen = input->replay(triple);
    if (seen.kind != Outcome::Kind::unknown) observations.push_back({input, seen, seen != input->replay(0)});
  }
  add(formatted("fit three mistakes/{}", slug),
      [&problem, observations] { return judge::smallest_exact_sets(problem, observations, 1); });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  add_memory_bandwidth();
  for (const InstructionSet set : instruction_sets()) add_public_calls(set);
  for (const char* slug : {"fishbowls", "shark-copy", "discs", "dust"}) add_judging(find_problem(slug));
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
