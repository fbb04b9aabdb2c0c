// The JSON trace and the page's data, read back by an independent parser.
#include <nlohmann/json.hpp>

#include "core/alignment.hpp"
#include "core/catalogue.hpp"
#include "render/comparison.hpp"
#include "render/footage.hpp"
#include "render/json_writer.hpp"
#include "render/page.hpp"
#include "render/support.hpp"

namespace bokgi::render {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

json json_of(const Trace& trace) {
  std::string text;
  write_json(trace, [&](std::string_view piece) { text += piece; });
  return json::parse(text);
}

json data_of(const std::string& html) {
  constexpr std::string_view kOpening = "type=\"application/json\">";
  const std::size_t start = html.find(kOpening) + kOpening.size();
  return json::parse(html.substr(start, html.find('<', start) - start));
}

TEST(JsonWriter, QuotesOnlyNumbersThatADoubleWouldRound) {
  JsonWriter writer;
  writer.numbers({{-9007199254740993, 9007199254740992, 9007199254740993}})
      .numbers({{}, {"7", "18446744073709551616"}});
  EXPECT_EQ(writer.take(),
            R"(["-9007199254740993",9007199254740992,"9007199254740993"],[7,"18446744073709551616"])");
}

class JsonTraces : public EveryProblem {};
BOKGI_FOR_EVERY_PROBLEM(JsonTraces);

TEST_P(JsonTraces, EndOnAFrameThatShowsTheAnswerOfSolve) {
  for (const CasePtr& input : random_inputs(2)) {
    SCOPED_TRACE(input->text());
    const json trace = json_of({problem(), *input});
    EXPECT_EQ(trace["problem"], problem().info().slug);
    EXPECT_EQ(trace["answer"], input->solve());
    EXPECT_EQ(trace["frames"].front()["step"], "start");

    if (!problem().facts().answer.is_one_number()) continue;

    // It is the number of rounds, the total on the board, or else a fact of the last scene.
    const json& last = trace["frames"].back();
    std::int64_t total = 0;
    for (const json& value : last["state"]) total += value.get<std::int64_t>();
    std::vector<std::string> shown = {last["round"].dump(), std::to_string(total)};
    const Footage ending =
        film({problem(), *input, Language::english, 0, {last["round"].get<std::int64_t>()}});
    for (const Fact& fact : ending.right.frames.back().scene.facts) shown.push_back(fact.value);
    EXPECT_THAT(shown, ::testing::Contains(input->solve()));
  }
}

TEST_P(JsonTraces, HoldEveryStateAndPart) {
  const json frames = json_of({problem(), *example()})["frames"];
  const Recording run = record(*example(), 0);
  ASSERT_EQ(frames.size(), run.frames.size());
  for (std::size_t at = 0; at < frames.size(); ++at) {
    EXPECT_EQ(frames[at]["round"], run.frames[at].round);
    EXPECT_EQ(frames[at]["state"], json(run.frames[at].state.numbers.values));
    for (const StatePart& part : run.frames[at].state.parts)
      EXPECT_EQ(frames[at][std::string(part.name)], json(part.numbers.values));
  }
}

TEST_P(JsonTraces, KeepOnlyTheSelectedFramesAndTheWholeAnswer) {
  const json whole = json_of({problem(), *example()});
  const std::string step = whole["frames"][1]["step"];
  json expected = whole;
  expected["frames"] = json::array();
  for (const json& frame : whole["frames"]) {
    if (frame["round"] == 1 && frame["step"] == step) expected["frames"].push_back(frame);
  }
  EXPECT_EQ(json_of({problem(), *example(), Language::english, 0, select_frames(problem(), "1", {step})}),
            expected);
}

TEST_P(JsonTraces, ShowHowEveryMistakeEnds) {
  for (std::size_t index = 0; index < problem().mistakes().size(); ++index) {
    const Mistake& mistake = problem().mistakes()[index];
    if (mistake.is_rare) continue;  // Its example may be too long to film.
    SCOPED_TRACE(mistake.id);
    const CasePtr input = problem().mistake_examples()[index];
    const json trace = json_of({problem(), *input, Language::english, only(index)});
    const Outcome outcome = input->replay(only(index));
    EXPECT_EQ(trace["mistaken"]["mistakes"], json::array({mistake.id}));
    EXPECT_EQ(trace["mistaken"]["answer"],
              outcome.kind == Outcome::Kind::answer ? json(outcome.answer) : json());
    EXPECT_TRUE(trace["first_difference"].is_object());
  }
}

class Pages : public EveryProblem {};
BOKGI_FOR_EVERY_PROBLEM(Pages);

TEST_P(Pages, OpenAtTheFirstDifferenceAndShowEveryFrameOnce) {
  std::vector<CasePtr> inputs = random_inputs(1);
  for (std::size_t index = 0; index < problem().mistakes().size(); ++index) {
    if (problem().mistakes()[index].is_rare) continue;
    for (CasePtr input : {problem().mistake_examples()[index], inputs[index % inputs.size()]}) {
      if (CasePtr choice = input->contested(only(index))) input = choice;
      SCOPED_TRACE(formatted("{} on {}", problem().mistakes()[index].id, input->text()));
      const Footage footage = film({problem(), *input, Language::english, only(index)});
      std::size_t right = 0;
      std::size_t wrong = 0;
      for (const Beat& beat : footage.beats) {
        EXPECT_EQ(beat.right.frame, beat.right.rests ? right - 1 : right++);
        EXPECT_EQ(beat.wrong.frame, beat.wrong.rests ? wrong - 1 : wrong++);
      }
      EXPECT_EQ(right, footage.right.frames.size());
      EXPECT_EQ(wrong, footage.wrong.value().frames.size());
      if (const auto first = first_difference(problem(), *input, only(index))) {
        const Beat& opening = footage.beats[footage.divergent_beat.value()];
        EXPECT_EQ(opening.right.frame, first->right_frame);
        EXPECT_EQ(opening.wrong.frame, first->wrong_frame);
      }
      for (std::size_t at = 0; at < footage.divergent_beat.value_or(0); ++at) {
        const Beat& beat = footage.beats[at];
        EXPECT_THAT(differing_spots(footage.right.frames[beat.right.frame].scene,
                                    footage.wrong->frames[beat.wrong.frame].scene),
                    ::testing::IsEmpty())
            << "marked before the first difference, in round " << beat.round;
      }
    }
  }
}

TEST_P(Pages, KeepAUsersBytesInsideTheData) {
  const std::string hostile = "</script><!-- \"@DATA@\" \\";
  const Message text = {hostile + "\x1b\xff", hostile};
  const json data = data_of(page({problem(), *example()}, {{{Block::Kind::preformatted, text, text}}, 2}));
  EXPECT_EQ(data["panel"][0]["text"]["en"], hostile + "\\x1b\uFFFD");
  EXPECT_EQ(data["panel"][0]["label"]["ko"], hostile);
  EXPECT_EQ(data["opening"], 2);
}

TEST_P(Pages, HoldTwentyRoundsOfTheLargestInputUnlessItsBoardIsTooLarge) {
  Random random(5);
  const CasePtr input = problem().generate(problem().shapes().size() - 1, random);
  std::size_t cells = 0;
  input->replay(0, [&](const Moment& moment) { return (cells = moment.state().numbers.size()) == 0; });
  if (cells > kMostAnimatedCells) GTEST_SKIP();
  EXPECT_NO_THROW(page({problem(), *input, Language::english, 0, {0, 20}}));
}

std::string refusal_of(const Trace& trace) {
  try {
    page(trace);
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "";
}

TEST(PageLimits, NameAnOptionThatWorks) {
  const Problem& shark = find_problem("shark-copy");
  const CasePtr input = parse(shark, "2 10000  1 1 1  4 4 5  2 2");
  const std::string refusal = refusal_of({shark, *input});
  ASSERT_THAT(refusal, HasSubstr("--rounds 0-"));
  const Selection narrowed = select_frames(shark, refusal.substr(refusal.rfind(' ') + 1), {});
  EXPECT_EQ(film({shark, *input, Language::english, 0, narrowed}).beats.back().round, narrowed.last_round);
}

TEST(PageLimits, RefuseAHugeBoardAndAnEmptySelection) {
  const Problem& bowls = find_problem("fishbowls");
  std::string row = "10204 0";
  for (int bowl = 0; bowl < 10'204; ++bowl) row += " 1";
  EXPECT_THAT(refusal_of({bowls, *parse(bowls, row)}), HasSubstr("at most 10,201"));
  EXPECT_THAT(refusal_of({bowls, *parse(bowls, "4 0 1 1 1 1"), Language::english, 0, {7}}),
              HasSubstr("No step"));
}

}  // namespace
}  // namespace bokgi::render
