#include "core/alignment.hpp"

#include <algorithm>
#include <utility>

namespace bokgi {
namespace {

using Occurs = StepInfo::Occurs;

// How many frames of the same round come before the run's next frame of `wanted`'s step.
std::size_t distance_to(const FrameLabel& wanted, std::span<const FrameLabel> run, std::size_t from) {
  for (std::size_t at = from; at < run.size() && run[at].round == wanted.round; ++at) {
    if (run[at].step == wanted.step) return at - from;
  }
  return SIZE_MAX;
}

bool changes_something(const Recording& run, Take take) {
  const bool crashes_here = run.outcome.kind == Outcome::Kind::crash && take.frame + 1 == run.frames.size();
  return !take.rests && (crashes_here || run.frames[take.frame].state != run.frames[take.frame - 1].state);
}

// Of two steps that stand in for each other: an optional one, or else the earlier.
std::string_view step_at_fault(const ProblemInfo& info, std::string_view one, std::string_view other) {
  const auto rank = [&](std::string_view name) {
    const auto step = info.find_step(name);
    return std::pair(!step->is_optional(), step);
  };
  return rank(one) < rank(other) ? one : other;
}

}  // namespace

std::vector<Beat> align(std::span<const FrameLabel> right, std::span<const FrameLabel> wrong) {
  const auto round_at = [](std::span<const FrameLabel> run, std::size_t at) {
    return at < run.size() ? run[at].round : INT64_MAX;
  };
  std::vector<Beat> beats;
  for (std::size_t left = 0, other = 0; left < right.size() || other < wrong.size();) {
    const std::int64_t round = std::min(round_at(right, left), round_at(wrong, other));
    bool right_rests = round_at(right, left) != round;
    bool wrong_rests = round_at(wrong, other) != round;
    if (!right_rests && !wrong_rests) {
      const std::size_t wrong_extras = distance_to(right[left], wrong, other);
      const std::size_t right_extras = distance_to(wrong[other], right, left);
      right_rests = wrong_extras < right_extras;
      wrong_rests = right_extras < wrong_extras;
    }
    left += right_rests ? 0 : 1;
    other += wrong_rests ? 0 : 1;
    beats.push_back({round, {left - 1, right_rests}, {other - 1, wrong_rests}});
  }
  return beats;
}

std::vector<Point> timeline(const ProblemInfo& info, std::span<const FrameLabel> frames) {
  std::vector<FrameLabel> full{frames.front()};
  for (std::size_t at = 1; at < frames.size();) {
    const std::int64_t round = frames[at].round;
    const std::ptrdiff_t round_start = std::ssize(full);
    while (at < frames.size() && frames[at].round == round) full.push_back(frames[at++]);
    for (auto step = info.steps.begin(); step != info.steps.end(); ++step) {
      const auto place = std::find_if(full.begin() + round_start, full.end(), [&](const FrameLabel& label) {
        return info.find_step(label.step) >= step;
      });
      if (step->is_optional() && distance_to({round, step->name}, full, round_start) == SIZE_MAX)
        full.insert(place, {round, step->name});
    }
  }
  std::vector<Point> points;
  for (const Beat& beat : align(frames, full))
    points.push_back({beat.round, full[beat.wrong.frame].step, beat.right.frame, beat.right.rests});
  return points;
}

Recording record(const Case& input, MistakeSet mistakes) {
  Recording recording;
  recording.outcome = input.replay(mistakes, [&](const Moment& moment) {
    recording.frames.push_back({moment.round, moment.step, moment.state()});
    return true;
  });
  return recording;
}

std::optional<Divergence> first_difference(const Problem& problem, const Case& input, MistakeSet mistakes) {
  if (const CasePtr choice = input.contested(mistakes)) return first_difference(problem, *choice, mistakes);
  const ProblemInfo& info = problem.info();
  const auto ending = std::find_if(info.steps.begin(), info.steps.end(),
                                   [](const StepInfo& step) { return step.occurs == Occurs::unseen; });
  const Recording right = record(input, 0);
  const Recording wrong = record(input, mistakes);
  const bool gave_up = wrong.outcome.kind == Outcome::Kind::unknown;
  const auto has_ended = [](const Recording& run, Take take) {
    return take.rests && take.frame + 1 == run.frames.size();
  };

  for (const Beat& beat : align(labels_of(right.frames), labels_of(wrong.frames))) {
    const RecordedFrame& ours = right.frames[beat.right.frame];
    const RecordedFrame& theirs = wrong.frames[beat.wrong.frame];
    const auto at = [&](std::string_view step) {
      return Divergence{beat.round, step, beat.right.frame, beat.wrong.frame};
    };
    if (gave_up && has_ended(wrong, beat.wrong)) return std::nullopt;
    if (ending != info.steps.end() && (has_ended(right, beat.right) || has_ended(wrong, beat.wrong)))
      return at(ending->name);
    if (!beat.right.rests && !beat.wrong.rests && ours.step == theirs.step) {
      if (ours.state != theirs.state) return at(ours.step);
    } else if (changes_something(right, beat.right) || changes_something(wrong, beat.wrong)) {
      return at(beat.right.rests   ? theirs.step
                : beat.wrong.rests ? ours.step
                                   : step_at_fault(info, ours.step, theirs.step));
    }
  }
  // Every frame agrees, so the answer was read off wrongly.
  if (ending == info.steps.end() || gave_up || wrong.outcome == right.outcome) return std::nullopt;
  return Divergence{right.frames.back().round, ending->name, right.frames.size() - 1,
                    wrong.frames.size() - 1};
}

}  // namespace bokgi
