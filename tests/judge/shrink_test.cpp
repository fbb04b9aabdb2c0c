#include "judge/shrink/input.hpp"

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "core/registry.hpp"
#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

CasePtr large_input(const Problem& problem) {
  return RandomInputs(problem, 1, RandomInputs::Purpose::search)
      .of_shape(problem.shapes().size() - 1, 0)
      .cases.front();
}

TEST(Shrinking, GoesThroughLegalInputsUntilNothingHelps) {
  for (const Problem* problem : all_problems()) {
    const StillFails always = [&](const CasePtr& candidate) {
      EXPECT_NO_THROW(parse(*problem, candidate->text(), Limits::contest));
      return true;
    };
    const CasePtr small = shrink(large_input(*problem), always, Budget(1));
    const CasePtr again = shrink(small, always, Budget(1));
    EXPECT_LT(weight_of(small->numbers()), weight_of(large_input(*problem)->numbers()));
    EXPECT_EQ(again->text(), small->text());
  }
}

TEST(Shrinking, KeepsWhatMakesTheInputFail) {
  const Problem& discs = find_problem("discs");
  const CasePtr input = parse(discs, "3 3 2  5 6 7  8 777 9  4 3 2  2 0 1  3 1 2");
  const StillFails has_it = [](const CasePtr& candidate) {
    return candidate->text().find("777") != std::string::npos;
  };
  const std::string small = shrink(input, has_it, Budget(1))->text();
  EXPECT_THAT(words_in(small),
              ::testing::UnorderedElementsAre("2", "2", "1", "777", "1", "1", "1", "2", "0", "1"));
}

TEST(Shrinking, StopsWhenItsBudgetIsSpent) {
  const Problem& discs = find_problem("discs");
  const CasePtr input = large_input(discs);
  EXPECT_EQ(shrink(
                input, [](const CasePtr&) { return true; }, Budget(0)),
            input);
}

TEST(Shrinking, JumpsToLegalPaperSizedRelatives) {
  const Problem& fishbowls = find_problem("fishbowls");
  Random random(1);
  for (int jump = 0; jump < 20; ++jump) {
    const CasePtr relative = paper_sized_relative(large_input(fishbowls), paper_numbers(fishbowls), random);
    ASSERT_NE(relative, nullptr);
    EXPECT_LE(count_numbers(*parse(fishbowls, relative->text(), Limits::contest)), 20U);
  }
}

}  // namespace
}  // namespace bokgi::judge
