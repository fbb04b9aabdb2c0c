// What every registered problem must do.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/alignment.hpp"
#include "core/catalogue.hpp"
#include "core/kinds.hpp"
#include "core/random.hpp"
#include "core/registry.hpp"
#include "problems/oracle.hpp"

namespace bokgi {
namespace {

class Contract : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();

  std::vector<CasePtr> samples(int per_quick_shape, int per_large_shape) const {
    std::vector<CasePtr> inputs;
    Random random(2027);
    for (std::size_t shape = 0; shape < problem.shapes().size(); ++shape) {
      const bool large = problem.shapes()[shape].size == Shape::Size::large;
      for (int made = 0; made < (large ? per_large_shape : per_quick_shape); ++made)
        inputs.push_back(problem.generate(shape, random));
    }
    return inputs;
  }

  /// A recording holds every frame.
  std::vector<CasePtr> samples_to_record(int per_quick_shape) const {
    std::vector<CasePtr> inputs = samples(per_quick_shape, 1);
    std::erase_if(inputs, [](const CasePtr& input) { return input->own_work() > 200'000; });
    return inputs;
  }

  static bool shows(const Case& input, MistakeSet mistake) {
    const Outcome outcome = input.replay(mistake);
    return outcome.kind != Outcome::Kind::unknown && outcome != input.replay(0);
  }
};

TEST_P(Contract, IsFoundByEachOfItsNames) {
  const ProblemInfo& info = problem.info();
  EXPECT_EQ(&find_problem(info.slug), &problem);
  EXPECT_EQ(&find_problem(std::to_string(info.number)), &problem);
  EXPECT_EQ(&find_problem(info.title.korean), &problem);
  try {
    find_problem(std::string(info.slug.substr(0, info.slug.size() - 1)) + 'q');
    FAIL();
  } catch (const Failure& failure) {
    EXPECT_THAT(failure.what(), testing::HasSubstr(formatted("Did you mean \"{}\"", info.slug)));
  }
}

TEST_P(Contract, AcceptsAtLeastTheContestLimits) {
  for (const Field& field : problem.info().fields) {
    EXPECT_TRUE(field.accepted.holds(field.contest.least) && field.accepted.holds(field.contest.most))
        << field.name;
    EXPECT_LE(field.accepted.most, INT32_MAX) << field.name;
  }
}

TEST_P(Contract, ReachesBothEndsOfEverySize) {
  std::string sizes;
  for (const CasePtr& input : samples(20, 20)) sizes += formatted(" {},", input->size().english);
  for (const CasePtr& input : problem.corners()) sizes += formatted(" {},", input->size().english);
  for (const Field& field : problem.info().fields) {
    if (sizes.find(formatted(" {} = ", field.name)) == std::string::npos) continue;
    for (const std::int64_t end : {field.contest.least, field.contest.most})
      EXPECT_NE(sizes.find(formatted(" {} = {},", field.name, end)), std::string::npos)
          << field.name << " = " << end;
  }
}

TEST_P(Contract, HasTinyAndMaxShapes) {
  ASSERT_EQ(problem.shapes().front().name, "tiny");
  EXPECT_EQ(problem.shapes().front().size, Shape::Size::tiny);
  EXPECT_EQ(problem.shapes().back().name, "max");
}

TEST_P(Contract, MakesOnlyLegalInputsThatReadBackTheSame) {
  std::vector<CasePtr> inputs = samples(150, 4);
  for (const CasePtr& corner : problem.corners()) inputs.push_back(corner);
  for (const CasePtr& input : inputs) {
    const std::string text = input->text();
    ASSERT_NO_THROW(ASSERT_EQ(parse(problem, text, Limits::contest)->text(), text)) << text;
    ASSERT_EQ(input->with_numbers(input->numbers())->text(), text);
  }
}

TEST_P(Contract, HasACornerThatNoGeneratedInputOutworks) {
  std::int64_t worst = 0;
  for (const CasePtr& corner : problem.corners()) worst = std::max(worst, corner->work());
  for (const CasePtr& input : samples(20, 30)) ASSERT_LE(input->work(), worst) << input->text();
}

// Every problem's model.py is checked by the command, in tests/proof.
TEST_P(Contract, AgreesWithItsCppSolutionIfItHasOne) {
  if (!std::filesystem::exists(formatted("{}/examples/{}.cpp", BOKGI_SOURCE_DIR, problem.info().slug)))
    GTEST_SKIP();
  std::vector<std::string> inputs;
  for (const CasePtr& input : samples(200, 15)) inputs.push_back(input->text());
  for (const CasePtr& corner : problem.corners()) inputs.push_back(corner->text());
  expect_model_agrees(problem.info().slug, inputs);
}

// A bit past the catalogue replaces no rule, but takes the path of wide values and no shortcuts.
TEST_P(Contract, ReplaceableRulesMatchTheTunedOnesFrameByFrame) {
  const MistakeSet nothing = only(problem.mistakes().size());
  for (const CasePtr& input : samples_to_record(20)) {
    ASSERT_EQ(input->replay(nothing), (Outcome{Outcome::Kind::answer, input->solve()})) << input->text();
    ASSERT_FALSE(first_difference(problem, *input, nothing)) << input->text();
  }
}

TEST_P(Contract, ShowsKnownStepsInRisingRounds) {
  const std::span<const StepInfo> steps = problem.info().steps;
  for (const StepInfo& step : steps) EXPECT_NE(step.korean_name, "") << step.name;
  for (const CasePtr& input : samples_to_record(10)) {
    const Recording recording = record(*input, 0);
    EXPECT_EQ(recording.outcome.answer, input->solve());
    ASSERT_EQ(recording.frames.front().step, "start");
    ASSERT_EQ(recording.frames.front().round, 0);
    for (std::size_t at = 1; at < recording.frames.size(); ++at) {
      const RecordedFrame& frame = recording.frames[at];
      ASSERT_THAT(frame.round - recording.frames[at - 1].round, testing::AnyOf(0, 1));
      ASSERT_TRUE(std::any_of(steps.begin(), steps.end(), [&](const StepInfo& step) {
        return step.name == frame.step;
      })) << frame.step;
      ASSERT_EQ(frame.state.numbers.size(), recording.frames.front().state.numbers.size());
    }
    if (input->stated_rounds() > 0) {
      EXPECT_EQ(recording.frames.back().round, input->stated_rounds());
    }
  }
}

TEST_P(Contract, AnObserverThatStopsLookingLeavesTheAnswerAlone) {
  for (const CasePtr& input : samples(5, 0)) {
    int calls = 0;
    EXPECT_EQ(input->replay(0, [&](const Moment&) { return ++calls < 3; }).answer, input->solve());
    EXPECT_LE(calls, 3);
  }
}

TEST_P(Contract, CuttingRoundsKeepsTheFirstFrames) {
  for (const CasePtr& input : samples(5, 0)) {
    if (input->stated_rounds() < 2) continue;
    const Recording whole = record(*input, 0);
    const Recording cut = record(*input->first_rounds(input->stated_rounds() - 1), 0);
    ASSERT_LT(cut.frames.size(), whole.frames.size());
    EXPECT_EQ(cut.frames.back().state, whole.frames[cut.frames.size() - 1].state);
  }
}

// Otherwise shrinking could go round in circles.
TEST_P(Contract, OffersOnlyLegalInputsWithFewerOrLowerNumbers) {
  int offers = 0;
  for (const CasePtr& input : samples(4, 0)) {
    input->offer_smaller([&](const CasePtr& smaller) {
      ++offers;
      EXPECT_NO_THROW(parse(problem, smaller->text(), Limits::contest));
      EXPECT_LT(weight_of(smaller->numbers()), weight_of(input->numbers())) << input->text() << "to\n"
                                                                            << smaller->text();
      return HasFailure();
    });
  }
  EXPECT_GT(offers, 0);
}

TEST_P(Contract, EachMistakeGoesWrongOnItsExampleAtItsOwnStep) {
  ASSERT_GE(problem.mistakes().size(), 5U);
  std::set<std::string_view> ids;
  for (std::size_t index = 0; index < problem.mistakes().size(); ++index) {
    const Mistake& mistake = problem.mistakes()[index];
    EXPECT_TRUE(ids.insert(mistake.id).second) << mistake.id;
    EXPECT_TRUE(std::any_of(std::begin(kKinds), std::end(kKinds), [&](const Kind& kind) {
      return kind.id == mistake.kind;
    })) << mistake.id;
    for (const Text& text : {mistake.does, mistake.rule, mistake.in_code}) {
      EXPECT_FALSE(text.english.empty() || text.korean.empty() || text.english == text.korean) << mistake.id;
    }
    const CasePtr example = problem.mistake_examples()[index];
    EXPECT_TRUE(shows(*example, only(index))) << mistake.id;
    EXPECT_EQ(first_difference(problem, *example, only(index)).value_or(Divergence{}).step, mistake.step);
  }
}

TEST_P(Contract, NoTwoMistakesBehaveAlike) {
  const std::vector<CasePtr> inputs = samples(60, 0);
  std::set<std::vector<std::string>> behaviours;
  for (std::size_t index = 0; index < problem.mistakes().size(); ++index) {
    if (problem.mistakes()[index].id == "old-cell-stays-blocked") continue;  // See teen-shark/problem.cpp.
    std::vector<std::string> answers;
    answers.reserve(inputs.size());
    for (const CasePtr& input : inputs) answers.push_back(input->replay(only(index)).answer);
    EXPECT_TRUE(behaviours.insert(answers).second) << problem.mistakes()[index].id;
  }
}

// Under sanitizers this also shows that no combination overflows or leaves its arrays.
TEST_P(Contract, AnySetOfMistakesEndsAndAWrongOutcomeHasAFirstDifference) {
  Random random(7);
  for (const CasePtr& input : samples_to_record(25)) {
    MistakeSet set = 0;
    for (int draws = random.between(2, 6); draws > 0; --draws) {
      set |= only(random.between(0, std::ssize(problem.mistakes()) - 1)) & ~excluded_by(problem, set);
    }
    if (shows(*input, set)) {
      EXPECT_TRUE(first_difference(problem, *input, set)) << joined_ids(problem, set, ",") << '\n'
                                                          << input->text();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Contract, testing::ValuesIn(all_problems()), [](const auto& named) {
  std::string name(named.param->info().slug);
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

}  // namespace
}  // namespace bokgi
