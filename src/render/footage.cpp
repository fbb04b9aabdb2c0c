#include "render/footage.hpp"

#include <algorithm>

#include "core/catalogue.hpp"
#include "core/input_errors.hpp"

namespace bokgi::render {
namespace {

// Roughly how many ordinary numbers it takes to write the scene down.
std::size_t weight(const Scene& scene) {
  constexpr std::size_t kDigitsInANumber = 8;
  const std::size_t items = scene.size() + scene.shares.size() + scene.arrows.size() + scene.flows.size() +
                            scene.choices.size() + scene.chain.size() + scene.lines.size() +
                            scene.markers.size();
  std::size_t longest = 0;
  for (const std::string& digits : scene.values.digits) longest = std::max(longest, digits.size());
  return items * (1 + longest / kDigitsInANumber);
}

[[noreturn]] void refuse_board(std::size_t cells) {
  throw Failure(
      say({"This board has {} cells; a page or a --mistake replay shows at most {}. "
           "Use --format text or --format json without --mistake, and --rounds to pick a part.",
           "칸이 {}개인 입력입니다. HTML과 --mistake 비교는 {}칸까지만 보여 줄 수 있습니다. "
           "--mistake 없이 --format text나 --format json을 쓰고, --rounds로 필요한 부분만 고르세요."},
          with_commas(static_cast<std::int64_t>(cells)), with_commas(kMostAnimatedCells)));
}

[[noreturn]] void refuse_length(std::int64_t first_round, std::int64_t overflowing_round) {
  const std::string option = overflowing_round > first_round
                                 ? formatted("--rounds {}-{}", first_round, overflowing_round - 1)
                                 : formatted("--rounds {} --steps STEP", first_round);
  throw TooLong(
      say({"This run is too long: a page or a --mistake replay holds at most {} steps and {} numbers. "
           "Narrow it with {}",
           "실행이 너무 깁니다. HTML과 --mistake 비교에는 단계 {}개, 수 {}개까지만 담을 수 있습니다. "
           "범위를 줄여 주세요: {}"},
          with_commas(kMostFrames), with_commas(kMostNumbers), option),
      overflowing_round - 1);
}

Reel record_run(const Case& input, MistakeSet mistakes, const Selection& selection, bool& stopped_early) {
  Reel run;
  std::size_t numbers = 0;
  std::optional<Frame> left_out;
  run.outcome = replay_up_to(input, mistakes, selection.last_round, [&](const Moment& moment) {
    if (moment.round == 0) {
      if (const std::size_t cells = moment.state().numbers.size(); cells > kMostAnimatedCells)
        refuse_board(cells);
    }
    stopped_early = moment.round > selection.last_round;
    if (stopped_early || moment.round + 1 < selection.first_round) return !stopped_early;
    Frame frame{moment.round, moment.step, moment.scene()};
    if (!selection.takes(moment.round, moment.step)) {
      left_out = std::move(frame);
      return true;
    }
    // A step is drawn from the frame before it.
    numbers += weight(frame.scene) + (left_out ? weight(left_out->scene) : 0);
    if (left_out) run.frames.push_back(*std::exchange(left_out, std::nullopt));
    run.frames.push_back(std::move(frame));
    if (numbers > kMostNumbers || run.frames.size() > kMostFrames)
      refuse_length(selection.first_round, moment.round);
    return true;
  });
  return run;
}

// A scene explains itself by the right rule, which holds up to the first difference. There the mistake is
// told. A later frame of its step may follow the rule or not.
void recaption(Reel& run, const Trace& trace, const CasePtr& cut_input, const Divergence& first) {
  for (std::size_t at = first.wrong_frame; at < run.frames.size(); ++at) {
    Frame& frame = run.frames[at];
    Message told;
    MistakeSet at_work = 0;
    for (const std::size_t index : members(trace.mistakes)) {
      const Mistake& mistake = trace.problem.mistakes()[index];
      if (mistake.step != frame.step) continue;
      at_work |= only(index);
      if (at != first.wrong_frame) continue;
      const auto alone = first_difference(trace.problem, cut_input ? *cut_input : trace.input, only(index));
      if (alone && alone->wrong_frame == at && alone->step == frame.step)
        told += say({"{}{}", "{}{}"}, told.empty() ? "" : " ", mistake.does);
    }
    if (at_work == 0 || (at == first.wrong_frame && first.step != frame.step)) continue;
    frame.scene.caption = !told.empty() ? told
                                        : say({"This run does this step with the mistake `{}`.",
                                               "이 실행에서는 이 단계에 `{}` 실수가 들어 있습니다."},
                                              joined_ids(trace.problem, at_work, "`, `"));
    frame.scene.mapping = {};
  }
}

void film_both(const Trace& trace, Footage& footage) {
  // Both runs are kept from the start, since either may rest on a frame from before the selection.
  const std::int64_t last = trace.selection.last_round;
  bool stopped_early = false;
  footage.right = record_run(trace.input, 0, {0, last}, stopped_early);
  const std::int64_t wrong_end = last_wrong_round(trace.selection, footage.right.frames.back().round);
  Reel wrong = record_run(trace.input, trace.mistakes, {0, wrong_end}, stopped_early);
  footage.cut_short = stopped_early && wrong_end != last;

  const bool can_cut = last < trace.input.stated_rounds() && trace.input.stated_rounds() > 0;
  // One round more than is shown, so that no shown round becomes the input's last.
  footage.divergence =
      can_cut ? first_difference(trace.problem, *trace.input.first_rounds(last + 1), trace.mistakes)
              : first_difference(trace.problem, trace.input, trace.mistakes);
  if (footage.divergence && footage.divergence->round > last) footage.divergence.reset();
  if (footage.divergence)
    recaption(wrong, trace, can_cut ? trace.input.first_rounds(last + 1) : nullptr, *footage.divergence);

  bool diverged = false;
  for (const Beat& beat : align(labels_of(footage.right.frames), labels_of(wrong.frames))) {
    const bool first = !diverged && footage.divergence &&
                       beat.right.frame >= footage.divergence->right_frame &&
                       beat.wrong.frame >= footage.divergence->wrong_frame;
    diverged |= first;
    const auto taken = [&](const Reel& run, Take take) {
      return !take.rests && trace.selection.takes(beat.round, run.frames[take.frame].step);
    };
    if (!taken(footage.right, beat.right) && !taken(wrong, beat.wrong)) continue;
    if (first) footage.divergent_beat = footage.beats.size();
    footage.beats.push_back(beat);
  }
  footage.wrong = std::move(wrong);
}

// Only the state numbers of a user's run are known, so its scenes have nothing else.
void film_seen(const SeenRun& seen, Footage& footage) {
  Reel& own = footage.wrong.emplace();
  for (Beat& beat : footage.beats) {
    const std::size_t at = beat.wrong.frame = beat.right.frame;
    const Frame& right = footage.right.frames[at];
    Scene scene = grid_scene(0, 0, {.digits = std::vector<std::string>(right.scene.size(), "?")});
    scene.board = right.scene.board;
    scene.spots = right.scene.spots;
    scene.blank = right.scene.blank;
    scene.tiles = right.scene.tiles;
    scene.in_use = right.scene.in_use;
    scene.caption = Text{"The board was not seen at this step.", "이 단계의 상태는 확인하지 못했습니다."};
    const auto board = std::find_if(seen.boards.begin(), seen.boards.end(),
                                    [&](const auto& each) { return each.frame == at; });
    if (board == seen.boards.end()) {
      footage.unseen_beats.insert(at);
    } else {
      const bool is_right = board->numbers == right.scene.values;
      for (std::size_t cell = 0; cell < std::min(board->numbers.size(), scene.size()); ++cell)
        scene.values.digits[cell] = board->numbers.text(cell);
      if (board->numbers.size() == scene.size()) scene.values = board->numbers;
      scene.caption = is_right ? Text{"Your numbers are right here.", "여기서는 값이 맞습니다."}
                               : Text{"Your numbers differ here.", "여기서는 값이 다릅니다."};
      if (!is_right && !footage.divergence) {
        footage.divergence = {right.round, right.step, at, at};
        footage.divergent_beat = at;
      }
    }
    own.frames.push_back({right.round, right.step, std::move(scene)});
  }
}

}  // namespace

Outcome replay_up_to(const Case& input, MistakeSet mistakes, std::int64_t last_round,
                     const Observer& observer) {
  // More than any input within the contest limits has.
  constexpr std::int64_t kMostRoundsUnseen = 1'000;
  if (mistakes == 0 || input.stated_rounds() - last_round <= kMostRoundsUnseen)
    return input.replay(mistakes, observer);
  const Outcome outcome = input.first_rounds(last_round + 1)->replay(mistakes, observer);
  return outcome.kind == Outcome::Kind::answer ? Outcome{Outcome::Kind::unknown} : outcome;
}

std::int64_t last_wrong_round(const Selection& selection, std::int64_t right_end) {
  constexpr std::int64_t kExtraRounds = 5;
  if (selection.last_round != Selection::kToTheEnd) return selection.last_round;
  return std::max(right_end, std::min(selection.first_round, INT64_MAX - kExtraRounds)) + kExtraRounds;
}

Footage film(const Trace& trace) {
  Footage footage;
  if (trace.mistakes != 0) {
    film_both(trace, footage);
    return footage;
  }
  bool stopped_early = false;
  footage.right = record_run(trace.input, 0, trace.selection, stopped_early);
  for (std::size_t at = 0; at < footage.right.frames.size(); ++at) {
    const Frame& frame = footage.right.frames[at];
    if (trace.selection.takes(frame.round, frame.step)) footage.beats.push_back({frame.round, {at}});
  }
  if (trace.seen != nullptr) film_seen(*trace.seen, footage);
  return footage;
}

}  // namespace bokgi::render
