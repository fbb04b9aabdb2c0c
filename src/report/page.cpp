#include "render/page.hpp"

#include "core/rule_page.hpp"
#include "core/scene.hpp"
#include "core/unicode.hpp"
#include "report/narrator.hpp"
#include "report/views.hpp"

namespace bokgi::report {
namespace {

using render::Block;

Block numbers_block(Text label, const Numbers& numbers) {
  std::string line;
  for (std::size_t at = 0; at < numbers.size(); ++at) line += numbers.text(at) + ' ';
  return {Block::Kind::preformatted, {line, line}, label};
}

std::optional<render::SeenRun> seen_run(const judge::Finding& finding, const judge::Fault& fault) {
  render::SeenRun seen{.outcome = say({"result: {}", "결과: {}"}, actual_words(finding, fault.trial))};
  if (const std::optional<judge::ProbeDifference>& difference = fault.probes.difference) {
    seen.title = Text{"Your probe", "내 프로브"};
    if (difference->part.empty() && difference->printed.size() > 0)
      seen.boards = {{difference->frame, difference->printed}};
  } else if (fault.watched) {
    seen.title = say({"Your {}", "내 {}"}, excerpt(fault.watched->variable, 40));
    for (const judge::Watched::Board& board : fault.watched->boards)
      seen.boards.push_back({board.frame, board.numbers});
  }
  return seen.boards.empty() ? std::nullopt : std::optional(seen);
}

// Words that are set as code stand between backquotes, and so could a user's own.
bool quotes_backquote(const Telling& telling) {
  const judge::Finding& finding = telling.finding;
  std::string theirs = telling.source;
  const auto add = [&](const std::optional<judge::Trial>& trial) {
    if (trial) theirs += trial->run.output + trial->run.wanted_file + trial->run.written_file;
  };
  add(finding.given_run);
  if (const judge::Fault* fault = finding.shown()) {
    add(fault->trial);
    add(fault->other_behaviour);
    for (const judge::NamedMistake& named : fault->mistakes) add(named.exhibit);
  }
  return theirs.find('`') != std::string::npos;
}

// The first that was not answered rightly.
std::size_t case_to_show(const judge::Trial& trial) {
  const std::vector<std::string>& right = trial.answers;
  const std::string& output = trial.run.output;
  const auto at =
      trial.reading
          ? std::mismatch(right.begin(), right.end(), trial.reading->answers.begin()).first - right.begin()
          : std::count(output.begin(), output.end(), '#');
  return std::min<std::size_t>(at, right.size() - 1);
}

bool can_be_drawn(const Case& input) {
  std::size_t cells = 0;
  input.replay(0, [&](const Moment& start) {
    cells = start.state().numbers.size();
    return false;
  });
  return cells <= kMostAnimatedCells;
}

std::size_t frame_of(const Case& input, const judge::Location& location) {
  std::size_t frame = 0;
  input.replay(0, [&](const Moment& moment) {
    if (moment.round > location.round) return false;
    ++frame;
    return moment.round < location.round || (moment.step != location.step && !location.step.empty());
  });
  return frame - 1;
}

}  // namespace

std::string page_report_data(Telling telling, Language language) {
  telling.leads.input_file.clear();  // Whoever gets the page has no such file, so it lists the input.
  const judge::Finding& finding = telling.finding;
  const Story story = tell_story(telling);
  render::Report report{{{Block::Kind::heading, story.headline}}};
  const Block::Kind prose = quotes_backquote(telling) ? Block::Kind::plain : Block::Kind::paragraph;
  for (const Passage& passage : story.passages) {
    if (passage.kind == Passage::Kind::prose || passage.kind == Passage::Kind::remark)
      report.panel.push_back({prose, passage.text});
    if (passage.kind == Passage::Kind::point) {
      report.panel.push_back({prose, say({"{}: {}", "{}: {}"}, passage.label, passage.text)});
    }
    // The whole source stands in for the lines that are quoted as a hint.
    if ((passage.kind == Passage::Kind::listing && !passage.is_hint) ||
        passage.kind == Passage::Kind::command) {
      report.panel.push_back({Block::Kind::preformatted, passage.text, passage.label});
    }
  }
  if (const std::vector<int> lines = pointed_lines(telling); !lines.empty() && !finding.code.empty()) {
    const std::string code = printable(finding.code);
    // Before the input, which is less often what the reader came for.
    const auto is_labelled = [](const Block& block) { return !block.label.empty(); };
    report.panel.insert(std::find_if(report.panel.begin(), report.panel.end(), is_labelled),
                        {Block::Kind::source, {code, code}, {}, lines});
  }
  const judge::Fault* const fault = finding.shown();
  std::optional<render::SeenRun> seen;
  if (fault != nullptr && fault->location && telling.reveal >= Reveal::step)
    report.opening_frame = frame_of(fault->trial.test.only(), *fault->location);
  if (fault != nullptr && telling.reveal >= Reveal::lines) {
    seen = seen_run(finding, *fault);
    if (const std::optional<judge::ProbeDifference>& difference = fault->probes.difference) {
      report.opening_frame = difference->frame;
      report.panel.push_back(numbers_block(
          {"Your probe at that step", "그 단계에서 찍힌 프로브(디버그 출력)"}, difference->printed));
      report.panel.push_back(numbers_block({"It should be", "올바른 값"}, difference->expected));
    } else if (seen) {
      report.opening_frame = seen->boards.back().frame;
    }
  }
  const judge::Trial* const trial = fault != nullptr    ? &fault->trial
                                    : finding.given_run ? &*finding.given_run
                                                        : nullptr;
  CasePtr input = trial != nullptr ? trial->test.cases[case_to_show(*trial)] : nullptr;
  if (!input || !can_be_drawn(*input)) {
    report.input_name = Text{"the example from the rules", "규칙 설명의 예제"};
    return render::page_data(
        {telling.problem, *parse(telling.problem, telling.problem.rule_page().example), language}, report);
  }
  report.input_name = finding.given_input ? Text{"your input", "직접 넣은 입력"}
                      : finding.fault     ? Text{"the failing input", "반례"}
                                          : Text{"the input shown", "위의 입력"};
  if (trial->test.cases.size() > 1)
    report.input_name =
        say({"case {1} of {0}", "{0}의 {1}번 케이스"}, report.input_name, case_to_show(*trial) + 1);
  return render::page_data_that_fits({telling.problem,
                                      *input,
                                      language,
                                      telling.reveal == Reveal::all ? finding.named() : 0,
                                      {},
                                      seen ? &*seen : nullptr},
                                     report);
}

}  // namespace bokgi::report
