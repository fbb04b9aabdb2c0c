#include "judge/explain/fit.hpp"

#include <gmock/gmock.h>

#include "core/catalogue.hpp"
#include "core/registry.hpp"
#include "judge/explain/challenge.hpp"
#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

class Fitting : public ::testing::Test {
 protected:
  MistakeSet set_of(const std::vector<std::string>& ids) const { return find_mistakes(discs, ids); }

  std::vector<Observation> behaviour_of(MistakeSet mistakes) const {
    const RandomInputs inputs(discs, 1, RandomInputs::Purpose::survey);
    std::vector<Observation> observations;
    for (std::uint64_t index = 0; index < 200; ++index) {
      const CasePtr input = inputs.mostly_tiny(index, 4).cases.front();
      observations.push_back({input, input->replay(mistakes), input->replay(mistakes) != input->replay(0)});
    }
    return observations;
  }

  const Problem& discs = find_problem("discs");
};

TEST_F(Fitting, FindsTheSmallestSetThatExplainsEverything) {
  const MistakeSet three = set_of({"turns-backwards", "radial-wrap", "truncated-mean"});
  EXPECT_THAT(smallest_exact_sets(discs, behaviour_of(three), 2), ::testing::ElementsAre(three));
}

TEST_F(Fitting, LeavesOutAMistakeThatAnotherHides) {
  const auto seen = behaviour_of(set_of({"settles-only-at-end", "mean-of-nothing"}));
  EXPECT_THAT(smallest_exact_sets(discs, seen, 2), ::testing::ElementsAre(set_of({"settles-only-at-end"})));
}

TEST_F(Fitting, OneStrayOutcomeTurnsANameIntoAGuess) {
  const MistakeSet one = set_of({"no-ring-wrap"});
  std::vector<Observation> seen = behaviour_of(one);
  seen[7] = {seen[7].input, {Outcome::Kind::answer, "stray"}, true};
  EXPECT_THAT(smallest_exact_sets(discs, seen, 2), ::testing::IsEmpty());
  const std::optional<Fit> guess = greedy_fit(discs, seen, 2);
  ASSERT_TRUE(guess);
  EXPECT_EQ(guess->mistakes, one);
  EXPECT_EQ(guess->agrees, guess->of - 1);
}

TEST_F(Fitting, MakesNoGuessAboutNonsense) {
  std::vector<Observation> seen = behaviour_of(0);
  for (Observation& one : seen) one = {one.input, {Outcome::Kind::answer, "stray"}, true};
  EXPECT_FALSE(greedy_fit(discs, seen, 2));
}

TEST_F(Fitting, ChallengesTellAnExplanationFromItsRival) {
  const MistakeSet explanation = set_of({"truncated-mean"});
  const MistakeSet rival = set_of({"truncated-mean", "blanks-match"});
  const auto tells = [&](const judge::Test& test) {
    return tells_apart(test.only().replay(explanation), test.only().replay(rival));
  };
  const std::vector<judge::Test> tests = challenges(discs, explanation, {&rival, 1}, {}, 1, 2);
  EXPECT_GE(std::count_if(tests.begin(), tests.end(), tells), 4);
}

TEST(Challenges, LookForAFurtherMistakeThatTheOthersMakeRare) {
  const Problem& shark = find_problem("shark-copy");
  const std::string ids[] = {"turns-clockwise", "copies-after-swim", "start-cell-unscored"};
  const MistakeSet two = find_mistakes(shark, std::span(ids).first(2));
  const MistakeSet three = find_mistakes(shark, ids);
  const std::vector<judge::Test> tests = challenges(shark, two, {}, {}, 2, 2);
  EXPECT_TRUE(std::any_of(tests.begin(), tests.end(), [&](const judge::Test& test) {
    return tells_apart(test.only().replay(two), test.only().replay(three));
  }));
}

}  // namespace
}  // namespace bokgi::judge
