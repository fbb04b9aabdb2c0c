#include <algorithm>

#include "render/comparison.hpp"
#include "render/footage.hpp"
#include "render/picture.hpp"
#include "render/trace.hpp"
#include "render/wording.hpp"

namespace bokgi::render {
namespace {

constexpr std::string_view kIndent = "  ";

class TextTrace {
 public:
  TextTrace(const Trace& trace, const Screen& screen, const Sink& sink)
      : trace_(trace), screen_(screen), inner_{screen.columns - kIndent.size(), screen.colour}, sink_(sink) {}

  void write_alone() {
    bool shown = false;
    const Outcome outcome = trace_.input.replay(0, [&](const Moment& moment) {
      if (trace_.selection.takes(moment.round, moment.step)) {
        write_frame(moment.round, moment.step, moment.scene());
        shown = true;
      }
      return moment.round <= trace_.selection.last_round;
    });
    if (!shown) write_line(Style::plain, kNoFrames);
    write_line(Style::strong, say({"Answer: {}", "답: {}"}, brief_answer(outcome.answer)));
  }

  void write_beside_mistakes() {
    const Footage footage = film(trace_);
    const Reel& wrong = footage.wrong.value();
    for (std::size_t at = 0; at < footage.beats.size(); ++at) {
      write_beat(footage.beats[at], footage.right, wrong, at == footage.divergent_beat);
    }
    if (footage.beats.empty()) write_line(Style::plain, kNoFrames);
    write_line(Style::plain, summarise(trace_.problem, footage));
    write_line(Style::good, say({"{}: {}", "{}: {}"}, kRightRun, describe(footage.right.outcome)));
    write_line(Style::bad, say({"{} → {}", "{} → {}"}, wrong_run_title(trace_.problem, trace_.mistakes),
                               describe(wrong.outcome)));
  }

 private:
  std::string in(const Message& message) const { return message.in(trace_.language); }

  Message name_of(std::string_view step) const { return trace_.problem.info().step_name(step); }

  void write_line(Style style, const Message& message) const {
    Lines lines = wrap(in(message), screen_.columns);
    for (std::string& line : lines) line = screen_.styled(style, line);
    sink_(joined(lines));
  }

  Lines heading(std::int64_t round, std::string_view step, Style style, const std::string& aside) const {
    const std::string name =
        in(round == 0 ? name_of(step) : say({"round {} · {}", "{}라운드 · {}"}, round, name_of(step)));
    const std::string title = screen_.styled(Style::strong, name);
    if (aside.empty()) return {title};
    if (visible_width(title) + 3 + visible_width(aside) <= screen_.columns) {
      return {title + "   " + screen_.styled(style, aside)};
    }
    Lines lines = {title};
    for (const std::string& line : wrap(aside, screen_.columns, kIndent))
      lines.push_back(screen_.styled(style, line));
    return lines;
  }

  void explain(const Message& caption, Lines& lines) const {
    if (!caption.empty()) append(lines, wrap(in(caption), screen_.columns, kIndent));
  }

  // Each mark is explained once, under the first picture that has it.
  void add_key(std::vector<Message> marks, const Scene& scene, Lines& lines) {
    for (Message& symbol : symbols(scene)) marks.push_back(std::move(symbol));
    std::erase_if(marks, [&](const Message& mark) {
      return std::find(explained_.begin(), explained_.end(), mark) != explained_.end();
    });
    append(lines, key(marks, inner_, trace_.language), kIndent);
    explained_.insert(explained_.end(), marks.begin(), marks.end());
  }

  void write_frame(std::int64_t round, std::string_view step, const Scene& scene) {
    std::string facts;
    for (const Fact& fact : scene.facts) {
      facts += formatted("{}{} {}", facts.empty() ? "" : ", ", fact.name.in(trace_.language), fact.value);
    }
    Lines lines = heading(round, step, Style::faint, facts);
    explain(scene.caption, lines);
    append(lines, picture(scene, inner_), kIndent);
    add_key(step_marks(scene), scene, lines);
    lines.emplace_back();
    sink_(joined(lines));
  }

  void write_beat(const Beat& beat, const Reel& right_run, const Reel& wrong_run, bool first_difference) {
    const Frame& right = right_run.frames[beat.right.frame];
    const Frame& wrong = wrong_run.frames[beat.wrong.frame];
    const Frame& leading = beat.right.rests ? wrong : right;
    const auto title = [&](Message name, Take take, const Frame& frame) {
      if (take.rests) {
        name += Text{" (no step)", " (단계 없음)"};
      } else if (frame.step != leading.step) {
        name += say({" ({})", " · {}"}, name_of(frame.step));
      }
      return in(name);
    };
    const Message flag = first_difference ? Message{"<< first difference", "<< 처음 달라지는 곳"} : Message();
    Lines lines = heading(beat.round, leading.step, Style::bad, in(flag));
    explain(leading.scene.caption, lines);
    if (first_difference && !beat.right.rests && !beat.wrong.rests &&
        wrong.scene.caption != right.scene.caption) {
      explain(say({"Mistaken: {}", "실수한 쪽: {}"}, wrong.scene.caption), lines);
    }
    const ComparisonOptions options = {.screen = inner_,
                                       .language = trace_.language,
                                       .right_title = title(kRightRun, beat.right, right),
                                       .wrong_title = title({"Mistaken", "실수한 쪽"}, beat.wrong, wrong),
                                       .whole = true,
                                       .with_key = false};
    append(lines, compare(right.scene, wrong.scene, options), kIndent);
    add_key(first_difference ? std::vector<Message>{kDiffersMark} : std::vector<Message>(), right.scene,
            lines);
    lines.emplace_back();
    sink_(joined(lines));
  }

  const Trace& trace_;
  Screen screen_;
  Screen inner_;
  const Sink& sink_;
  std::vector<Message> explained_;
};

}  // namespace

void write_text(const Trace& trace, const Screen& screen, const Sink& sink) {
  TextTrace text(trace, screen, sink);
  if (trace.mistakes == 0) {
    text.write_alone();
  } else {
    text.write_beside_mistakes();
  }
}

}  // namespace bokgi::render
