#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/shell.hpp"
#include "core/catalogue.hpp"
#include "render/json_writer.hpp"
#include "render/style.hpp"
#include "render/table.hpp"
#include "render/wording.hpp"
#include "render/wrap.hpp"
#include "report/mistake_words.hpp"

namespace bokgi::cli {
namespace {

struct Entry {
  const Mistake& mistake;
  std::string example;
  std::string right;
  Outcome wrong;
  MistakeSet excludes;
};

std::vector<Entry> entries_of(const Problem& problem) {
  std::vector<Entry> entries;
  for (const Mistake& mistake : problem.mistakes()) {
    const MistakeSet set = only(entries.size());
    const CasePtr example = problem.mistake_examples()[entries.size()];
    entries.push_back(
        {mistake, example->text(), example->solve(), example->replay(set), excluded_by(problem, set) & ~set});
  }
  return entries;
}

std::string as_json(const Problem& problem, Language language) {
  render::JsonWriter json;
  json.open('{')
      .key("problem")
      .string(problem.info().slug)
      .key("mistakes")
      .array(entries_of(problem), [&](const Entry& entry) {
        const Mistake& mistake = entry.mistake;
        json.new_line().open('{').key("id").string(mistake.family());
        if (!mistake.variant().empty()) json.key("variant").string(mistake.variant());
        json.key("step").string(mistake.step);
        json.key("does").string(mistake.does.in(language)).key("rule").string(mistake.rule.in(language));
        json.key("in_code").string(mistake.in_code.in(language));
        json.key("excludes").array(members(entry.excludes), [&](std::size_t other) {
          json.string(problem.mistakes()[other].id);
        });
        json.key("example")
            .open('{')
            .key("input")
            .string(entry.example)
            .key("expected")
            .string(entry.right)
            .key("actual");
        json.string(entry.wrong.kind == Outcome::Kind::answer ? std::string_view(entry.wrong.answer)
                                                              : render::name_of(entry.wrong.kind));
        json.close('}').close('}');
      });
  return json.close('}').take() + '\n';
}

std::string as_text(const Problem& problem, Language language) {
  const render::Screen screen = output_screen();
  std::string text;
  std::string_view family;
  for (const Entry& entry : entries_of(problem)) {
    const Mistake& mistake = entry.mistake;
    if (std::exchange(family, mistake.family()) == mistake.family()) continue;
    const Message wrong = entry.wrong.kind == Outcome::Kind::answer ? render::brief_answer(entry.wrong.answer)
                          : entry.wrong.kind == Outcome::Kind::hang ? Text{"never ends", "끝나지 않음"}
                                                                    : Text{"crashes", "런타임 에러"};
    const std::pair<Text, Message> points[] = {
        {report::kDoesLabel, mistake.does},
        {report::kRuleLabel, mistake.rule},
        {report::kInCodeLabel, mistake.in_code},
        {report::kExampleLabel, report::example_words(entry.example, entry.right, wrong)}};
    render::Table rows;
    for (const auto& point : points)
      rows.push_back({formatted("{}:", point.first.in(language)), point.second.in(language)});
    text += say({"{} ({})\n{}\n", "{}: {} 단계\n{}\n"}, screen.styled(render::Style::strong, mistake.id),
                problem.info().step_name(mistake.step), render::aligned(rows, screen.columns, 2))
                .in(language);
  }
  const Message hint = say({"Watch one beside the right run: {} trace {} FILE --mistake ID",
                            "올바른 실행과 나란히 보기: {} trace {} FILE --mistake ID"},
                           shell_bokgi(), problem.info().slug);
  return text + render::joined(render::wrap(hint.in(language), screen.columns));
}

int run(const Invocation& invocation) {
  if (invocation.has("--json")) {
    print(as_json(invocation.problem(), invocation.language()));
  } else {
    print_paged(as_text(invocation.problem(), invocation.language()));
  }
  return kSuccess;
}

constexpr Operand kOperands[] = {kProblemOperand};
constexpr Option kOptions[] = {{"--json", "", {"As JSON", "JSON으로 출력"}}};
constexpr std::string_view kExamples[] = {"bokgi mistakes shark-copy"};

}  // namespace

extern constexpr Command kMistakes{
    "mistakes", {"List the mistakes that check can name", "check가 알아볼 수 있는 실수를 보여 줍니다"},
    {},         kOperands,
    kOptions,   kExamples,
    run};

}  // namespace bokgi::cli
