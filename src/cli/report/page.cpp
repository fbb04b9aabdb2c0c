#include "render/page.hpp"

#include "cli/report/views.hpp"
#include "core/rule_page.hpp"

namespace bokgi::cli {
namespace {

using render::Block;

Block numbers_block(Text label, const Numbers& numbers) {
  std::string line;
  for (std::size_t at = 0; at < numbers.size(); ++at) line += numbers.text(at) + ' ';
  return {Block::Kind::preformatted, {line, line}, label};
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
    if (passage.kind == Passage::Kind::listing || passage.kind == Passage::Kind::command) {
      report.panel.push_back({Block::Kind::preformatted, passage.text, passage.label});
    }
  }
  if (finding.probes.difference && telling.reveal == Reveal::all) {
    report.opening_frame = finding.probes.difference->frame;
    report.panel.push_back(numbers_block({"Your probe at that step", "그 단계에서 찍힌 프로브"},
                                         finding.probes.difference->printed));
    report.panel.push_back(numbers_block({"It should be", "올바른 값"}, finding.probes.difference->expected));
  }
  // With no input of its own to show, the page plays the example from the rules.
  const CasePtr input = finding.trial ? finding.trial->test.cases.back()
                                      : parse(telling.problem, telling.problem.rule_page().example);
  return render::page(
      {telling.problem, *input, language, telling.reveal == Reveal::all ? finding.named() : 0}, report);
}

}  // namespace bokgi::cli
