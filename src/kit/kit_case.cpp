#include "kit/kit_problem.hpp"

namespace bokgi {

Outcome KitCase::play_out(MistakeSet mistakes, Playing& playing) const {
  // Well past the longest legal run of any problem.
  constexpr std::int64_t kMostMistakenRounds = 1'000'000;
  if (mistakes != 0) playing.most_rounds = kMostMistakenRounds;
  playing.wanted = shown_;
  playing.seeks_lowest = problem_.facts().seeks == Seeks::lowest;
  try {
    return play(mistakes, playing);
  } catch (const NoAnswer& ending) {
    return {ending.kind};
  }
}

std::string KitCase::solve(const Progress& progress) const {
  Playing playing{.progress = progress ? &progress : nullptr,
                  .seeks_lowest = problem_.facts().seeks == Seeks::lowest};
  std::string answer = play(0, playing).answer;
  work_.store(playing.work, std::memory_order_relaxed);
  return answer;
}

std::int64_t KitCase::work() const {
  if (work_ < 0) solve({});
  return work_;
}

std::int64_t KitCase::own_work() const {
  return std::max<std::int64_t>(0, work() - problem_.facts().fixed_work);
}

Outcome KitCase::replay(MistakeSet mistakes, const Observer& observer) const {
  Playing playing{.observer = observer ? &observer : nullptr};
  return play_out(mistakes, playing);
}

CasePtr KitCase::contested(MistakeSet mistakes) const {
  const Seeks seeks = problem_.facts().seeks;
  if (seeks == Seeks::nothing || shown_) return nullptr;
  Playing right;
  Playing wrong;
  play_out(0, right);
  play_out(mistakes, wrong);
  const bool is_highest_right =
      right.highest && wrong.highest && right.highest->score == wrong.highest->score;
  const bool is_low = seeks == Seeks::lowest || (seeks == Seeks::both && is_highest_right);
  const std::optional<Scored>& ours = is_low ? right.lowest : right.highest;
  const std::optional<Scored>& theirs = is_low ? wrong.lowest : wrong.highest;
  if (theirs && (!ours || (is_low ? theirs->score < ours->score : theirs->score > ours->score)))
    return showing(theirs->choice);
  return ours ? showing(ours->choice) : nullptr;
}

std::optional<std::vector<CasePtr>> KitCase::choices(std::size_t most) const {
  if (!problem_.facts().is_search()) return std::vector<CasePtr>();
  std::vector<Pick> picks;
  Playing playing{.choices = &picks, .most_choices = most};
  if (play_out(0, playing).kind != Outcome::Kind::answer) return std::nullopt;
  const std::optional<Scored>& best = playing.seeks_lowest ? playing.lowest : playing.highest;
  std::stable_partition(picks.begin(), picks.end(), [&](Pick pick) { return best && pick == best->choice; });
  std::vector<CasePtr> cases;
  cases.reserve(picks.size());
  for (const Pick pick : picks) cases.push_back(showing(pick));
  return cases;
}

Boards KitCase::boards(std::size_t most) const {
  Boards boards;
  if (const std::optional<std::vector<CasePtr>> listed = choices(most)) {
    for (const CasePtr& choice : *listed)
      choice->replay(0, [&](const Moment& moment) {
        boards.insert(moment.state().numbers.values);
        return true;
      });
  } else {
    Playing playing{.boards = &boards};
    play_out(0, playing);
  }
  return boards;
}

}  // namespace bokgi
