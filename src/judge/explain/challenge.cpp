#include "judge/explain/challenge.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/catalogue.hpp"
#include "core/parallel.hpp"

namespace bokgi::judge {
namespace {

constexpr int kAgainstRightRules = 24;
constexpr int kAgainstEachPart = 12;
constexpr int kAgainstRival = 4;
constexpr int kAgainstNeighbour = 2;
constexpr std::size_t kMostRivals = 24;
constexpr std::size_t kFirstPool = 200;
// What this many mostly tiny inputs leave open is rare, and longer runs show it more often.
constexpr std::size_t kMostlyTinyPool = 800;
constexpr std::size_t kPoolForNeighbours = 3'200;
constexpr std::size_t kLargestPool = 6'400;
// Each costs the program a whole glance, and one hang looks like any other.
constexpr int kMostHangsPerAim = 3;

struct Aim {
  MistakeSet other = 0;
  int missing = 0;
  bool is_neighbour = false;
  int hangs = 0;
  std::vector<std::size_t> hits = {};
};

std::vector<Aim> aims_for(const Problem& problem, MistakeSet explanation,
                          std::span<const MistakeSet> rivals) {
  std::map<MistakeSet, Aim> aims;
  const auto add = [&](MistakeSet other, int inputs, bool is_neighbour) {
    if (other != explanation) aims.try_emplace(other, Aim{other, inputs, is_neighbour});
  };
  add(0, kAgainstRightRules, false);
  for (const std::size_t member : members(explanation))
    add(explanation & ~only(member), kAgainstEachPart, false);
  for (const MistakeSet rival : rivals.first(std::min(rivals.size(), kMostRivals)))
    add(rival, kAgainstRival, false);
  for (std::size_t other = 0; other < problem.mistakes().size(); ++other) {
    add((explanation & ~excluded_by(problem, only(other))) | only(other), kAgainstNeighbour, true);
  }
  std::vector<Aim> list;
  list.reserve(aims.size());
  for (auto& entry : aims) list.push_back(std::move(entry.second));
  return list;
}

}  // namespace

std::vector<Test> challenges(const Problem& problem, MistakeSet explanation,
                             std::span<const MistakeSet> rivals, std::span<const CasePtr> known,
                             std::uint64_t seed, std::size_t workers) {
  std::vector<Aim> aims = aims_for(problem, explanation, rivals);
  std::vector<Outcome> on_known;
  for (const CasePtr& input : known) on_known.push_back(input->replay(explanation));
  share_out(aims.size(), workers, [&](std::size_t at, std::size_t /*worker*/) {
    Aim& aim = aims[at];
    for (std::size_t seen = 0; aim.is_neighbour && aim.missing > 0 && seen < known.size(); ++seen) {
      aim.missing -= tells_apart(known[seen]->replay(aim.other), on_known[seen]) ? 1 : 0;
    }
    return true;
  });

  const RandomInputs inputs(problem, seed, RandomInputs::Purpose::confirmation);
  std::vector<Test> pool;
  std::vector<Outcome> predicted;
  const auto is_open = [&](const Aim& aim) {
    return aim.missing > 0 && !(aim.is_neighbour && pool.size() >= kPoolForNeighbours);
  };
  while (pool.size() < kLargestPool && std::any_of(aims.begin(), aims.end(), is_open)) {
    std::vector<Aim*> open;
    for (Aim& aim : aims) {
      if (is_open(aim)) open.push_back(&aim);
    }
    const std::size_t first = pool.size();
    pool.resize(std::max(kFirstPool, 2 * first));
    predicted.resize(pool.size());
    share_out(pool.size() - first, workers, [&](std::size_t added, std::size_t /*worker*/) {
      pool[first + added] = inputs.mostly_tiny(first + added, first < kMostlyTinyPool ? 4 : 1);
      predicted[first + added] = pool[first + added].only().replay(explanation);
      return true;
    });
    share_out(open.size(), workers, [&](std::size_t which, std::size_t /*worker*/) {
      Aim& aim = *open[which];
      for (std::size_t at = first; at < pool.size() && aim.missing > 0; ++at) {
        const bool hangs = predicted[at].kind == Outcome::Kind::hang;
        if (predicted[at].kind == Outcome::Kind::unknown || (hangs && aim.hangs == kMostHangsPerAim))
          continue;
        if (!tells_apart(predicted[at], pool[at].only().replay(aim.other))) continue;
        aim.hits.push_back(at);
        aim.hangs += hangs ? 1 : 0;
        --aim.missing;
      }
      return true;
    });
  }

  std::set<std::size_t> chosen;
  for (const Aim& aim : aims) chosen.insert(aim.hits.begin(), aim.hits.end());
  std::vector<Test> tests;
  tests.reserve(chosen.size());
  for (const std::size_t at : chosen) tests.push_back(pool[at]);
  return tests;
}

}  // namespace bokgi::judge
