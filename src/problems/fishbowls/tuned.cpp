#include <memory>

#include "problems/fishbowls/rules.hpp"

namespace bokgi::fishbowls {
namespace {

Outcome play_narrow(const Plan& plan, const Input& input, Run<Snapshot>& run) {
  return fits<std::int16_t>(input.counts) ? play_planned(Rules<std::int16_t, Fixed>{}, plan, input, run)
                                          : play_planned(Rules<std::int32_t, Fixed>{}, plan, input, run);
}

}  // namespace

Outcome play_tuned(const Input& input, Run<Snapshot>& run) {
  const auto bowls = static_cast<std::int32_t>(input.counts.size());
  const Rules<std::int32_t, Fixed> rules;
  if (bowls > kBowls.contest.most) return play_narrow(Plan(rules, bowls), input, run);
  // A batch meets the same few contest sizes again and again.
  thread_local std::unique_ptr<const Plan> plans[kBowls.contest.most / 4 + 1];
  std::unique_ptr<const Plan>& plan = plans[bowls / 4];
  if (!plan) plan = std::make_unique<const Plan>(rules, bowls);
  return play_narrow(*plan, input, run);
}

}  // namespace bokgi::fishbowls
