#include "judge/trial.hpp"

#include <gmock/gmock.h>

#include "judge/explain/answer_spot.hpp"

namespace bokgi::judge {
namespace {

// Answers are numbered when `expected` numbers them.
Trial trial_of(const std::string& expected, const std::string& output,
               Run::Ending ending = Run::Ending::finished) {
  Trial trial{.expected = expected};
  for (const std::string_view word : words_in(expected)) {
    if (word[0] != '#') trial.answers.emplace_back(word);
  }
  mark(trial, {.ending = ending, .output = output}, expected[0] == '#');
  return trial;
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

TEST(Verdicts, TakeAnswersOfAnyNumberOfWords) {
  EXPECT_TRUE(holds_answers("x 1 2 3 y", "1 2 3"));
  EXPECT_TRUE(holds_answers("#1 4 5 x #2 NO", "#1 4 5\n#2 NO"));
  EXPECT_FALSE(holds_answers("1 2 x 3", "1 2 3"));
  EXPECT_FALSE(holds_answers("1 2", "1 2 3"));
}

TEST(Forms, AreNamedWhenTheValuesAreRight) {
  using enum FormFault;
  const std::tuple<const char*, const char*, std::set<FormFault>> cases[] = {
      {"6", "6.000000", {decimal_point}},
      {"6", "#1 6", {numbered}},
      {"0", "#10", {numbered}},
      {"#1 0", "#10", {no_space}},
      {"#1 0", "#0 0", {from_zero}},
      {"#1 6", "6.0", {decimal_point, unnumbered}},
      {"#1 6", "Case #1: 6", {other_label}},
      {"#1 6", "# 1 6", {other_label}},
      {"#1 6\n#2 7", "#06\n#17", {from_zero, no_space}},
      {"#1 6\n#2 7", "#1 6\r\n#1 7\r\n", {misnumbered}},
      {"#1 6\n#2 7", "#1 6#2 7", {one_line}}};
  for (const auto& [expected, output, faults] : cases) {
    const Trial trial = trial_of(expected, output);
    EXPECT_TRUE(!trial.passed() && trial.answered_rightly() && !trial.is_noisy()) << output;
    EXPECT_EQ(trial.reading.value_or(Reading()).faults, faults) << output;
  }
}

TEST(Forms, NeverMakeAWrongValueRight) {
  for (const char* output : {"1.5", "1.05", "#1 7", "#1", "#", "# 1", "7.0", "1 7"})
    EXPECT_FALSE(trial_of("1", output).answered_rightly()) << output;
  EXPECT_EQ(verdict("1", "#1 7"), Verdict::wrong_answer);
}

TEST(Verdicts, PutTheEndingBeforeTheOutput) {
  using Ending = judge::Run::Ending;
  EXPECT_EQ(trial_of("6", "6", Ending::crashed).verdict, Verdict::runtime_error);
  EXPECT_EQ(trial_of("6", "6", Ending::time_limit).verdict, Verdict::time_limit);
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

TEST(LongAnswers, AreReadHoweverTheirWordsAreSpreadOverLines) {
  constexpr AnswerForm kAny{.lines = AnswerForm::kAnyLines};
  using Answers = std::vector<std::string>;
  EXPECT_EQ(read_answers("1\r\n2 \n\n3\n", 1, false, kAny).value().answers, Answers{"1\n2\n3"});
  EXPECT_EQ(read_answers("1 2 3", 1, false, kAny).value().answers, Answers{"1\n2\n3"});
  EXPECT_EQ(read_answers("\n", 1, false, kAny).value().answers, Answers{""});
  EXPECT_EQ(read_answers("#1 \n#2 4\n5\n", 2, true, kAny).value().answers, (Answers{"", "4\n5"}));
  EXPECT_EQ(read_answers("#0 4\n#1 5\n", 2, true, kAny).value().faults, std::set{FormFault::from_zero});
  EXPECT_EQ(read_answers("ab cd\nef gh", 1, false, {2, 2, false}).value().answers, Answers{"ab cd\nef gh"});
  EXPECT_FALSE(read_answers("1\n0 0 1\n2\n", 1, false, kAny));
  EXPECT_FALSE(read_answers("1\ntop\n", 1, false, kAny));
  EXPECT_FALSE(read_answers("1\n2\n3\n", 1, false, {.lines = 2}));
}

TEST(LongAnswers, AreFoundAmidDebugOutput) {
  EXPECT_EQ(answer_lines_in("go 1\n4\n[0, 1]\n5\n", {.lines = AnswerForm::kAnyLines}), "4\n5");
  EXPECT_EQ(answer_lines_in("3\n4\n0 0\n5\n", {.lines = 2}), "4\n5");
}

}  // namespace
}  // namespace bokgi::judge
