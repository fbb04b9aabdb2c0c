#include "render/rules_text.hpp"

#include <algorithm>

#include "core/batch.hpp"
#include "core/input_errors.hpp"
#include "core/rule_page.hpp"
#include "render/footage.hpp"
#include "render/picture.hpp"
#include "render/table.hpp"
#include "render/wording.hpp"

namespace bokgi::render {
namespace {

constexpr std::string_view kIndent = "  ";
constexpr std::size_t kWidestProse = 96;

// What the step found, without the marks of the step before it.
Scene at_rest(Scene scene) {
  scene.before = {};
  scene.lit.clear();
  scene.shifts.clear();
  scene.inset.lit.clear();
  return scene;
}

class RulesText {
 public:
  RulesText(const Problem& problem, const Screen& screen, Language language, Edition edition)
      : problem_(problem),
        rules_(problem.rule_page()),
        screen_{std::min(screen.columns, kWidestProse), screen.colour},
        inner_{screen_.columns - kIndent.size(), screen.colour},
        language_(language),
        edition_(edition) {}

  std::vector<RulePiece> write() {
    add(RulePiece::Kind::title, title_of(problem_.info()).in(language_));
    if (edition_ != Edition::statement) write_allowances();
    add(RulePiece::Kind::gap, "");
    paragraph(rules_.setting);
    heading({"Input", "입력"});
    if (edition_ == Edition::exam)
      paragraph(Text{"The first line holds the number of cases. Each case is as follows.",
                     "첫 줄에 케이스 수가 주어집니다. 각 케이스는 다음과 같습니다."});
    paragraph(rules_.input);
    write_limits();
    heading({"Output", "출력"});
    if (edition_ == Edition::exam)
      paragraph(Text{"For case k, from 1, print `#k`, a space and its answer:",
                     "k번째 케이스(1부터)마다 `#k`와 공백 하나를 출력하고 이어서 답을 출력합니다."});
    paragraph(rules_.output);
    heading({"One round", "한 라운드"});
    paragraph(rules_.round);
    for (const StepRule& step : rules_.steps) write_step(step);
    heading({"Easy to miss", "놓치기 쉬운 점"});
    for (const Text& pitfall : rules_.pitfalls) bullet(pitfall);
    if (edition_ == Edition::statement) return std::move(pieces_);
    write_state();
    write_example();
    return std::move(pieces_);
  }

 private:
  void add(RulePiece::Kind kind, std::string_view text) { pieces_.push_back({kind, std::string(text)}); }
  void heading(Text title) { add(RulePiece::Kind::heading, title.in(language_)); }
  void paragraph(const Message& text) { add(RulePiece::Kind::paragraph, text.in(language_)); }
  void bullet(const Message& text) { add(RulePiece::Kind::bullet, text.in(language_)); }

  void write_allowances() {
    const ProblemInfo& info = problem_.info();
    paragraph(say({"Time {} s, memory {} MB", "시간 제한 {}초, 메모리 제한 {} MB"}, info.time.seconds,
                  info.memory_limit_megabytes));
    if (!info.time.has_extra)
      paragraph(Text{"No language gets extra time.", "어떤 언어에도 추가 시간이 없습니다."});
    for (const auto& [name, seconds] :
         {std::pair("Python", info.time.python), {"PyPy", info.time.pypy}, {"Java", info.time.java}}) {
      if (seconds > 0) paragraph(say({"{} gets {} s.", "{}: {}초"}, name, seconds));
    }
  }

  void write_limits() {
    const auto in = [&](const Message& message) { return message.in(language_); };
    const ProblemInfo& info = problem_.info();
    const bool takes_more = edition_ != Edition::statement &&
                            std::any_of(info.fields.begin(), info.fields.end(), [](const Field& field) {
                              return field.limit(Limits::contest) != field.limit(Limits::accepted);
                            });
    Table rows;
    if (takes_more) rows.push_back({"", in({"contest", "대회 제한"}), "bokgi solve", ""});
    for (const Field& field : info.fields) {
      Message meaning = field.meaning;
      if (!field.condition.english.empty()) meaning += say({"; {}", ", {}"}, field.condition);
      // A long list of words goes in the last column, which wraps.
      constexpr std::size_t kMostChoicesInColumn = 6;
      const bool is_long = field.choices.size() > kMostChoicesInColumn;
      if (is_long) meaning += say({": {}", ": {}"}, field.limit(Limits::contest));
      rows.push_back({std::string(field.name), is_long ? "" : field.limit(Limits::contest), in(meaning)});
      if (takes_more) rows.back().insert(rows.back().end() - 1, field.limit(Limits::accepted));
    }
    pieces_.push_back({RulePiece::Kind::table, "", std::move(rows)});
    if (edition_ == Edition::statement) return;
    for (const Cap& cap : info.caps)
      paragraph(say({"bokgi solve also needs {} ≤ {}.", "bokgi solve에서는 {} ≤ {} 조건도 지켜야 합니다."},
                    cap.figure, with_commas(cap.most)));
  }

  void write_step(const StepRule& step) {
    add(RulePiece::Kind::step, problem_.info().step_name(step.step).in(language_));
    paragraph(step.rule);
    const CasePtr input = parse(problem_, step.example.empty() ? rules_.example : step.example);
    const std::vector<Frame> frames = film({problem_, *input}).right.frames;
    int seen = 0;
    for (std::size_t at = 1; at < frames.size(); ++at) {
      if (frames[at].step == step.step && ++seen == step.pictured)
        draw_step(frames[at - 1].scene, frames[at].scene);
    }
  }

  void draw_step(const Scene& before, const Scene& after) {
    const auto titled = [&](Text title, const Scene& scene) {
      Lines side = {screen_.styled(Style::faint, title.in(language_))};
      append(side, picture(scene, inner_));
      return side;
    };
    Lines lines;
    append(lines,
           pair_up(titled({"before", "전"}, at_rest(before)), titled({"after", "후"}, after), after.board,
                   inner_.columns),
           kIndent);
    std::vector<Message> marks = step_marks(after);
    for (Message& symbol : symbols(after)) marks.push_back(std::move(symbol));
    append(lines, key(marks, inner_, language_), kIndent);
    add(RulePiece::Kind::picture, joined(lines));
    paragraph(say({"Here: {}", "그림: {}"}, after.caption));
  }

  void write_state() {
    heading({"State numbers", "상태 값"});
    if (problem_.facts().is_search()) {
      paragraph(say({"In a JSON trace, `state`: {}", "JSON 트레이스의 `state`: {}"}, rules_.state));
      for (const PartNote& part : rules_.parts)
        paragraph(say({"`{}`: {}", "`{}`: {}"}, part.part, part.numbers));
      return;
    }
    paragraph(Text{
        "JSON traces list the state in this order. So do probes: lines that your program prints to "
        "standard error after a step, for `bokgi check` to compare.",
        "JSON 트레이스와 프로브는 상태를 아래 순서로 적습니다. 프로브란 내 프로그램이 단계가 끝날 때마다 "
        "표준 에러에 상태를 찍는 줄이며, `bokgi check`가 올바른 상태와 비교해 줍니다."});
    bullet(say({"`@STEP numbers`: {}", "`@단계 값들`: {}"}, rules_.state));
    for (const PartNote& part : rules_.parts) {
      bullet(say({"`@STEP.{} numbers`: {}", "`@단계.{} 값들`: {}"}, part.part, part.numbers));
    }
  }

  void write_example() {
    const CasePtr input = parse(problem_, rules_.example);
    heading({"Worked example", "예제 풀이"});
    add(RulePiece::Kind::command, say({"Try it: bokgi rules {0} --example{1} | bokgi solve {0}{1}",
                                       "직접 돌려 보기: bokgi rules {0} --example{1} | bokgi solve {0}{1}"},
                                      problem_.info().slug, edition_ == Edition::exam ? " --multi" : "")
                                      .in(language_));
    Lines lines;
    append(lines, wrap(edition_ == Edition::exam ? batch_text({&input, 1}) : input->text(), SIZE_MAX),
           "    ");
    std::string trace = joined(lines);
    write_text({problem_, *input, language_}, screen_, [&](std::string_view piece) { trace += piece; });
    add(RulePiece::Kind::picture, trace);
  }

  const Problem& problem_;
  const RulePage& rules_;
  Screen screen_;
  Screen inner_;
  Language language_;
  Edition edition_;
  std::vector<RulePiece> pieces_;
};

}  // namespace

std::vector<RulePiece> rule_pieces(const Problem& problem, const Screen& screen, Language language,
                                   Edition edition) {
  return RulesText(problem, screen, language, edition).write();
}

std::string rules_text(const Problem& problem, const Screen& screen, Language language, Edition edition) {
  using enum RulePiece::Kind;
  const std::size_t columns = std::min(screen.columns, kWidestProse);
  std::string text;
  for (const RulePiece& piece : rule_pieces(problem, screen, language, edition)) {
    if (piece.kind == title) {
      for (const std::string& line : wrap(piece.text, columns))
        text += screen.styled(Style::strong, line) + '\n';
    } else if (piece.kind == heading) {
      text += formatted("\n{}\n", screen.styled(Style::strong, formatted("== {} ==", piece.text)));
    } else if (piece.kind == step) {
      text += formatted("\n{}{}\n", kIndent, screen.styled(Style::accent, formatted("[{}]", piece.text)));
    } else if (piece.kind == table) {
      text += '\n' + aligned(piece.rows, columns, kIndent.size());
    } else if (piece.kind == picture || piece.kind == gap) {
      text += '\n' + piece.text;
    } else {
      text += joined(wrap(piece.text, columns, piece.kind == bullet ? "  - " : kIndent));
    }
  }
  return text;
}

}  // namespace bokgi::render
