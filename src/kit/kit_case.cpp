#include "kit/kit_problem.hpp"

namespace bokgi {

Outcome KitCase::play_out(MistakeSet mistakes, Playing& playing) const {
  // Well past the longest legal run of any problem.
  constexpr std::int64_t kMostMistakenRounds = 1'000'000;
  if (mistakes != 0) playing.most_rounds = kMostMistakenRounds;
  playing.wanted = shown_;
  try {
    return play(mistakes, playing);
  } catch (const NoAnswer& ending) {
    return {ending.kind};
  }
}

std::string KitCase::solve(const Progress& progress) const {
  Playing playing{.progress = progress ? &progress : nullptr};
  std::string answer = play(0, playing).answer;
  work_.store(playing.work, std::memory_order_relaxed);
  return answer;
}

std::int64_t KitCase::work() const {
  if (work_ < 0) solve({});
  return work_;
}

Outcome KitCase::replay(MistakeSet mistakes, const Observer& observer) const {
  Playing playing{.observer = observer ? &observer : nullptr};
  return play_out(mistakes, playing);
}

CasePtr KitCase::contested(MistakeSet mistakes) const {
  if (!problem_.facts().is_search || shown_) return nullptr;
  Playing right;
  Playing wrong;
  play_out(0, right);
  play_out(mistakes, wrong);
  if (!right.best) return nullptr;
  return showing(wrong.best && wrong.best->score > right.best->score ? wrong.best->choice
                                                                     : right.best->choice);
}

std::vector<CasePtr> KitCase::choices(std::size_t most) const {
  if (!problem_.facts().is_search) return {};
  std::vector<Pick> picks;
  Playing playing{.choices = &picks};
  play_out(0, playing);
  if (!playing.best) return {};
  std::vector<CasePtr> cases{showing(playing.best->choice)};
  for (auto pick = picks.begin(); pick != picks.end() && cases.size() < most; ++pick) {
    if (*pick != playing.best->choice) cases.push_back(showing(*pick));
  }
  return cases;
}

}  // namespace bokgi
