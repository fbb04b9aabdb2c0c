#include "core/batch.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/registry.hpp"

namespace bokgi {
namespace {

std::string solve_all(const Problem& problem, const std::string& text) {
  NumberReader reader(text);
  try {
    return solve_batch(problem, reader, {});
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Batch, AnswersInOrderOnEveryCoreAndNamesABadCase) {
  for (const char* slug : {"fishbowls", "shark-copy", "discs", "dust", "dice", "snake", "marbles"}) {
    const Problem* const problem = &find_problem(slug);
    Random random(1);
    std::vector<CasePtr> cases;
    std::string answers;
    for (int number = 1; number <= 8'000; ++number) {
      cases.push_back(problem->generate(0, random));
      answers += formatted("#{} {}\n", number, cases.back()->solve());
    }
    const std::string text = batch_text(cases);
    EXPECT_EQ(solve_all(*problem, text), answers);
    EXPECT_THAT(solve_all(*problem, text + "1"), testing::HasSubstr("end of the input"));
    EXPECT_THAT(solve_all(*problem, "8001" + text.substr(4)), testing::StartsWith("case 8001 of 8001"));
  }
}

}  // namespace
}  // namespace bokgi
