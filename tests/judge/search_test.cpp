// Search, shrinking and diagnosis, against programs that are only functions.
#include <thread>

#include "core/random.hpp"
#include "judge/fake_program.hpp"
#include "judge/inputs.hpp"
#include "report/views.hpp"

namespace bokgi::judge {
namespace {

std::uint64_t hash_of(const Case& input) {
  std::uint64_t hash = 0;
  for (const char byte : input.text()) hash = Random(hash + byte).bits();
  return hash;
}

TEST(Search, AcceptsARightProgramOfEachProblem) {
  for (const Problem* problem : all_problems()) {
    const Finding finding =
        FakeProgram(problem->info().slug, [](const Case& input) { return prints(input.solve()); }).checked();
    EXPECT_EQ(finding.verdict(), Verdict::accepted);
    EXPECT_EQ(finding.inputs_tried, std::ssize(fixed_suite(*problem)) + 100);
  }
}

TEST(Search, GivesOneReportWhateverTheWorkersAndTheirSpeed) {
  const std::function<Result(const Case&)> programs[] = {
      [](const Case& input) {
        return right_unless(hash_of(input) % 50 == 0 && count_numbers(input) > 15, input);
      },
      [](const Case& input) {
        return mistaken("discs", input, {"truncated-mean", "no-ring-wrap"});
      },
      [](const Case& input) { return hash_of(input) % 40 == 0 ? spins() : prints(input.solve()); }};
  for (const auto& solve : programs) {
    std::set<std::string> reports;
    for (const std::size_t workers : {1, 2, 7}) {
      std::atomic<std::uint64_t> runs = 0;
      const FakeProgram program("discs", [&](const Case& input) {
        Result run = solve(input);
        run.cpu_seconds += 1e-4 * static_cast<double>(workers);
        if (workers > 1 && Random(++runs).one_in(20))
          std::this_thread::sleep_for(std::chrono::microseconds(500));
        return run;
      });
      const Finding finding = program.checked({.workers = workers});
      EXPECT_TRUE(finding.failed());
      reports.insert(report::json_report({program.problem, finding}, Language::english));
    }
    EXPECT_THAT(reports, ::testing::SizeIs(1));
  }
}

TEST(Search, SaysWhenAProgramWasTooSlowForTheUsualNumberOfInputs) {
  const auto taking = [](double seconds) {
    return FakeProgram(
               "fishbowls",
               [=](const Case& input) { return Result{.output = input.solve(), .cpu_seconds = seconds}; })
        .checked({});
  };
  const Finding usual = taking(0.001);
  const Finding slow = taking(0.2);
  EXPECT_EQ(taking(0.003).inputs_tried, usual.inputs_tried);
  EXPECT_FALSE(usual.cut_short);
  EXPECT_TRUE(slow.cut_short && !slow.failed());
  EXPECT_LT(slow.inputs_tried, 1000);
}

TEST(Search, NamesMistakesAndShowsEachOnPaper) {
  const std::vector<std::string> ids = {"no-revisit", "scent-too-long"};
  const FakeProgram program("shark-copy",
                            [&](const Case& input) { return mistaken("shark-copy", input, ids); });
  const Finding finding = program.checked();
  ASSERT_EQ(finding.named(), find_mistakes(program.problem, ids));
  for (const NamedMistake& named : finding.fault->mistakes)
    EXPECT_LE(count_numbers(named.exhibit.value().test.only()), 20U);
}

TEST(Search, ShrinksARareSlipAndGivesItNoName) {
  const Finding finding = FakeProgram("discs", [](const Case& input) {
                            return right_unless(values_in(input.text())[1] == 37, input);
                          }).checked();
  ASSERT_EQ(finding.verdict(), Verdict::wrong_answer);
  EXPECT_THAT(finding.fault->trial.input, ::testing::StartsWith("2 37 1\n"));
  EXPECT_EQ(finding.named(), 0U);
}

TEST(Search, TellsWorkForEachFishFromAHang) {
  // In time on the `max` shape, and not on the worst input.
  const Finding slow =
      FakeProgram("shark-copy", [](const Case& input) {
        return Result{.output = input.solve(), .cpu_seconds = 5e-7 * static_cast<double>(input.work())};
      }).checked();
  ASSERT_EQ(slow.verdict(), Verdict::time_limit);
  EXPECT_FALSE(slow.fault->slowness.hangs);
  EXPECT_TRUE(slow.fault->slowness.smaller.value().passed());

  const Finding stuck = FakeProgram("shark-copy", [](const Case& input) {
                          return input.stated_rounds() == 59 ? spins() : prints(input.solve());
                        }).checked();
  EXPECT_TRUE(stuck.fault.value().slowness.hangs);
}

TEST(Search, OnlyProbesEarnTime) {
  const auto verdict_with = [](const std::string& line, double seconds) {
    return FakeProgram("discs",
                       [&](const Case& input) {
                         Result run{.output = input.solve(), .cpu_seconds = seconds};
                         for (int count = 0; count < 40'000; ++count)
                           (line[0] == '@' ? run.probes : run.errors) += line;
                         return run;
                       })
        .checked_on("2 2 1  1 2  1 2  2 0 1")
        .verdict();
  };
  EXPECT_EQ(verdict_with("@turn 1 2 2 1\n", 2.5), Verdict::accepted);
  EXPECT_EQ(verdict_with("@turn 1 2 2 1\n", 3.5), Verdict::time_limit);
  for (const char* line : {"turn 1 2 2 1\n", "@@@@@@@@@@@@@\n", "@debug 1 2 2 1\n"})
    EXPECT_EQ(verdict_with(line, 1.2), Verdict::time_limit) << line;
}

TEST(Search, OnlyAStrayWriteAmongUndefinedBehaviourFails) {
  for (const bool writes : {true, false}) {
    FakeProgram program("discs", [&](std::string_view input, Staging staging) {
      Result run = prints(parse(find_problem("discs"), input)->solve());
      if (values_in(input)[1] < 50) return run;
      if (staging.checks == Checks::undefined_behaviour) run.ending = Ending::crashed;
      if (staging.checks == Checks::stray_writes && writes) run.errors = "stray";
      return run;
    });
    program.can_sanitize = true;
    const Finding finding = program.checked();
    EXPECT_EQ(finding.verdict(), writes ? Verdict::runtime_error : Verdict::accepted);
    EXPECT_EQ(finding.undefined_behaviour.has_value(), !writes);
    if (!writes) continue;
    EXPECT_EQ(finding.fault->remark.value().line, 7);
    EXPECT_THAT(finding.fault->trial.input, ::testing::StartsWith("2 50 1\n"));
  }
}

class FirstWrongRound : public ::testing::Test {
 protected:
  static Location located(std::size_t shape, std::int64_t rounds,
                          const std::function<Result(const Case&)>& solve) {
    const FakeProgram program("dust", solve);
    Random random(1);
    const Problem& dust = program.problem;
    return program
        .checked_on(dust.generate(dust.shapes().size() - shape, random)->first_rounds(rounds)->text())
        .fault.value()
        .location.value();
  }
};

TEST_F(FirstWrongRound, IsCalledTheFirstOnlyWhenEveryShorterRunWasMade) {
  const Location early =
      located(1, 20, [](const Case& input) { return right_unless(input.stated_rounds() >= 5, input); });
  EXPECT_EQ(std::tie(early.round, early.right_round, early.right_until_then), std::tuple(5, 4, true));
  const Location late =
      located(1, 1000, [](const Case& input) { return right_unless(input.stated_rounds() >= 600, input); });
  EXPECT_EQ(std::tie(late.round, late.right_round, late.right_until_then), std::tuple(600, 599, false));
}

TEST_F(FirstWrongRound, NeverCountsACrashOrAHangAsRight) {
  const auto broken_at_three = [](const Result& failure) {
    return located(1, 6, [&](const Case& input) {
      return input.stated_rounds() == 3 ? failure : right_unless(input.stated_rounds() == 6, input);
    });
  };
  const Location crash = broken_at_three({.ending = Ending::crashed});
  EXPECT_EQ(std::tie(crash.round, crash.crashes), std::tuple(3, true));
  const Location hang = broken_at_three(spins());
  EXPECT_EQ(std::tie(hang.round, hang.right_until_then), std::tuple(6, false));
}

}  // namespace
}  // namespace bokgi::judge
