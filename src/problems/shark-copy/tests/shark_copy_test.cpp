#include "bokgi/shark_copy.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "problems/oracle.hpp"

namespace bokgi::shark_copy {
namespace {

std::string school(std::uint64_t seed, int fish, int rounds) {
  Random random(seed);
  std::string text = formatted("{} {}\n", fish, rounds);
  for (int at = 0; at <= fish; ++at) {
    const Fish one{{random.between(1, 4), random.between(1, 4)}, random.between(1, 8)};
    text += formatted(at < fish ? "{} {} {}\n" : "{} {}\n", one.cell.row, one.cell.column, one.heading);
  }
  return text;
}

TEST(SharkCopy, GoldenCases) {
  // The fish swims to (4, 3), five steps from the shark, and its copy appears.
  EXPECT_EQ(solved("shark-copy", "1 1\n4 4 1\n1 1"), "2");
  // The fish swims to (1, 3), is eaten, and only its copy is left.
  EXPECT_EQ(solved("shark-copy", "1 1\n1 4 1\n1 1"), "1");
}

TEST(SharkCopy, ManyFishAgreeWithTheModel) {
  std::vector<std::string> inputs;
  for (const int fish : {1, 11, 255, 256, 65'536}) {
    for (const int rounds : {1, 7, 15, 16, 17, 31, 32, 33, 45})
      inputs.push_back(school(fish + rounds, fish, rounds));
  }
  expect_model_agrees("shark-copy", inputs);
}

// Python's integers are the oracle here. The count passes 2³⁰ to 2³² and 2⁶² to 2⁶⁴ on the way.
TEST(SharkCopy, CountsAcrossAndPast64BitsAgreeWithThePythonModel) {
  std::vector<int> lengths{400};
  for (int rounds = 1, digits = 0; digits <= 20; ++rounds) {
    ASSERT_LT(rounds, 400);
    digits = static_cast<int>(solved("shark-copy", school(1, 10, rounds)).size());
    if (digits == 10 || digits >= 19) lengths.push_back(rounds);
  }
  for (const int rounds : lengths) {
    const std::string input = school(1, 10, rounds);
    EXPECT_EQ(solved("shark-copy", input) + '\n',
              output_of("python3 '" BOKGI_SOURCE_DIR "/examples/shark-copy.py'", input));
  }
}

TEST(SharkCopy, ARoundKeepsEveryFishAndAtMostDoublesThem) {
  Random random(2);
  for (int made = 0; made < 100; ++made) {
    const Input input{{{{random.between(1, 4), random.between(1, 4)}, random.between(1, 8)}},
                      30,
                      {random.between(1, 4), 1}};
    std::vector<std::int64_t> cast;
    solve(input, [&](const Step& step) {
      if (step.name == "cast") cast = step.state.values;
      if (step.name != "copy") return;
      std::int64_t spare = 0;
      for (std::size_t cell = 0; cell < cast.size(); ++cell) {
        EXPECT_GE(step.state.values[cell], cast[cell]);
        spare += 2 * cast[cell] - step.state.values[cell];
      }
      EXPECT_GE(spare, 0);
    });
  }
}

TEST(SharkCopy, AnObserverSeesEachStepOnceWhenCountsOutgrow64Bits) {
  const Input input{
      {{{1, 1}, 1}, {{4, 4}, 5}, {{1, 4}, 3}, {{4, 1}, 7}, {{2, 2}, 2}, {{3, 3}, 6}}, 200, {2, 3}};
  int steps = 0;
  Numbers last;
  const Result<std::string> fish = solve(input, [&](const Step& step) {
    ++steps;
    last = step.state;
  });
  ASSERT_GT(fish.value().size(), 22U);
  EXPECT_EQ(steps, 1 + 5 * 200);
  EXPECT_EQ(last.digits.size(), 16U);
  EXPECT_THAT(validate({input.fish, 100, input.shark}).value_or(Error{}).message.english,
              testing::HasSubstr("1,000,000 fish"));
}

}  // namespace
}  // namespace bokgi::shark_copy
