#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/alignment.hpp"
#include "core/catalogue.hpp"
#include "render/rules_text.hpp"
#include "render/support.hpp"
#include "render/wording.hpp"

namespace bokgi::render {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string without_colour(std::string text) {
  for (std::size_t at = text.find('\x1b'); at != std::string::npos; at = text.find('\x1b', at)) {
    text.erase(at, text.find('m', at) - at + 1);
  }
  return text;
}

void expect_to_fit(const std::string& text, std::size_t columns) {
  for (const std::string& line : lines_of(text)) ASSERT_LE(columns_of(line), columns) << line;
}

class TextTraces : public EveryProblem {};
BOKGI_FOR_EVERY_PROBLEM(TextTraces);

// Where a problem has this file, it holds an input, a blank line and its trace. BOKGI_UPDATE_GOLDEN=1
// rewrites the trace.
TEST_P(TextTraces, MatchTheGoldenPlaythrough) {
  const std::filesystem::path path =
      formatted("{}/tests/render/playthroughs/{}.txt", BOKGI_SOURCE_DIR, problem().info().slug);
  if (!std::filesystem::exists(path)) GTEST_SKIP();
  std::stringstream file;
  file << std::ifstream(path).rdbuf();
  const std::string golden = file.str();
  const CasePtr input = golden.empty() ? example() : parse(problem(), golden.substr(0, golden.find("\n\n")));
  const std::string playthrough = input->text() + "\n" + text_of({problem(), *input});
  if (std::getenv("BOKGI_UPDATE_GOLDEN") != nullptr) {
    std::ofstream(path) << playthrough;
    GTEST_SKIP() << "rewrote " << path;
  }
  EXPECT_EQ(playthrough, golden) << "if the change is meant, run with BOKGI_UPDATE_GOLDEN=1";
}

TEST_P(TextTraces, FitTheScreenAndSayTheSameWithoutColour) {
  for (const CasePtr& input : random_inputs(1)) {
    for (const Language language : {Language::english, Language::korean}) {
      const Trace trace = {problem(), *input, language, 0, {0, 3}};
      const std::string plain = text_of(trace, {50, false});
      expect_to_fit(plain, 50);
      std::vector<std::string> coloured = lines_of(without_colour(text_of(trace, {50, true})));
      for (std::string& line : coloured) line.erase(line.find_last_not_of(' ') + 1);
      EXPECT_EQ(coloured, lines_of(plain));
    }
  }
}

TEST_P(TextTraces, FlagTheFirstDifferenceOfEveryMistake) {
  for (std::size_t index = 0; index < problem().mistakes().size(); ++index) {
    const Mistake& mistake = problem().mistakes()[index];
    if (mistake.is_rare) continue;  // Its example may be too long to film.
    SCOPED_TRACE(mistake.id);
    CasePtr input = problem().mistake_examples()[index];
    if (CasePtr choice = input->contested(only(index))) input = choice;
    const std::string text = text_of({problem(), *input, Language::english, only(index)});
    const std::int64_t round = first_difference(problem(), *input, only(index)).value().round;
    EXPECT_THAT(lines_of(text),
                Contains(AllOf(StartsWith(round == 0 ? "start " : formatted("round {} ", round)),
                               HasSubstr("<< first")))
                    .Times(1));
    EXPECT_THAT(text, HasSubstr("By the rules: final answer " + brief_answer(input->solve()).english));
    expect_to_fit(text, 100);
  }
}

TEST_P(TextTraces, RefuseASelectionThatMakesNoSense) {
  for (const char* rounds : {"x", "3-1", "1-2-3", "1.5", "99999999999999999999"}) {
    EXPECT_THROW(select_frames(problem(), rounds, {}), Failure) << rounds;
  }
  EXPECT_THROW(select_frames(problem(), "", {"no-such-step"}), Failure);
}

class RulePages : public EveryProblem {};
BOKGI_FOR_EVERY_PROBLEM(RulePages);

TEST_P(RulePages, CoverEveryStepFieldAndPart) {
  const RulePage& rules = problem().rule_page();
  const std::string text = rules_text(problem(), {}, Language::english);
  ASSERT_EQ(rules.steps.size(), problem().info().steps.size());
  for (std::size_t at = 0; at < rules.steps.size(); ++at) {
    const StepInfo& step = problem().info().steps[at];
    EXPECT_EQ(rules.steps[at].step, step.name);
    if (step.occurs == StepInfo::Occurs::unseen || rules.steps[at].pictured == 0) continue;
    const std::size_t start = text.find(formatted("  [{}]\n", step.name));
    const std::size_t end = at + 1 < rules.steps.size()
                                ? text.find(formatted("  [{}]\n", rules.steps[at + 1].step))
                                : text.find("\n==", start);
    EXPECT_LT(text.find("  before", start), end) << "the example never shows " << step.name;
  }
  for (const Field& field : problem().info().fields)
    EXPECT_THAT(text, HasSubstr(formatted("\n  {} ", field.name)));
  const Recording run = record(*example(), 0);
  for (const StatePart& part : run.frames.front().state.parts)
    EXPECT_THAT(text,
                HasSubstr(formatted(problem().facts().is_search() ? "`{}`: " : "@STEP.{} ", part.name)));
}

TEST_P(RulePages, GiveTheCapsOfSolve) {
  for (const Cap& cap : problem().info().caps)
    EXPECT_THAT(rules_text(problem(), {}, Language::korean), HasSubstr(formatted("{} ≤ ", cap.figure)));
}

TEST_P(RulePages, EndWithALegalExampleAndItsAnswer) {
  const CasePtr input = parse(problem(), problem().rule_page().example, Limits::contest);
  EXPECT_EQ(lines_of(rules_text(problem(), {}, Language::english)).back(),
            "Answer: " + brief_answer(input->solve()).english);
}

TEST_P(RulePages, FitTheScreenInBothLanguages) {
  for (const std::size_t columns : {50, 80}) {
    expect_to_fit(rules_text(problem(), {columns}, Language::english), columns);
    expect_to_fit(rules_text(problem(), {columns}, Language::korean), columns);
  }
}

}  // namespace
}  // namespace bokgi::render
