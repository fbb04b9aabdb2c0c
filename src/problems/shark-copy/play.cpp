#include "problems/shark-copy/loop.hpp"

namespace bokgi::shark_copy {
namespace {

// A round at most doubles the fish, so one more round from here still fits 63 bits.
constexpr std::uint64_t kMostNarrowFish = (std::uint64_t{1} << 62) - 1;

Ending<std::uint64_t> run_narrow(const Input& input, const Watch& watch, std::uint64_t cap) {
  thread_local RouteBook book;
  RouteBook& routes = book;
  return vectorised(
      [&]() BOKGI_KERNEL { return run(Rules<std::uint64_t, Fixed>{}, routes, input, watch, cap); });
}

}  // namespace

std::int32_t legal_rounds(const Input& input) {
  return run_narrow(input, {}, kMostContestFish).rounds;
}

Outcome play(const Input& input, const Watch& watch) {
  // Unwatched, since it may have to start again with wider counts.
  const Ending<std::uint64_t> trial = run_narrow(input, {}, kMostNarrowFish);
  if (trial.rounds < input.rounds) return play_past_64_bits(input, watch);
  if (watch.observer) run_narrow(input, watch, kMostNarrowFish);
  return outcome_of(trial, input);
}

}  // namespace bokgi::shark_copy
