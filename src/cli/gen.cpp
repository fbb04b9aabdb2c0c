#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "core/batch.hpp"
#include "core/random.hpp"
#include "process/terminal.hpp"
#include "render/table.hpp"

namespace bokgi::cli {
namespace {

std::string shape_list(const Problem& problem, Language language) {
  render::Table rows;
  for (const Shape& shape : problem.shapes())
    rows.push_back({std::string(shape.name), std::string(shape.about.in(language))});
  return render::aligned(rows, process::columns(process::Stream::output));
}

int run(const Invocation& invocation) {
  const Problem& problem = invocation.problem();
  if (invocation.has("--shapes")) {
    print(shape_list(problem, invocation.language()));
    return kSuccess;
  }
  Random random(invocation.seed());
  const auto generate = [&] {
    const std::size_t shape =
        invocation.has("--shape") ? *invocation.shape(problem) : random.bits() % problem.shapes().size();
    return problem.generate(shape, random)->text();
  };
  if (!invocation.has("--multi") && !invocation.has("--cases")) {
    print(generate());
    return kSuccess;
  }
  constexpr std::int64_t kUsualCases = 5;
  require_batches(problem);
  const std::int64_t cases = invocation.number("--cases", kCaseCounts).value_or(kUsualCases);
  print(formatted("{}\n{}", cases, generate()));
  for (std::int64_t made = 1; made < cases; ++made) print(generate());
  return kSuccess;
}

constexpr Operand kOperands[] = {kProblemOperand};
constexpr Option kOptions[] = {
    {"--seed", "N", {"The seed; 1 by default", "난수 시드. 기본값은 1"}},
    {"--shape",
     "NAME",
     {"The kind of input, such as tiny or max; by default the seed picks one",
      "입력 종류(tiny, max 등). 생략하면 시드에 따라 고름"},
     Completes::shape},
    kMultiOption,
    {"--cases",
     "N",
     {"The exam format with N cases; --multi alone makes 5", "케이스가 N개인 시험 형식. --multi만 쓰면 5개"}},
    {"--shapes", "", {"List the kinds of input", "입력 종류 목록 보기"}},
};
constexpr std::string_view kExamples[] = {"bokgi gen discs --shape tiny --seed 7"};

}  // namespace

extern constexpr Command kGen{
    "gen",
    {"Print a random input within the contest limits", "대회 제한을 지키는 무작위 입력을 만듭니다"},
    {"The same seed and shape give the same bytes on every platform.",
     "시드와 종류가 같으면 어느 플랫폼에서나 같은 입력이 나옵니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
