// A shallow fault is named for what it is, and does not hide a deeper one.
#include "judge/fake_program.hpp"
#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

using ::testing::ElementsAre;

const CheckRequest kExam = {{.random_inputs = 50}, true};

bool has_seven_slots(const Case& input) {
  return values_in(input.text())[1] == 7;
}

std::string exam_line(std::span<const CasePtr> cases, bool slips = false) {
  return formatted("#{} {}", cases.size(), right_unless(slips, *cases.back()).output);
}

Finding with_file(bool needs_it, bool slips) {
  return FakeProgram("discs",
                     [=](std::string_view text, Staging staging) {
                       const CasePtr input = parse(find_problem("discs"), text);
                       Result run = needs_it && !staging.lends_streams
                                        ? Result{.ending = Ending::crashed}
                                        : right_unless(slips && has_seven_slots(*input), *input);
                       run.wanted_file = "input.txt";
                       run.read_input = !needs_it && !staging.lends_streams;
                       return run;
                     })
      .checked();
}

TEST(HiddenFaults, AProgramThatReadsAFileFailsButIsJudgedBeyondThat) {
  const Finding alone = with_file(true, false);
  EXPECT_EQ(alone.verdict(), Verdict::runtime_error);
  EXPECT_TRUE(alone.fault->cause == Cause::file && alone.fault->nothing_deeper);

  const Finding deeper = with_file(true, true);
  EXPECT_EQ(deeper.verdict(), Verdict::wrong_answer);
  EXPECT_TRUE(has_seven_slots(deeper.fault->trial.test.only()));
  EXPECT_EQ(deeper.blemishes.reads_file.value().detail, "input.txt");
}

TEST(HiddenFaults, AFileThatIsOnlyLookedForIsNeverBlamed) {
  EXPECT_EQ(with_file(false, false).verdict(), Verdict::accepted);
  EXPECT_FALSE(with_file(false, true).blemishes.reads_file);
}

Finding with_round_before_check(const std::function<Result(const Case&)>& otherwise) {
  return FakeProgram("fishbowls",
                     [&](const Case& input) { return input.solve() == "0" ? prints("1") : otherwise(input); })
      .checked();
}

TEST(HiddenFaults, AMistakeThatTheOriginalJudgeMayAcceptLeadsOnlyWhenItIsAlone) {
  const Problem& fishbowls = find_problem("fishbowls");
  const MistakeSet tolerated = tolerated_mistakes(fishbowls);
  ASSERT_EQ(joined_ids(fishbowls, tolerated, ","), "round-before-check");

  const Finding alone = with_round_before_check([](const Case& input) { return prints(input.solve()); });
  EXPECT_TRUE(alone.named() == tolerated && alone.fault->nothing_deeper);

  const Finding both = with_round_before_check(
      [](const Case& input) { return mistaken("fishbowls", input, {"fold-mirrors-only"}); });
  const Finding slip = with_round_before_check(
      [](const Case& input) { return right_unless(values_in(input.text())[0] == 68, input); });
  const Finding slow = with_round_before_check(
      [](const Case& input) { return values_in(input.text())[0] == 100 ? spins() : prints(input.solve()); });
  EXPECT_EQ(members(both.named()).size(), 2U);
  EXPECT_EQ(slow.verdict(), Verdict::time_limit);
  for (const Finding* finding : {&both, &slip, &slow}) {
    EXPECT_NE(finding->fault.value().trial.expected, "0");
    EXPECT_EQ(finding->blemishes.mistakes, finding == &both ? 0 : tolerated);
  }
}

TEST(HiddenFaults, ThatMistakeIsNotSeenInAProgramThatMerelyAnswersOne) {
  const std::function<Result(const Case&)> programs[] = {
      [](const Case&) { return prints("1"); },
      [](const Case& input) { return right_unless(values_in(input.text())[0] != 68, input); }};
  for (const auto& solve : programs) {
    const Finding finding = FakeProgram("fishbowls", solve).checked();
    EXPECT_EQ(finding.named() | finding.blemishes.mistakes, 0U);
  }
}

TEST(HiddenFaults, AWrongFormBlamesNoRoundAndHidesNothing) {
  const auto with_point = [](const std::function<Result(const Case&)>& solve) {
    return FakeProgram("discs",
                       [&](const Case& input) {
                         return prints(std::string(words_in(solve(input).output)[0]) + ".0");
                       })
        .checked();
  };
  const Finding alone = with_point([](const Case& input) { return prints(input.solve()); });
  EXPECT_EQ(alone.verdict(), Verdict::wrong_answer);
  EXPECT_TRUE(alone.fault->cause == Cause::form && !alone.fault->location && !alone.blemishes.noisy);

  const Finding named =
      with_point([](const Case& input) { return mistaken("discs", input, {"radial-wrap"}); });
  const Finding slip =
      with_point([](const Case& input) { return right_unless(has_seven_slots(input), input); });
  EXPECT_NE(named.named(), 0U);
  for (const Finding* finding : {&named, &slip}) {
    EXPECT_FALSE(finding->fault.value().trial.answered_rightly());
    EXPECT_THAT(finding->blemishes.forms, ElementsAre(FormFault::decimal_point));
  }
}

TEST(HiddenFaults, ACaseCountThatIsMissingOrUnwantedIsNamed) {
  for (const bool slips : {false, true}) {
    const FakeProgram counts("discs",
                             each_case("discs", [=](auto cases) { return exam_line(cases, slips); }));
    EXPECT_EQ(counts.checked().fault.value().cause, Cause::wants_count);
  }
  const FakeProgram plain("discs", [](const Case& input) { return prints(input.solve()); });
  EXPECT_EQ(plain.checked(kExam).fault.value().cause, Cause::wants_no_count);
  const FakeProgram constant("discs", [](std::string_view, Staging) { return prints("0"); });
  EXPECT_EQ(constant.checked().fault.value().cause, Cause::logic);
}

TEST(Exam, CaseNumbersThatGoWrongInSequenceAreNoCarriedState) {
  const Finding finding =
      FakeProgram("discs",
                  each_case("discs", [](auto cases) { return "#1 " + cases.back()->solve() + '\n'; }))
          .checked(kExam);
  EXPECT_EQ(finding.fault.value().cause, Cause::form);
  EXPECT_THAT(finding.blemishes.forms, ElementsAre(FormFault::misnumbered));
}

TEST(Exam, StateThatOnlyLargeCasesLeaveIsFound) {
  const auto rows = [](const CasePtr& input) { return values_in(input->text())[0]; };
  const std::function<bool(std::span<const CasePtr>)> faults[] = {
      [&](auto cases) {
        return cases.size() > 1 && rows(cases.back()) > 13 && rows(cases.back()) < rows(cases.front()) &&
               cases.back()->work() > 1500;
      },
      [](auto cases) {
        return judge::Test{{cases.begin(), cases.end()}}.work() > 1'000'000;
      }};
  for (const auto& slips : faults) {
    FakeProgram program("discs",
                        each_case("discs", [&](auto cases) { return exam_line(cases, slips(cases)); }));
    program.pace = {0.02, 0.02, 1e-7};
    EXPECT_EQ(program.checked(kExam).fault.value().cause, Cause::carries_state);
  }
}

TEST(Exam, LargeCasesNeedNotBeInTimeTogetherButMustFitTheExamsMemory) {
  const auto verdict_with = [](std::int64_t megabytes) {
    const auto right = each_case("discs", [](auto cases) { return exam_line(cases); });
    return FakeProgram("discs",
                       [&](std::string_view input, Staging staging) {
                         Result run = right(input, staging);
                         run.cpu_seconds = 3e-4 * static_cast<double>(words_in(input).size());
                         run.peak_bytes = megabytes << 20;
                         return run;
                       })
        .checked(kExam)
        .verdict();
  };
  EXPECT_EQ(verdict_with(250), Verdict::accepted);
  EXPECT_EQ(verdict_with(260), Verdict::memory_limit);
}

}  // namespace
}  // namespace bokgi::judge
