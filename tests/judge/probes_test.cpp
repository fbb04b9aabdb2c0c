#include "judge/explain/probes.hpp"

#include <gmock/gmock.h>

#include "core/alignment.hpp"
#include "core/random.hpp"
#include "core/registry.hpp"
#include "judge/explain/probe_lines.hpp"
#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

using ::testing::ElementsAre;

std::string probe_line(const RecordedFrame& frame, bool dated) {
  std::string line = dated ? formatted("@{} {}", frame.round, frame.step) : formatted("@{}", frame.step);
  for (const std::int64_t value : frame.state.numbers.values) line += formatted(" {}", value);
  return line + '\n';
}

ProbeReport compare(std::string_view slug, std::string_view input, std::string_view lines) {
  const Problem& problem = find_problem(slug);
  return compare_probes(problem, *parse(problem, input), lines);
}

constexpr std::string_view kOneNudge = "2 2 1  1 2  1 2  2 0 1";

TEST(ProbeLines, TakeARoundAPartAndAnyBrackets) {
  const std::vector<Probe> probes = parse_probes("@3 hunt.shark (2, 4)\r\n@top-up: [[1], [-2]]\n@\n");
  ASSERT_EQ(probes.size(), 2);
  EXPECT_EQ(probes[0].round, 3);
  EXPECT_EQ(probes[0].name(), "hunt.shark");
  EXPECT_THAT(probes[0].numbers.values, ElementsAre(2, 4));
  EXPECT_EQ(probes[1].round, -1);
  EXPECT_EQ(probes[1].name(), "top-up");
  EXPECT_THAT(probes[1].numbers.values, ElementsAre(1, -2));
}

TEST(Probes, OfARightRunAreNeverBlamedWhicheverStepsTheyShow) {
  for (const Problem* problem : all_problems()) {
    const RandomInputs inputs(*problem, 1, RandomInputs::Purpose::search);
    for (std::uint64_t index = 0; index < 200; ++index) {
      const judge::Test test = inputs.mostly_tiny(index, 20);
      const std::uint64_t choice = inputs.random_for(index).bits();
      std::string lines;
      for (const RecordedFrame& frame : record(test.only(), 0).frames) {
        const bool is_probed = (choice >> (frame.step.front() + frame.step.back()) % 64 & 1) != 0;
        if (is_probed) lines += probe_line(frame, index % 2 == 0);
      }
      EXPECT_FALSE(compare_probes(*problem, test.only(), lines).difference) << test.only().text() << lines;
    }
  }
}

TEST(Probes, OfAMistakenRunPointNoEarlierThanItsFirstDifference) {
  for (const Problem* problem : all_problems()) {
    const std::span<const CasePtr> examples = problem->mistake_examples();
    for (std::size_t at = 0; at < examples.size(); ++at) {
      if (problem->mistakes()[at].is_rare) continue;
      std::string lines;
      for (const RecordedFrame& frame : record(*examples[at], MistakeSet{1} << at).frames)
        lines += probe_line(frame, true);
      const auto probed = compare_probes(*problem, *examples[at], lines).difference;
      const auto truth = first_difference(*problem, *examples[at], MistakeSet{1} << at);
      if (!probed || !truth) continue;
      EXPECT_GE(probed->frame, truth->right_frame) << problem->mistakes()[at].id;
      if (probed->exact) {
        EXPECT_EQ(probed->step, truth->step) << problem->mistakes()[at].id;
      }
    }
  }
}

TEST(Probes, AreExactOnlyWhenTheStateBeforeWasSeen) {
  const auto alone = compare("discs", kOneNudge, "@nudge 1 1 1 1\n").difference;
  const auto after_turn = compare("discs", kOneNudge, "@turn 1 2 2 1\n@nudge 1 1 1 1\n").difference;
  ASSERT_TRUE(alone && after_turn);
  EXPECT_FALSE(alone->exact);
  EXPECT_TRUE(after_turn->exact);
  EXPECT_EQ(after_turn->step, "nudge");
  EXPECT_THAT(after_turn->expected.values, ElementsAre(2, 1, 1, 2));
}

TEST(Probes, MayShowAPaddedArrayOrADictionary) {
  for (const char* turned :
       {"[[0, 0, 0], [0, 1, 2], [0, 2, 1]]", "{(1, 1): 1, (1, 2): 2, (2, 1): 2, (2, 2): 1}"}) {
    const ProbeReport report = compare("discs", kOneNudge, formatted("@turn {}\n", turned));
    EXPECT_TRUE(report.compared == 1 && !report.difference) << turned;
  }
  const auto wrong = compare("discs", kOneNudge, "@turn [[0, 0, 0], [0, 1, 2], [0, 2, 7]]\n").difference;
  EXPECT_THAT(wrong.value().printed.values, ElementsAre(1, 2, 2, 7));
}

TEST(Probes, OfAnUnknownNameOrAnotherSizeProveNothing) {
  const ProbeReport report = compare("discs", kOneNudge, "@spin 1 2 2 1\n@turn 9 9 2 9 9\n");
  EXPECT_THAT(report.unknown_names, ElementsAre("spin"));
  ASSERT_TRUE(report.misshapen);
  EXPECT_EQ(report.misshapen->printed, 5);
  EXPECT_EQ(report.compared, 0);
  EXPECT_FALSE(report.difference);
}

}  // namespace
}  // namespace bokgi::judge
