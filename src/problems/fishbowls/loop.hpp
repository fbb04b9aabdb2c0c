// The one loop that solves, traces and plays mistakes.
#pragma once

#include "problems/fishbowls/fishbowls.hpp"
#include "problems/fishbowls/plan.hpp"
#include "problems/fishbowls/rules.hpp"
#include "problems/fishbowls/runaway.hpp"
#include "problems/fishbowls/snapshot.hpp"

namespace bokgi::fishbowls {

template <class Value, template <auto> class Slot>
Outcome run(const Rules<Value, Slot>& rules, const Plan& plan, const Input& input, const Watch& watch) {
  const auto bowls = static_cast<std::int32_t>(input.counts.size());
  Bowls<Value> row_storage(bowls, plan.tallest());
  Bowls<Value> pile_storage(bowls, plan.tallest());
  Value* const row = row_storage.data();
  Value* const laid = pile_storage.data();
  std::copy(input.counts.begin(), input.counts.end(), row);

  Witness witness(watch.observer, input.tolerance);
  [[maybe_unused]] RunawayGuard guard;
  if (witness) witness.counted(0, "start", {row, row + bowls});

  for (std::int64_t round = 1;; ++round) {
    const Spread<Value> spread = spread_of(row, bowls);
    if (rules.checks(round - 1) && rules.is_level(spread.most - spread.least, input.tolerance)) {
      return {Outcome::Kind::answer, std::to_string(round - 1)};
    }
    if constexpr (kMayBeWrong<Slot>) {
      if (const auto ending = guard.ending({row, row + bowls}, spread.least, spread.most)) return {*ending};
    }
    watch.begin_round(round);

    rules.top_up(row, bowls, spread.least);
    if (witness) witness.counted(round, "top-up", {row, row + bowls});

    for (const Half half : {Half::rolling, Half::folding}) {
      const Layout& layout = plan.layout(half);
      layout.pile.lay(row, laid);
      if (witness) {
        build_pile(rules, half, bowls, [&](std::string_view step, const Pile& stage) {
          if (witness) witness.piled(round, step, stage);
        });
      }

      rules.exchange(layout, laid, row, rules.flow);
      if (witness) witness.counted(round, "exchange", {row, row + bowls});

      layout.flatten(row, laid);
      if (witness) witness.flattened(round, layout);
    }
  }
}

}  // namespace bokgi::fishbowls
