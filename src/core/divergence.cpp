#include "core/divergence.hpp"

#include <algorithm>
#include <tuple>

namespace bokgi {
namespace {

// A place in a recording: the next frame to compare.
class Cursor {
 public:
  explicit Cursor(Recording recording) : recording_(std::move(recording)) {}

  bool ended() const { return at == recording_.frames.size(); }
  const RecordedFrame& frame() const { return recording_.frames[at]; }
  bool gave_up() const { return ended() && recording_.outcome.kind == Outcome::Kind::unknown; }
  const RecordedFrame& last_frame() const { return recording_.frames.back(); }
  const Outcome& outcome() const { return recording_.outcome; }
  bool comes_next(const RecordedFrame& wanted) const {
    if (at + 1 >= recording_.frames.size()) return false;
    const RecordedFrame& next = recording_.frames[at + 1];
    return next.round == wanted.round && next.step == wanted.step;
  }
  bool changes_nothing() const {
    const bool crashes_here =
        recording_.outcome.kind == Outcome::Kind::crash && at + 1 == recording_.frames.size();
    return !crashes_here && frame().state == recording_.frames[at - 1].state;
  }

  std::size_t at = 1;  // Both runs share the start frame.

 private:
  Recording recording_;
};

// Of two frames that should have been the same step, the one that the other run skipped sorts first.
auto precedence(const ProblemInfo& info, const Cursor& run) {
  if (run.ended()) return std::tuple(INT64_MAX, true, info.steps.end());
  const auto step = info.find_step(run.frame().step);
  return std::tuple(run.frame().round, step->occurs != StepInfo::Occurs::sometimes, step);
}

}  // namespace

Recording record(const Case& input, MistakeSet mistakes) {
  Recording recording;
  recording.outcome = input.replay(mistakes, [&](const Moment& moment) {
    recording.frames.push_back({moment.round, moment.step, moment.state()});
    return true;
  });
  return recording;
}

std::optional<Divergence> first_difference(const Problem& problem, const Case& input, MistakeSet mistakes) {
  const ProblemInfo& info = problem.info();
  const auto ending = std::find_if(info.steps.begin(), info.steps.end(), [](const StepInfo& step) {
    return step.occurs == StepInfo::Occurs::unseen;
  });
  Cursor right(record(input, 0));
  Cursor wrong(record(input, mistakes));
  while (!(right.ended() && wrong.ended()) && !wrong.gave_up()) {
    const auto right_order = precedence(info, right);
    const auto wrong_order = precedence(info, wrong);
    if (right_order == wrong_order) {
      if (right.frame().state != wrong.frame().state) {
        return Divergence{right.frame().round, right.frame().step, right.at, wrong.at};
      }
      ++right.at;
      ++wrong.at;
      continue;
    }
    Cursor& ahead = right_order < wrong_order ? right : wrong;
    const Cursor& other = right_order < wrong_order ? wrong : right;
    const bool stopped_apart = other.ended() && ending != info.steps.end();
    // An optional step in place of another, as `nudge` for `erase`, is shown beside it; so are two steps
    // that changed places.
    const bool replaced = !other.ended() && other.frame().round == ahead.frame().round &&
                          (!std::get<bool>(precedence(info, other)) ||
                           (ahead.comes_next(other.frame()) && other.comes_next(ahead.frame())));
    if (!stopped_apart && ahead.changes_nothing() && (!replaced || other.changes_nothing())) {
      ++ahead.at;
      continue;
    }
    const auto shown = [&](const Cursor& run) { return &run == &ahead || replaced ? run.at : run.at - 1; };
    return Divergence{ahead.frame().round, stopped_apart ? ending->name : ahead.frame().step, shown(right),
                      shown(wrong)};
  }
  // Every frame agrees, so the answer was read off wrongly.
  if (ending != info.steps.end() && !wrong.gave_up() && wrong.outcome() != right.outcome()) {
    return Divergence{right.last_frame().round, ending->name, right.at - 1, wrong.at - 1};
  }
  return std::nullopt;
}

}  // namespace bokgi
