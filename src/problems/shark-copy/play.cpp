#include <limits>

#include "problems/shark-copy/loop.hpp"

namespace bokgi::shark_copy {
namespace {

// A round at most doubles the fish, so one more round from here still leaves the top bit free.
template <class Count>
constexpr std::uint64_t kMostFish = std::numeric_limits<Count>::max() / 4;

template <class Count>
Ending<Count> run_narrow(const Input& input, const Watch& watch, std::uint64_t cap = kMostFish<Count>) {
  thread_local RouteBook book;
  RouteBook& routes = book;
  return vectorised([&]() BOKGI_KERNEL { return run(Rules<Count, Fixed>{}, routes, input, watch, cap); });
}

template <class Count>
std::optional<Outcome> play_if_it_fits(const Input& input, const Watch& watch) {
  // Unwatched, since it may have to start again with wider counts.
  const Ending<Count> trial = run_narrow<Count>(input, {});
  if (trial.rounds < input.rounds) return std::nullopt;
  if (watch.observer) run_narrow<Count>(input, watch);
  return outcome_of(trial, input);
}

}  // namespace

std::int32_t legal_rounds(const Input& input) {
  return run_narrow<std::uint32_t>(input, {}, kMostContestFish).rounds;
}

std::int64_t work(const Input& input) {
  constexpr std::int64_t kRoutes = 64;
  return run_narrow<std::uint32_t>(input, {}, kMostContestFish).fish_rounds + kRoutes * input.rounds;
}

Outcome play(const Input& input, const Watch& watch) {
  if (auto outcome = play_if_it_fits<std::uint32_t>(input, watch)) return std::move(*outcome);
  if (auto outcome = play_if_it_fits<std::uint64_t>(input, watch)) return std::move(*outcome);
  return play_past_64_bits(input, watch);
}

}  // namespace bokgi::shark_copy
