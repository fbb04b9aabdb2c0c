#include <algorithm>

#include "core/scene.hpp"
#include "core/unicode.hpp"
#include "render/comparison.hpp"
#include "render/footage.hpp"
#include "render/picture.hpp"
#include "render/screenful.hpp"
#include "render/wrap.hpp"
#include "report/views.hpp"

namespace bokgi::report {
namespace {

using render::Frame;
using render::Lines;
using render::Style;
using Role = render::Piece::Role;

constexpr Text kCutNote{"Cut to fit the window. Add `| cat` to the command to see it all.",
                        "창 높이에 맞춰 줄였습니다. 명령 뒤에 `| cat`을 붙이면 전부 나옵니다."};
// So that the layout does not depend on the length of a path.
constexpr std::size_t kCommandRows = 2;

Frame frame_at(const Case& input, MistakeSet mistakes, std::size_t index) {
  Frame frame;
  input.replay(mistakes, [&](const Moment& moment) {
    if (index == 0) frame = {moment.round, moment.step, moment.scene()};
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

Picture picture(const judge::Fault& fault, Language language, const render::Screen& screen) {
  constexpr Text kRight{"Right", "규칙대로"};
  constexpr Text kYours{"Yours", "내 프로그램"};
  const Case& input = fault.trial.test.only();
  const std::optional<judge::ProbeDifference>& probed = fault.probes.difference;
  if (fault.watched && fault.watched->wrong_board && !probed) {
    const judge::Watched::Board& board = fault.watched->boards[*fault.watched->wrong_board];
    const Message yours = say({"Your {}", "내 {}"}, excerpt(fault.watched->variable, 20));
    return {render::compare(frame_at(input, 0, board.frame).scene, board.numbers,
                            {screen, language, std::string(kRight.in(language)), yours.in(language)})};
  }
  if (!probed && !fault.divergence) {
    const CasePtr best = input.with_numbers(input.numbers());  // Without the choice that was watched.
    const Scene scene = frame_at(*best, 0, record(*best, 0).frames.size() - 1).scene;
    Lines lines = render::picture(scene, screen);
    std::vector<Message> marks = render::symbols(scene);
    if (!scene.lit.empty()) marks.push_back(render::step_marks(scene).front());
    render::append(lines, render::key(marks, screen, language));
    return {lines};
  }
  const Frame right = frame_at(input, 0, probed ? probed->frame : fault.divergence->right_frame);
  const Scene wrong = probed ? Scene() : frame_at(input, fault.named(), fault.divergence->wrong_frame).scene;
  const render::ComparisonOptions options{screen, language, title(kRight, right.scene, language),
                                          title(kYours, wrong, language)};
  Picture drawn{probed ? render::compare(right.scene, probed->printed, options)
                       : render::compare(right.scene, wrong, options)};
  if (right.step == fault.location->step) {
    drawn.caption = render::wrap(right.scene.caption.in(language), screen.columns,
                                 formatted("{}: ", kRight.in(language)));
  }
  return drawn;
}

}  // namespace

std::string terminal_report(const Telling& telling, const Story& story, Language language,
                            const render::Screen& screen) {
  std::size_t label_width = 0;
  for (const Passage& passage : story.passages) {
    if (passage.kind == Passage::Kind::point)
      label_width = std::max(label_width, display_width(passage.label.in(language)));
  }
  std::vector<render::Piece> pieces;
  if (!story.headline.empty())
    pieces.push_back(
        {{screen.styled(telling.finding.failed() ? Style::bad : Style::good, story.headline.in(language))}});
  const bool is_watched = telling.finding.fault && telling.finding.fault->watched;
  for (const Passage& passage : story.passages) {
    const std::string& text = passage.text.in(language);
    const std::string label =
        passage.label.empty() ? "" : screen.styled(Style::strong, passage.label.in(language) + ':');
    const Role role = passage.is_hint ? Role::hint : Role::essential;
    if (passage.opens_section) pieces.push_back({{""}, Role::gap});
    switch (passage.kind) {
      case Passage::Kind::prose:
        pieces.push_back({render::wrap(text, screen.columns)});
        break;
      case Passage::Kind::remark:
        pieces.push_back({{text}, role, display_width(text) / screen.columns + 1});
        break;
      case Passage::Kind::point:
        pieces.push_back(
            {render::wrap(text, screen.columns, formatted("  {}", render::padded(label, label_width + 2))),
             role});
        break;
      case Passage::Kind::listing:
        pieces.push_back({label.empty() ? Lines() : Lines{label}, role});
        // Never wrapped, so that it can be pasted.
        render::append(pieces.back().lines, render::split_lines(text), label.empty() ? "    " : "");
        break;
      case Passage::Kind::command:
        pieces.push_back({{formatted("{} {}", label, text)}, role, kCommandRows});
        break;
      case Passage::Kind::picture: {
        Picture drawn = picture(*telling.finding.shown(), language, screen);
        pieces.push_back({std::move(drawn.boards), is_watched ? Role::essential : Role::picture});
        pieces.push_back({std::move(drawn.caption), Role::caption});
        break;
      }
    }
  }
  return render::joined(
      render::screenful(pieces, screen, render::wrap(kCutNote.in(language), screen.columns)));
}

}  // namespace bokgi::report
