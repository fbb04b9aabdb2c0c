#include <limits>

#include "problems/shark-copy/rules.hpp"

namespace bokgi::shark_copy {
namespace {

// A round at most doubles the fish, so one more round from here still leaves the top bit free.
template <class Count>
constexpr std::uint64_t kMostFish = std::numeric_limits<Count>::max() / 4;

template <class Count>
Ending<Count> play_narrow(const Input& input, Run<Snapshot>& run, std::uint64_t cap = kMostFish<Count>) {
  thread_local RouteBook book;
  RouteBook& routes = book;
  return vectorised([&]()
                        BOKGI_KERNEL { return play_within(Rules<Count, Fixed>{}, routes, input, run, cap); });
}

template <class Count>
std::optional<Outcome> play_if_it_fits(const Input& input, Run<Snapshot>& run) {
  // Unwatched, since it may have to start again with wider counts.
  Playing unwatched;
  Run<Snapshot> trial(unwatched);
  const Ending<Count> ending = play_narrow<Count>(input, trial);
  if (ending.rounds < input.rounds) return std::nullopt;
  if (run.is_observed()) play_narrow<Count>(input, run);
  run.count(unwatched.work);
  return outcome_of(ending, input);
}

}  // namespace

std::int32_t legal_rounds(const Input& input) {
  Playing unwatched;
  Run<Snapshot> run(unwatched);
  return play_narrow<std::uint32_t>(input, run, kMostContestFish).rounds;
}

Outcome play_tuned(const Input& input, Run<Snapshot>& run) {
  if (auto outcome = play_if_it_fits<std::uint32_t>(input, run)) return std::move(*outcome);
  if (auto outcome = play_if_it_fits<std::uint64_t>(input, run)) return std::move(*outcome);
  return play_past_64_bits(input, run);
}

}  // namespace bokgi::shark_copy
