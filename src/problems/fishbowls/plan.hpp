// The two layouts of a round, worked out once per N.
#pragma once

#include <string_view>

#include "problems/fishbowls/exchange.hpp"

namespace bokgi::fishbowls {

enum class Half { rolling, folding };

/// Builds one half's pile, and calls `stage(step, pile)` after each move.
template <class Rules, class Stage>
Pile build_pile(const Rules& rules, Half half, std::int32_t bowls, const Stage& stage) {
  if (half == Half::rolling) {
    Pile pile = on_the_floor(bowls, 1);
    roll(pile, rules.roll_turn);
    stage("stack", pile);
    while (rules.rolls_again(pile)) {
      roll(pile, rules.roll_turn);
      stage("roll", pile);
    }
    return pile;
  }
  Pile pile = on_the_floor(bowls, bowls);
  for (std::int32_t folds = 0; rules.folds_again(folds, pile); ++folds) {
    fold(pile, rules.fold_turn);
    stage("fold", pile);
  }
  return pile;
}

class Plan {
 public:
  template <class Rules>
  Plan(const Rules& rules, std::int32_t bowls)
      : rolled_(finish(rules, Half::rolling, bowls)), folded_(finish(rules, Half::folding, bowls)) {}

  const Layout& layout(Half half) const { return half == Half::rolling ? rolled_ : folded_; }
  std::int32_t tallest() const { return std::max(rolled_.pile.height, folded_.pile.height); }

 private:
  template <class Rules>
  static Layout finish(const Rules& rules, Half half, std::int32_t bowls) {
    Layout layout = rules.neighbours(
        build_pile(rules, half, bowls, [](std::string_view /*step*/, const Pile& /*pile*/) {}));
    layout.flatten_order = rules.flatten_order(layout.pile);
    return layout;
  }

  Layout rolled_;
  Layout folded_;
};

}  // namespace bokgi::fishbowls
