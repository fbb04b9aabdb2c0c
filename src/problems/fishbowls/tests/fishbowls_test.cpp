#include "bokgi/fishbowls.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/random.hpp"
#include "problems/oracle.hpp"

namespace bokgi::fishbowls {
namespace {

using testing::ElementsAre;

// The first and last bowls hold the ends of the range.
std::string row(Random& random, int bowls, Range counts, int tolerance = 0) {
  std::string text = formatted("{} {}\n{}", bowls, tolerance, counts.least);
  for (int at = 2; at < bowls; ++at) text += formatted(" {}", random.edgy(counts));
  return text + formatted(" {}", counts.most);
}

TEST(Fishbowls, GoldenCases) {
  EXPECT_EQ(solved("fishbowls", "4 3\n5 8 6 7"), "0");
  // Gaps under 5 move no fish, so only top-ups close them.
  EXPECT_EQ(solved("fishbowls", "4 0\n1 5 5 5"), "4");
  EXPECT_EQ(solved("fishbowls", "4 1000000000\n1 1000000000 1 1"), "0");
}

TEST(Fishbowls, OneRoundWorkedOnPaper) {
  std::vector<std::vector<std::int64_t>> states;
  solve({0, {1, 12, 30, 7}}, [&](const Step& step) {
    if (step.round == 1) states.push_back(step.state.values);
  });
  EXPECT_THAT(states, ElementsAre(ElementsAre(2, 12, 30, 7),   // top-up
                                  ElementsAre(12, 2, 30, 7),   // stack
                                  ElementsAre(30, 12, 7, 2),   // roll
                                  ElementsAre(23, 13, 10, 5),  // exchange
                                  ElementsAre(23, 13, 10, 5),  // flatten
                                  ElementsAre(10, 13, 5, 23),  // fold
                                  ElementsAre(5, 23, 13, 10),  // fold
                                  ElementsAre(8, 18, 15, 10),  // exchange
                                  ElementsAre(8, 18, 15, 10)));
}

TEST(Fishbowls, EveryLayoutAgreesWithTheModel) {
  Random random(1);
  std::vector<std::string> inputs;
  for (int bowls = 4; bowls <= 400; bowls += 4) {
    for (const int most : {30, 10'000}) inputs.push_back(row(random, bowls, {1, most}, random.between(0, 3)));
  }
  for (const int bowls : {1'020, 1'024, 4'096, 9'900, 20'004})
    inputs.push_back(row(random, bowls, {1, 10'000}));
  expect_model_agrees("fishbowls", inputs);
}

TEST(Fishbowls, EveryIntegerWidthBoundaryAgreesWithTheModel) {
  Random random(2);
  std::vector<std::string> inputs;
  for (const int most :
       {127, 128, 255, 256, 32'766, 32'767, 32'768, 65'535, 65'536, 999'999'999, 1'000'000'000}) {
    for (const int bowls : {4, 28, 32, 36, 100, 260}) {
      inputs.push_back(row(random, bowls, {1, most}));
      inputs.push_back(row(random, bowls, {most - 9, most}));
      inputs.push_back(row(random, bowls, {1, most}, most - 2));
    }
  }
  expect_model_agrees("fishbowls", inputs);
}

TEST(Fishbowls, OnlyTopUpsAddFishAndTheRangeNeverWidens) {
  Random random(3);
  for (int bowls = 4; bowls <= 100; bowls += 4) {
    Input input{0, std::vector<std::int32_t>(bowls)};
    for (std::int32_t& count : input.counts) count = random.between(1, 500);
    std::vector<std::int64_t> before;
    solve(input, [&](const Step& step) {
      const std::vector<std::int64_t>& after = step.state.values;
      if (!before.empty()) {
        const std::int64_t least = *std::min_element(before.begin(), before.end());
        const std::int64_t added =
            step.name == "top-up" ? std::count(before.begin(), before.end(), least) : 0;
        EXPECT_EQ(std::reduce(after.begin(), after.end()), std::reduce(before.begin(), before.end()) + added);
        EXPECT_GE(*std::min_element(after.begin(), after.end()), least);
        EXPECT_LE(*std::max_element(after.begin(), after.end()),
                  *std::max_element(before.begin(), before.end()));
      }
      before = after;
    });
  }
}

TEST(Fishbowls, TheLibraryNamesTheFieldAtFault) {
  EXPECT_EQ(solve({0, {1, 2, 3, 4, 5}}).error().field, "N");
  EXPECT_EQ(solve({-1, {1, 2, 3, 4}}).error().field, "K");
  EXPECT_THAT(solve({0, {1, 2, 0, 4}}).error().message.english, testing::HasSubstr("3 of 4"));
  EXPECT_FALSE(validate({10, {1, 2, 3, 10'000}}));
  EXPECT_EQ(validate({10, {1, 2, 3, 10'001}}).value_or(Error{}).field, "count");
}

}  // namespace
}  // namespace bokgi::fishbowls
