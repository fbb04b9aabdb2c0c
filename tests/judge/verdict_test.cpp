#include "judge/verdict.hpp"

#include <gmock/gmock.h>

#include "judge/answer_spot.hpp"

namespace bokgi::judge {
namespace {

Trial trial_of(const std::string& expected, const std::string& output) {
  const Run run{.output = output};
  return {.expected = expected, .run = run, .verdict = verdict_of(run, expected)};
}

Verdict verdict(const std::string& expected, const std::string& output) {
  return trial_of(expected, output).verdict;
}

TEST(Verdicts, IgnoreSpacing) {
  EXPECT_EQ(verdict("6", "\n 6 \r\n\n"), Verdict::accepted);
  EXPECT_EQ(verdict("#1 6\n#2 7", "#1  6 #2\t7"), Verdict::accepted);
  EXPECT_EQ(verdict("6", " \r\n"), Verdict::no_output);
}

TEST(Verdicts, FindAWholeAnswerAmidOtherOutput) {
  for (const char* output : {"sum=6", "[1, 2]\n6", "-----6", "6\n6", "6."})
    EXPECT_EQ(verdict("6", output), Verdict::extra_output) << output;
  for (const char* output : {"66", "-6", "6.0", "0.6", "06", "six"})
    EXPECT_EQ(verdict("6", output), Verdict::wrong_answer) << output;
}

TEST(Verdicts, WantExamAnswersInOrder) {
  EXPECT_EQ(verdict("#1 6\n#2 7", "x\n#1 6\ny\n#2 7"), Verdict::extra_output);
  EXPECT_EQ(verdict("#1 6\n#2 7", "#2 7\n#1 6"), Verdict::wrong_answer);
  EXPECT_EQ(verdict("#1 6", "6"), Verdict::wrong_answer);
}

TEST(Verdicts, PutTheEndingBeforeTheOutput) {
  using Ending = judge::Run::Ending;
  EXPECT_EQ(verdict_of({.ending = Ending::crashed, .output = "6"}, "6"), Verdict::runtime_error);
  EXPECT_EQ(verdict_of({.ending = Ending::time_limit, .output = "6"}, "6"), Verdict::time_limit);
}

TEST(AnswerSpots, AreLearntFromWhereRightAnswersStand) {
  const std::pair<const char*, const char*> habits[] = {
      {"9 9 9\n", ""}, {"", "\n9 9 9"}, {"9 9 9 9 9\n", "\n9 9 9 9 9"}, {"9 9 9 9 9 sum= ", " 9 9 9 9 9"}};
  for (const auto& [before, after] : habits) {
    const auto noisy = [head = std::string(before), tail = after](const char* answer) {
      return head + answer + tail;
    };
    const Trial trials[] = {trial_of("1", noisy("1")), trial_of("2", noisy("2")), trial_of("3", noisy("4"))};
    const std::string unseen = noisy("77");
    EXPECT_EQ(likely_spots(trials).front().in(unseen), "77") << unseen;
  }
}

TEST(AnswerSpots, OneThatIsAlwaysRightHasNoRival) {
  const Trial trials[] = {trial_of("1", "1\n1"), trial_of("2", "5\n2")};
  const std::vector<AnswerSpot> spots = likely_spots(trials);
  ASSERT_EQ(spots.size(), 1);
  EXPECT_EQ(spots.front().in("8\n9"), "9");
  EXPECT_EQ(spots.front().in("no number"), "");
}

}  // namespace
}  // namespace bokgi::judge
