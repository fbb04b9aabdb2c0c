#include "render/page.hpp"

#include "core/rule_page.hpp"
#include "core/unicode.hpp"
#include "render/footage.hpp"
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

// A report is wanted even when its input has more rounds than a page holds.
std::string page_of_what_fits(render::Trace trace, const render::Report& report) {
  for (render::Report shown = report;;) {
    try {
      return render::page(trace, shown);
    } catch (const render::TooLong& refusal) {
      trace.selection.last_round = refusal.last_round_that_fits;
      shown = report;
      shown.panel.push_back(
          {Block::Kind::paragraph, say({"The run is too long for one page, which ends at round {}.",
                                        "실행이 너무 길어서 이 페이지에는 {}라운드까지만 담았습니다."},
                                       refusal.last_round_that_fits)});
    }
  }
}

}  // namespace

std::string page_report(const Telling& telling, Language language) {
  const judge::Finding& finding = telling.finding;
  const Story story = tell_story(telling);
  render::Report report{{{Block::Kind::heading, story.headline}}};
  for (const Passage& passage : story.passages) {
    if (passage.kind == Passage::Kind::prose) report.panel.push_back({Block::Kind::paragraph, passage.text});
    if (passage.kind == Passage::Kind::point) {
      report.panel.push_back(
          {Block::Kind::paragraph, say({"{}: {}", "{}: {}"}, passage.label, passage.text)});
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
  if (fault != nullptr && telling.reveal >= Reveal::lines) {
    seen = seen_run(finding, *fault);
    if (const std::optional<judge::ProbeDifference>& difference = fault->probes.difference) {
      report.opening_frame = difference->frame;
      report.panel.push_back(
          numbers_block({"Your probe at that step", "그 단계에서 찍힌 프로브"}, difference->printed));
      report.panel.push_back(numbers_block({"It should be", "올바른 값"}, difference->expected));
    } else if (seen) {
      report.opening_frame = seen->boards.back().frame;
    }
  }
  // With no input of its own to show, the page plays the example from the rules.
  const judge::Trial* const trial = fault != nullptr    ? &fault->trial
                                    : finding.given_run ? &*finding.given_run
                                                        : nullptr;
  const CasePtr input = trial != nullptr ? trial->test.cases.back()
                                         : parse(telling.problem, telling.problem.rule_page().example);
  return page_of_what_fits({telling.problem,
                            *input,
                            language,
                            telling.reveal == Reveal::all ? finding.named() : 0,
                            {},
                            seen ? &*seen : nullptr},
                           report);
}

}  // namespace bokgi::report
