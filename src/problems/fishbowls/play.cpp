#include <memory>

#include "problems/fishbowls/loop.hpp"

namespace bokgi::fishbowls {
namespace {

Outcome play_planned(const Plan& plan, const Input& input, const Watch& watch) {
  return fits<std::int16_t>(input.counts) ? run(Rules<std::int16_t, Fixed>{}, plan, input, watch)
                                          : run(Rules<std::int32_t, Fixed>{}, plan, input, watch);
}

}  // namespace

Outcome play(const Input& input, const Watch& watch) {
  const auto bowls = static_cast<std::int32_t>(input.counts.size());
  const Rules<std::int32_t, Fixed> rules;
  if (bowls > kBowls.contest.most) return play_planned(Plan(rules, bowls), input, watch);
  // A batch meets the same few contest sizes again and again.
  thread_local std::unique_ptr<const Plan> plans[kBowls.contest.most / 4 + 1];
  std::unique_ptr<const Plan>& plan = plans[bowls / 4];
  if (!plan) plan = std::make_unique<const Plan>(rules, bowls);
  return play_planned(*plan, input, watch);
}

}  // namespace bokgi::fishbowls
