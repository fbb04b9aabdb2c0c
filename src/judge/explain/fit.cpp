#include "judge/explain/fit.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "core/catalogue.hpp"
#include "core/parallel.hpp"

namespace bokgi::judge {
namespace {

constexpr int kLargestExhaustiveSet = 4;
constexpr int kLargestGreedySet = 6;

int count_wrong(std::span<const Observation> observations) {
  return static_cast<int>(
      std::count_if(observations.begin(), observations.end(), [](const auto& seen) { return seen.wrong; }));
}

// Each set grows by every later mistake that it allows, which makes every larger set once.
std::vector<MistakeSet> one_larger(const Problem& problem, const std::vector<MistakeSet>& sets) {
  std::vector<MistakeSet> larger;
  for (const MistakeSet set : sets) {
    const MistakeSet excluded = excluded_by(problem, set);
    for (auto next = static_cast<std::size_t>(std::bit_width(set)); next < problem.mistakes().size();
         ++next) {
      if ((excluded & only(next)) == 0) larger.push_back(set | only(next));
    }
  }
  return larger;
}

// An observation that refutes one set is likely to refute the next, so it moves to the front.
bool survives(MistakeSet set, std::vector<const Observation*>& order, int wrong) {
  int unpredicted_wrong = 0;
  for (auto at = order.begin(); at != order.end(); ++at) {
    const Outcome predicted = (*at)->input->replay(set);
    if (predicted.kind == Outcome::Kind::unknown) {
      if ((*at)->wrong && 2 * ++unpredicted_wrong > wrong) return false;
    } else if (predicted != (*at)->seen) {
      std::rotate(order.begin(), at, at + 1);
      return false;
    }
  }
  return true;
}

}  // namespace

Fit fit_of(MistakeSet mistakes, std::span<const Observation> observations) {
  Fit fit{mistakes};
  for (const Observation& observation : observations) {
    const Outcome predicted = observation.input->replay(mistakes);
    if (predicted.kind == Outcome::Kind::unknown) continue;
    ++fit.of;
    if (predicted != observation.seen) continue;
    ++fit.agrees;
    fit.explained += observation.wrong ? 1 : 0;
  }
  return fit;
}

bool tells_apart(const Outcome& a, const Outcome& b) {
  return a != b && a.kind != Outcome::Kind::unknown && b.kind != Outcome::Kind::unknown;
}

std::vector<MistakeSet> smallest_exact_sets(const Problem& problem, std::span<const Observation> observations,
                                            std::size_t workers) {
  std::vector<const Observation*> wrong_first;
  for (const Observation& observation : observations) wrong_first.push_back(&observation);
  std::stable_partition(wrong_first.begin(), wrong_first.end(),
                        [](const Observation* seen) { return seen->wrong; });
  std::vector<std::vector<const Observation*>> orders(workers, wrong_first);
  const int wrong = count_wrong(observations);

  std::mutex mutex;
  std::vector<MistakeSet> exact;
  std::vector<MistakeSet> sets{0};
  for (int size = 1; size <= kLargestExhaustiveSet && exact.empty(); ++size) {
    sets = one_larger(problem, sets);
    share_out(sets.size(), workers, [&](std::size_t at, std::size_t worker) {
      if (!survives(sets[at], orders[worker], wrong)) return true;
      const std::lock_guard lock(mutex);
      exact.push_back(sets[at]);
      return true;
    });
  }
  std::sort(exact.begin(), exact.end());
  return exact;
}

std::optional<Fit> greedy_fit(const Problem& problem, std::span<const Observation> observations,
                              std::size_t workers) {
  const int wrong = count_wrong(observations);
  // One more mistake must earn its place, or chance alone would fill the set.
  const int least_gain = std::max(3, wrong / 10);
  Fit best = fit_of(0, observations);
  for (int size = 1; size <= kLargestGreedySet; ++size) {
    const MistakeSet excluded = excluded_by(problem, best.mistakes);
    std::vector<Fit> fits(problem.mistakes().size());
    share_out(fits.size(), workers, [&](std::size_t at, std::size_t /*worker*/) {
      if ((excluded & only(at)) == 0) fits[at] = fit_of(best.mistakes | only(at), observations);
      return true;
    });
    const auto next = std::max_element(fits.begin(), fits.end(),
                                       [](const Fit& a, const Fit& b) { return a.agrees < b.agrees; });
    if (next == fits.end() || next->agrees < best.agrees + least_gain) break;
    best = *next;
  }
  return best.mistakes != 0 && 2 * best.explained >= wrong ? std::optional(best) : std::nullopt;
}

}  // namespace bokgi::judge
