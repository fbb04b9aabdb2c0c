// What the kit gives a problem that says as little as it can, and what the wider inputs and answers need.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bokgi/problems.hpp"
#include "core/alignment.hpp"
#include "core/batch.hpp"
#include "core/catalogue.hpp"
#include "core/registry.hpp"
#include "kit/definition.hpp"

namespace bokgi {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kDocument = R"(# Piles
> 더미

Some piles stand
in a row.
> 더미가 한 줄로 있습니다.

## Input

`N`, and the piles.

- `N`: the number of piles; odd
  > 더미 수; 홀수
- `pile`: its height

## Output

The rounds.

## A round

Only `lower`.

### lower

Every pile loses 1, until one is empty.

## Easy to miss

## State

The piles.

## Example

```
1
2
```

## Mistakes

### raises (lower)

It adds 1.

## Phrases

- `probed-steps`: lower
)";

struct Piles {
  Grid heights;
};

State state_of(const Piles& piles) {
  return grid_state(piles.heights);
}

struct Rules {
  int change = -1;
};

const Problem& piles() {
  static const Defined<Piles, Piles, Rules> problem(
      {.facts = {.slug = "piles", .counts_cases = true},
       .document = kDocument,
       .format =
           [](Format& f, Piles& in) {
             f.grid("pile", in.heights, {1}, f.size("N", in.heights.columns, Bounds(1, 21).every(2)),
                    {1, 500});
           },
       .play =
           [](const Rules& rules, const Piles& in, Run<Piles>& run) {
             Piles now = in;
             for (run.step("start", now); now.heights.count(0) == 0; run.step("lower", now)) {
               run.next_round();
               run.count(now.heights.size());
               for (int& height : now.heights.cells) height += rules.change;
             }
             return answer(run.round());
           },
       .mistakes =
           [] {
             return Mistakes<Piles, Rules>{{"raises", &Rules::change, 1}};
           }});
  return problem;
}

std::string refusal_of(std::string_view problem, std::string_view input) {
  return solve(problem, input).error().message.english;
}

TEST(Kit, ReadsBothLanguagesAndTakesLimitsFromTheFormat) {
  EXPECT_EQ(Message(piles().rule_page().setting),
            (Message{"Some piles stand in a row.", "더미가 한 줄로 있습니다."}));
  const Field& count = piles().info().fields.at(0);
  EXPECT_EQ(count.limit(Limits::contest), "1..21");
  EXPECT_EQ(count.meaning.korean, "더미 수");
  EXPECT_EQ(count.condition.english, "odd");
  EXPECT_THROW(parse(piles(), "2 1 1"), InputError);
}

TEST(Kit, DrawsAPlainGridCaptionedByTheRule) {
  Scene last;
  parse(piles(), "3 1 2 3")->replay(0, [&](const Moment& moment) {
    return (last = moment.scene()).size() > 0;
  });
  EXPECT_EQ(last.board.columns, 3);
  EXPECT_THAT(last.values.values, ElementsAre(0, 1, 2));
  EXPECT_THAT(last.before.values, ElementsAre(1, 2, 3));
  EXPECT_EQ(last.caption.english, "Every pile loses 1, until one is empty.");
}

TEST(Kit, CountsWorkAndEndsAMistakeThatRunsAway) {
  const CasePtr input = parse(piles(), "3 7 9 8");
  EXPECT_EQ(input->work(), 21);
  EXPECT_EQ(input->replay(only(0)).kind, Outcome::Kind::unknown);
}

TEST(Kit, AProblemWithItsOwnCaseCountRefusesBatches) {
  NumberReader reader("1 1 2");
  EXPECT_THROW(solve_batch(piles(), reader, {}), Failure);
}

CasePtr shrunk(CasePtr input, const std::function<bool(const Case&)>& fails) {
  const auto take = [&](const CasePtr& smaller) { return fails(*smaller) && (input = smaller); };
  while (CasePtr(input)->offer_smaller(take)) continue;
  return input;
}

TEST(Kit, CutsInStridesAndKeepsWhatMatters) {
  const auto has_77 = [](const Case& input) { return input.text().find(" 77") != std::string::npos; };
  EXPECT_EQ(shrunk(parse(piles(), "9 5 6 7 8 77 9 4 3 2"), has_77)->numbers().front(), 3);
}

TEST(Kit, APositionFollowsItsCellWhenRowsAndColumnsGo) {
  const CasePtr input = parse(find_problem("dice"), "4 4 2 2 1  1 1 1 1  1 1 1 1  1 1 0 7  1 1 1 1  1");
  const auto lifts_seven = [](const Case& each) {
    return record(each, 0).frames.back().state.parts[1].numbers.values[1] == 7;
  };
  EXPECT_EQ(shrunk(input, lifts_seven)->text(), "1 2 0 0 1\n0 7\n1\n");
}

TEST(Kit, ASearchReplaysTheChoiceThatAMistakeMissesOrOverrates) {
  const Problem& lab = find_problem("lab");
  const auto walls_built = [&](std::string_view text, const std::string& id, bool by_mistake) {
    const MistakeSet mistake = find_mistakes(lab, std::vector{id});
    return record(*parse(lab, text)->contested(mistake), by_mistake ? mistake : 0)
        .frames.at(1)
        .state.numbers.values;
  };
  // Only these three walls save the far corner, and they stand ever further left.
  constexpr std::string_view kDiagonal = "3 3  2 2 0  2 0 0  0 0 0";
  EXPECT_THAT(walls_built(kDiagonal, "column-never-resets", false), ElementsAre(2, 2, 1, 2, 1, 0, 1, 0, 0));
  EXPECT_THAT(walls_built(kDiagonal, "walls-anywhere", true), ElementsAre(1, 1, 0, 1, 0, 0, 0, 0, 0));
}

TEST(Library, ReachesEveryProblemByName) {
  ASSERT_EQ(problems().size(), all_problems().size());
  for (const std::string_view slug : problems()) {
    const std::string_view example = find_problem(slug).rule_page().example;
    std::string first_step;
    EXPECT_TRUE(solve(slug, example,
                      [&](const Step& step) { first_step = step.round == 0 ? step.name : first_step; }));
    EXPECT_EQ(first_step, "start");
    EXPECT_FALSE(validate(slug, example));
  }
  EXPECT_EQ(solve("gaers", "").error().kind, Error::Kind::unknown_problem);
  EXPECT_EQ(validate("17822", "51 2 1")->kind, Error::Kind::out_of_limits);
}

TEST(Library, AnswersHaveSeveralLinesOrNone) {
  EXPECT_EQ(solve("dice", "1 4 0 0 3  0 5 0 0  1 1 1").value(), "0\n0\n5");
  EXPECT_EQ(solve("dice", "1 1 0 0 1  0  1").value(), "");
  NumberReader batch("2  1 1 0 0 1 0 1  1 4 0 0 3 0 5 0 0 1 1 1");
  EXPECT_EQ(solve_batch(find_problem("dice"), batch, {}), "#1 \n#2 0\n0\n5\n");
}

TEST(Library, WordsAndDigitStringsArePastedAsFreelyAsNumbers) {
  EXPECT_EQ(solve("gears", "\uFEFF00000001\u00A000000000\r\n00000000\u200B\t10000000\u3000 1 1 +1").value(),
            "9");
  EXPECT_EQ(solve("snake", "2\r\n0\r\n1\r\n1\u00A0D\u200B").value(), "3");
  EXPECT_THAT(refusal_of("gears", "00000000\n0000000\n"),
              AllOf(HasSubstr("line 2"), HasSubstr("8 characters"), HasSubstr("\"0000000\"")));
  EXPECT_THAT(refusal_of("gears", "0 0 0 0 0 0 0 0"), HasSubstr("with no spaces"));
  EXPECT_THAT(refusal_of("gears", "00000000 00000000 00000000 00000000 1 1 0"), HasSubstr("one of -1, 1"));
  EXPECT_THAT(refusal_of("snake", "2 0 1 1 R"), HasSubstr("one of L, D, but found \"R\""));
  EXPECT_THAT(refusal_of("snake", "2 2 1 2 1 2 1 1 D"), HasSubstr("(1, 2) comes twice"));
}

}  // namespace
}  // namespace bokgi
