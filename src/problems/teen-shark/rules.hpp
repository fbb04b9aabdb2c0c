#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::teen_shark {

constexpr int kSide = 4;
constexpr int kFishes = kSide * kSide;

struct Fish {
  int number = 0;
  int heading = 0;  ///< From 1 for up, anticlockwise to 8.
};

struct Input {
  std::array<Fish, kFishes> fishes;  ///< Row by row.
};

inline void format(Format& f, Input& in) {
  Set numbers = 0;
  for (int at = 0; at < kFishes; ++at) {
    Fish& fish = in.fishes[at];
    f.number("number", fish.number, {1, kFishes});
    f.promise(!has(numbers, fish.number), "number", "number-twice", fish.number);
    numbers |= Set{1} << fish.number;
    f.number("heading", fish.heading, {1, 8});
    if (at % kSide == kSide - 1) f.end_line();
  }
}

constexpr Compass compass_of(int heading) {
  return static_cast<Compass>((9 - heading) % 8);
}

constexpr bool is_inside(Spot spot) {
  return spot.row >= 0 && spot.row < kSide && spot.column >= 0 && spot.column < kSide;
}

constexpr int index_of(Spot spot) {
  return spot.row * kSide + spot.column;
}

constexpr Spot spot_of(int index) {
  return {index / kSide, index % kSide};
}

struct Sea {
  int fish_at(Spot spot) const { return is_inside(spot) ? cells[index_of(spot)] : 0; }
  /// kFishes once it is eaten.
  int cell_of(int fish) const {
    return static_cast<int>(std::find(cells.begin(), cells.end(), fish) - cells.begin());
  }

  std::array<int, kFishes> cells{};         ///< A fish's number, or 0.
  std::array<int, kFishes + 1> headings{};  ///< By number.
  Spot shark = {};
  int shark_heading = 0;  ///< 0 until it has entered.
  int eaten = 0;
};

/// The sea, and what the replay says of it.
struct View {
  Sea sea;
  int swimmer = 0;
  Set targets = 0;
  std::int64_t answer = 0;
};

inline State state_of(const View& view) {
  const Sea& sea = view.sea;
  Numbers headings;
  for (const int fish : sea.cells) headings.values.push_back(sea.headings[fish]);
  const Numbers shark = {{sea.shark.row + 1, sea.shark.column + 1, sea.shark_heading}};
  return {{{sea.cells.begin(), sea.cells.end()}},
          {{"headings", headings}, {"shark", shark}, {"eaten", {{sea.eaten}}}},
          kSide,
          kSide};
}

inline Spot in_front(const Sea& sea, int cells) {
  return ahead(sea.shark, compass_of(sea.shark_heading), cells);
}

inline void eat(Sea& sea, Spot spot) {
  const int fish = std::exchange(sea.cells[index_of(spot)], 0);
  sea.shark = spot;
  sea.shark_heading = sea.headings[fish];
  sea.eaten += fish;
}

struct Rules {
  Rule<bool(const Sea&, Spot)> is_open = [](const Sea& sea, Spot spot) {
    return is_inside(spot) && spot != sea.shark;
  };
  Rule<int(int)> turn = [](int heading) { return heading % 8 + 1; };
  Rule<void(const Rules&, Sea&, int)> swim = [](const Rules& rules, Sea& sea, int fish) {
    const int from = sea.cell_of(fish);
    int& heading = sea.headings[fish];
    for (int tried = 0; tried < 8; ++tried, heading = rules.turn(heading)) {
      const Spot to = ahead(spot_of(from), compass_of(heading));
      if (rules.is_open(sea, to)) return std::swap(sea.cells[from], sea.cells[index_of(to)]);
    }
  };
  int reach = 3;
  /// The distances at which the shark may eat.
  Rule<Set(const Rules&, const Sea&)> targets = [](const Rules& rules, const Sea& sea) {
    Set distances = 0;
    for (int cells = 1; cells <= rules.reach; ++cells) {
      if (sea.fish_at(in_front(sea, cells)) != 0) distances |= Set{1} << cells;
    }
    return distances;
  };
  /// After one target has been tried, and before the next.
  Rule<void(Sea&, const Sea&)> restore = [](Sea& sea, const Sea& saved) { sea = saved; };
};

template <class Show>
void let_fishes_swim(const Rules& rules, Sea& sea, const Show& show) {
  for (int fish = 1; fish <= kFishes; ++fish) {
    if (sea.cell_of(fish) == kFishes) continue;
    rules.swim(rules, sea, fish);
    show(fish);
  }
}

/// Scores every play that goes on with one of these targets. A play is a number with a digit from 1 to 3 for
/// the distance of each hunt, in base 3 and the first hunt lowest; `place` is the worth of the next digit.
inline void try_targets(const Rules& rules, Sea& sea, Set targets, Pick hunts, Pick place, Run<View>& run) {
  if (targets == 0) return;
  const Sea saved = sea;
  for (; targets != 0; targets &= targets - 1) {
    const int cells = std::countr_zero(targets);
    eat(sea, in_front(sea, cells));
    let_fishes_swim(rules, sea, [](int /*fish*/) {});
    run.count(kFishes * kSide);
    const Set further = rules.targets(rules, sea);
    if (further == 0) run.consider(hunts + cells * place, sea.eaten);
    try_targets(rules, sea, further, hunts + cells * place, 3 * place, run);
    rules.restore(sea, saved);
  }
}

/// Where the rules do not allow a hunt of the play, it takes the nearest target.
inline void replay(const Rules& rules, Sea sea, Pick hunts, Run<View>& run) {
  Playing aside;
  Run<View> unseen(aside);
  for (;; hunts = hunts == 0 ? 0 : (hunts - 1) / 3) {
    const Set targets = rules.targets(rules, sea);
    if (targets == 0) return run.step("leave", View{.sea = sea, .answer = run.best()->score});
    const int wish = hunts == 0 ? 0 : static_cast<int>((hunts - 1) % 3) + 1;
    const int cells = has(targets, wish) ? wish : std::countr_zero(targets);
    // The search comes to this target by way of the nearer ones.
    try_targets(rules, sea, targets & all_of(cells), 0, 1, unseen);
    run.next_round();
    eat(sea, in_front(sea, cells));
    run.step("eat", View{.sea = sea, .targets = targets});
    let_fishes_swim(rules, sea, [&](int fish) { run.step("swim", View{sea, fish}); });
  }
}

inline Outcome play(const Rules& rules, const Input& in, Run<View>& run) {
  Sea sea;
  for (int at = 0; at < kFishes; ++at) {
    sea.cells[at] = in.fishes[at].number;
    sea.headings[sea.cells[at]] = in.fishes[at].heading;
  }
  run.step("start", View{sea});
  run.next_round();
  eat(sea, {0, 0});
  run.step("eat", View{sea});
  let_fishes_swim(rules, sea, [&](int fish) { run.step("swim", [&] { return View{sea, fish}; }); });
  run.count(kFishes * kSide);

  Sea searched = sea;
  try_targets(rules, searched, rules.targets(rules, sea), 0, 1, run);
  if (!run.best()) run.consider(0, sea.eaten);
  if (run.is_observed()) {
    run.admit_any_choice();
    replay(rules, sea, run.shown(), run);
  }
  return answer(run.best()->score);
}

}  // namespace bokgi::teen_shark
