#include "bokgi/discs.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "problems/oracle.hpp"

namespace bokgi::discs {
namespace {

// Commands go past the contest limits: x = 1, x > N, k = 0 and k ≥ M.
std::string board(Random& random, int discs, int slots, int commands, Range values) {
  std::string text = formatted("{} {} {}\n{}", discs, slots, commands, values.most);
  for (int at = 1; at < discs * slots; ++at) text += formatted(" {}", random.within(values));
  for (int at = 0; at < commands; ++at) {
    const int multiple =
        random.one_in(20) ? 1'000'000'000 : random.between(1, random.one_in(2) ? 4 : discs + 1);
    const int direction = random.between(0, 1);
    text += formatted("\n{} {} {}", multiple, direction,
                      random.one_in(20) ? 1'000'000'000 : random.between(0, 2 * slots));
  }
  return text;
}

TEST(Discs, GoldenCases) {
  // Slot 3 touches slot 1.
  EXPECT_EQ(solved("discs", "2 3 1\n7 1 7\n2 3 4\n2 0 1"), "10");
  // The mean is 13/4: three values gain and one loses.
  EXPECT_EQ(solved("discs", "2 2 1\n1 2\n3 7\n2 0 1"), "15");
  // The mean is exactly 3, and the 3 stays.
  EXPECT_EQ(solved("discs", "2 2 1\n1 2\n3 6\n2 0 1"), "13");
  EXPECT_EQ(solved("discs", "2 2 2\n5 5\n5 5\n2 0 1\n2 0 1"), "0");
}

TEST(Discs, AMeanAHairAboveAWholeNumberIsNotRounded) {
  // The mean is 999,999,997.25, which a float cannot tell from 999,999,997.
  EXPECT_EQ(solved("discs", "2 2 1\n999999997 999999999\n999999998 999999995\n1 0 0"), "3999999989");
  EXPECT_EQ(solved("discs", "2 2 1\n999999997 1000000000\n999999996 999999996\n1 0 0"), "1999999997");
}

TEST(Discs, EverySizeAroundAVectorAgreesWithTheModel) {
  Random random(1);
  std::vector<std::string> inputs;
  for (const int slots :
       {2, 3, 4, 5, 6, 15, 16, 17, 63, 64, 65, 66, 127, 128, 129, 255, 257, 511, 513, 1100}) {
    for (const int discs : {2, 3, 9, 63, 64, 65, 130}) {
      if (discs * slots > 20'000) continue;
      for (const int most : {3, 40, 900}) inputs.push_back(board(random, discs, slots, 40, {1, most}));
    }
  }
  expect_model_agrees("discs", inputs);
}

// Wide ranges leave long runs of nudges, whose new matches only the suspects find.
TEST(Discs, LongRunsOfNudgesAgreeWithTheModel) {
  Random random(2);
  std::vector<std::string> inputs;
  for (int made = 0; made < 150; ++made) {
    const int discs = random.between(2, made % 3 == 0 ? 200 : 12);
    const int slots = random.between(2, made % 3 == 1 ? 300 : 12);
    inputs.push_back(board(random, discs, slots, 500, {1, random.one_of({60, 400, 1'200, 70'000})}));
  }
  expect_model_agrees("discs", inputs);
}

TEST(Discs, EveryIntegerWidthBoundaryAgreesWithTheModel) {
  Random random(3);
  std::vector<std::string> inputs;
  for (const int most : {127, 128, 255, 256, 32'766, 32'767, 32'768, 65'535, 65'536, 1'000'000'000}) {
    for (const int slots : {2, 7, 70, 700}) {
      inputs.push_back(board(random, 6, slots, 30, {1, most}));
      inputs.push_back(board(random, 6, slots, 30, {most - 30, most}));
    }
  }
  expect_model_agrees("discs", inputs);
}

TEST(Discs, MirroringTheBoardAndTheDirectionsKeepsTheAnswer) {
  Random random(4);
  for (int made = 0; made < 200; ++made) {
    Input input{random.between(2, 8), random.between(2, 90)};
    for (int at = 0; at < input.discs * input.slots; ++at) input.values.push_back(random.between(1, 50));
    for (int at = 0; at < 20; ++at)
      input.commands.push_back({random.between(2, 4), random.between(0, 1), random.between(1, 99)});
    Input mirrored = input;
    for (auto disc = mirrored.values.begin(); disc != mirrored.values.end(); disc += input.slots)
      std::reverse(disc, disc + input.slots);
    for (Command& command : mirrored.commands) command.direction ^= 1;
    ASSERT_EQ(solve(mirrored).value(), solve(input).value());
  }
}

TEST(Discs, TheLibraryNamesTheFieldAtFault) {
  EXPECT_EQ(solve({2, 2, {1, 2, 3}, {{2, 0, 1}}}).error().kind, Error::Kind::malformed);
  EXPECT_EQ(solve({2, 2, {1, 2, 3, 4}, {}}).error().field, "T");
  EXPECT_EQ(solve({2, 2, {1, 2, 3, 4}, {{2, 2, 1}}}).error().field, "d");
  EXPECT_EQ(solve({5'001, 5'000, {}, {{2, 0, 1}}}).error().kind, Error::Kind::out_of_limits);
  EXPECT_EQ(validate({2, 2, {1, 2, 3, 4}, {{3, 0, 1}}}).value_or(Error{}).field, "x");
  EXPECT_EQ(validate({2, 2, {1, 2, 3, 4}, {{2, 0, 2}}}).value_or(Error{}).field, "k");
}

}  // namespace
}  // namespace bokgi::discs
