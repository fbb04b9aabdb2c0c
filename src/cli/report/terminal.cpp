#include "cli/report/views.hpp"
#include "core/scene.hpp"
#include "core/unicode.hpp"
#include "render/comparison.hpp"
#include "render/wrap.hpp"

namespace bokgi::cli {
namespace {

using render::Lines;
using render::Style;

Scene scene_at(const Case& input, MistakeSet mistakes, std::size_t frame) {
  Scene scene;
  input.replay(mistakes, [&](const Moment& moment) {
    if (frame == 0) scene = moment.scene();
    return frame-- > 0;
  });
  return scene;
}

Lines picture(const judge::Finding& finding, Language language, const render::Screen& screen) {
  const Case& input = finding.trial->test.only();
  const render::ComparisonOptions options{screen, language,
                                          std::string(Text{"Right", "올바른 실행"}.in(language)),
                                          std::string(Text{"Yours", "내 프로그램"}.in(language))};
  if (const std::optional<judge::ProbeDifference>& probed = finding.probes.difference) {
    return render::compare(scene_at(input, 0, probed->frame), probed->printed, options);
  }
  return render::compare(scene_at(input, 0, finding.divergence->right_frame),
                         scene_at(input, finding.named(), finding.divergence->wrong_frame), options);
}

// Never indented or wrapped, so that it can be pasted.
Lines as_they_are(std::string_view text) {
  Lines lines;
  for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1) {
    lines.emplace_back(text.substr(start, text.find('\n', start) - start));
  }
  return lines;
}

}  // namespace

std::string terminal_report(const Telling& telling, Language language, const render::Screen& screen) {
  const Story story = tell_story(telling);
  std::size_t label_width = 0;
  for (const Passage& passage : story.passages) {
    if (passage.kind == Passage::Kind::point)
      label_width = std::max(label_width, display_width(passage.label.in(language)));
  }
  Lines lines{
      screen.styled(telling.finding.failed() ? Style::bad : Style::good, story.headline.in(language))};
  for (const Passage& passage : story.passages) {
    const std::string& text = passage.text.in(language);
    const std::string label =
        passage.label.empty() ? "" : screen.styled(Style::strong, passage.label.in(language) + ':');
    if (passage.opens_section) lines.emplace_back();
    switch (passage.kind) {
      case Passage::Kind::prose:
        render::append(lines, render::wrap(text, screen.columns));
        break;
      case Passage::Kind::point:
        render::append(lines, render::wrap(text, screen.columns,
                                           formatted("  {}", render::padded(label, label_width + 2))));
        break;
      case Passage::Kind::listing:
        if (!label.empty()) lines.push_back(label);
        render::append(lines, as_they_are(text), label.empty() ? "    " : "");
        break;
      case Passage::Kind::command:
        lines.push_back(formatted("{} {}", label, text));
        break;
      case Passage::Kind::picture:
        render::append(lines, picture(telling.finding, language, screen));
        break;
    }
  }
  return render::joined(lines);
}

}  // namespace bokgi::cli
