#include <algorithm>

#include "cli/report/views.hpp"
#include "core/scene.hpp"
#include "core/unicode.hpp"
#include "render/comparison.hpp"
#include "render/wrap.hpp"

namespace bokgi::cli {
namespace {

using render::Lines;
using render::Style;

constexpr std::size_t kScreenRows = 23;  // A classic terminal, less the prompt.

struct Frame {
  std::string_view step;
  Scene scene;
};

Frame frame_at(const Case& input, MistakeSet mistakes, std::size_t index) {
  Frame frame;
  input.replay(mistakes, [&](const Moment& moment) {
    if (index == 0) frame = {moment.step, moment.scene()};
    return index-- > 0;
  });
  return frame;
}

// Boards alone do not show which route was taken.
std::string title(Text run, const Scene& scene, Language language) {
  const auto taken = std::find_if(scene.choices.begin(), scene.choices.end(),
                                  [](const Choice& choice) { return choice.taken; });
  if (taken == scene.choices.end()) return std::string(run.in(language));
  return formatted("{}: {}", run.in(language), taken->name.in(language));
}

struct Picture {
  Lines boards;
  Lines caption;  // Why the right run did what it did.
};

Picture picture(const judge::Finding& finding, Language language, const render::Screen& screen) {
  constexpr Text kRight{"Right", "정답"};
  constexpr Text kYours{"Yours", "내 프로그램"};
  const Case& input = finding.trial->test.only();
  const std::optional<judge::ProbeDifference>& probed = finding.probes.difference;
  const Frame right = frame_at(input, 0, probed ? probed->frame : finding.divergence->right_frame);
  const Scene wrong =
      probed ? Scene() : frame_at(input, finding.named(), finding.divergence->wrong_frame).scene;
  const render::ComparisonOptions options{screen, language, title(kRight, right.scene, language),
                                          title(kYours, wrong, language)};
  Picture drawn{probed ? render::compare(right.scene, probed->printed, options)
                       : render::compare(right.scene, wrong, options)};
  if (right.step == finding.location->step) {
    drawn.caption = render::wrap(right.scene.caption.in(language), screen.columns,
                                 formatted("{}: ", kRight.in(language)));
  }
  return drawn;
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
  std::vector<std::ptrdiff_t> gaps;
  std::size_t commands = 0;  // Each is counted as two rows, so that the layout does not depend on a path.
  Picture drawn;
  std::ptrdiff_t below_picture = 0;
  for (const Passage& passage : story.passages) {
    const std::string& text = passage.text.in(language);
    const std::string label =
        passage.label.empty() ? "" : screen.styled(Style::strong, passage.label.in(language) + ':');
    if (passage.opens_section) {
      gaps.push_back(std::ssize(lines));
      lines.emplace_back();
    }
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
        // Never wrapped, so that it can be pasted.
        render::append(lines, render::split_lines(text), label.empty() ? "    " : "");
        break;
      case Passage::Kind::command:
        lines.push_back(formatted("{} {}", label, text));
        ++commands;
        break;
      case Passage::Kind::picture:
        drawn = picture(telling.finding, language, screen);
        render::append(lines, drawn.boards);
        below_picture = std::ssize(lines);
        break;
    }
  }
  // The caption is added where there is room, and blank lines give way where that makes the report fit.
  const std::size_t rows = lines.size() + commands;
  if (rows + drawn.caption.size() <= kScreenRows) {
    lines.insert(lines.begin() + below_picture, drawn.caption.begin(), drawn.caption.end());
  } else if (rows > kScreenRows && rows - kScreenRows <= gaps.size()) {
    for (std::size_t cut = 1; cut <= rows - kScreenRows; ++cut)
      lines.erase(lines.begin() + gaps[gaps.size() - cut]);
  }
  return render::joined(lines);
}

}  // namespace bokgi::cli
