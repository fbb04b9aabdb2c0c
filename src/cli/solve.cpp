#include "cli/input.hpp"
#include "cli/invocation.hpp"
#include "core/batch.hpp"

namespace bokgi::cli {
namespace {

std::string solve_one(const Problem& problem, UserInput& file) {
  const CasePtr input = file.read(problem);
  return as_output(input->solve([&](std::int64_t round) {
    if (!file.progress().due()) return;
    const std::int64_t total = input->stated_rounds();
    file.progress().show(
        total == 0 ? say({"round {}", "{}라운드"}, round)
                   : say({"round {} of {}", "{} / {}라운드"}, with_commas(round), with_commas(total)));
  }));
}

std::string solve_many(const Problem& problem, UserInput& file) {
  return solve_batch(problem, file.reader(), [&](std::int64_t done, std::int64_t total) {
    if (!file.progress().due()) return;
    file.progress().show(say({"case {} of {}", "케이스 {} / {}"}, with_commas(done), with_commas(total)));
  });
}

int run(const Invocation& invocation) {
  const Problem& problem = invocation.problem();
  UserInput file(invocation.value(kInputOperand.name), invocation.language());
  const std::string answers =
      invocation.has("--multi") ? solve_many(problem, file) : solve_one(problem, file);
  file.progress().wipe();
  print(answers);
  return kSuccess;
}

constexpr Operand kOperands[] = {kProblemOperand, kInputOperand};
constexpr Option kOptions[] = {kMultiOption};
constexpr std::string_view kExamples[] = {"bokgi solve discs input.txt",
                                          "bokgi gen fishbowls | bokgi solve fishbowls"};

}  // namespace

extern constexpr Command kSolve{
    "solve",
    {"Print the exact answer to an input", "입력의 정확한 답을 출력합니다"},
    {"Some problems accept inputs far past the contest limits; `bokgi rules` then lists both.",
     "일부 문제는 대회 제한보다 훨씬 큰 입력도 받습니다. 두 제한은 `bokgi rules`에서 볼 수 있습니다."},
    kOperands,
    kOptions,
    kExamples,
    run};

}  // namespace bokgi::cli
