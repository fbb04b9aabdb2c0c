#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::two_teams {

struct Input {
  int people() const { return table.rows; }

  Grid table;
};

inline void format(Format& f, Input& in) {
  const Extent people = f.size("N", in.table.rows, Bounds(4, 20).every(2));
  f.grid("S", in.table, people, people, {0, 100});
  for (int at = 0; f.checks() && at < in.table.size(); ++at) {
    const Spot spot = in.table.spot(at);
    const bool is_own = spot.row == spot.column;
    f.promise((in.table[spot] == 0) == is_own, "S", is_own ? "not-zero" : "zero", spot.row + 1,
              spot.column + 1);
  }
}

struct Match {
  const Input* in = nullptr;
  Set first_team = 0;
  std::vector<Spot> pairs;  ///< Of the team that was scored last.
  int scored = 0;           ///< How many of the teams.
  std::array<int, 2> strengths = {};
  int gap = 0;
  std::int64_t smallest_gap = 0;  ///< Of all splits, once the search has ended.
};

inline State state_of(const Match& match) {
  std::vector<int> flags(match.in->people());
  for (int person = 0; person < match.in->people(); ++person)
    flags[person] = has(match.first_team, person) ? 1 : 0;
  return row_state(flags,
                   {{"strengths", {{match.strengths[0], match.strengths[1]}}}, {"gap", {{match.gap}}}});
}

using Visit = std::function<void(Set first_team)>;

struct Rules {
  Rule<void(int, const Visit&)> split = [](int people, const Visit& visit) {
    for_each_set(all_of(people), people / 2, visit);
  };
  /// The later members, so that each pair comes once.
  Rule<Set(Set, int)> partners = [](Set team, int person) { return team & ~all_of(person + 1); };
  Rule<int(int, int)> gap = [](int first, int second) { return std::abs(first - second); };
  std::int64_t gap_to_beat = INT64_MAX;
};

/// Calls `on_pair` for each pair that it adds.
template <class OnPair>
int strength_of(const Rules& rules, const Grid& table, Set team, const OnPair& on_pair) {
  int strength = 0;
  for (Set members = team; members != 0; members &= members - 1) {
    const int one = std::countr_zero(members);
    for (Set others = rules.partners(team, one); others != 0; others &= others - 1) {
      const int other = std::countr_zero(others);
      strength += table[{one, other}] + table[{other, one}];
      on_pair(Spot{one, other});
    }
  }
  return strength;
}

/// What follows a search.
inline Outcome conclude(const Rules& rules, const Input& in, Run<Match>& run) {
  run.count(ways_to_choose(in.people(), in.people() / 2) * in.table.size() / 4);
  Match match{&in};
  run.step("start", match);
  run.next_round();
  match.first_team = run.shown();
  run.step("split", match);
  for (const int side : {0, 1}) {
    const Set team = side == 0 ? match.first_team : all_of(in.people()) & ~match.first_team;
    match.pairs.clear();
    match.strengths[side] =
        strength_of(rules, in.table, team, [&](Spot pair) { match.pairs.push_back(pair); });
    ++match.scored;
    run.step("score", match);
  }
  match.gap = rules.gap(match.strengths[0], match.strengths[1]);
  match.smallest_gap = std::min(rules.gap_to_beat, run.best_score());
  run.step("compare", match);
  return answer(match.smallest_gap);
}

inline Outcome play(const Rules& rules, const Input& in, Run<Match>& run) {
  const auto strength = [&](Set team) { return strength_of(rules, in.table, team, [](Spot /*pair*/) {}); };
  rules.split(in.people(), [&](Set first) {
    run.consider(first, rules.gap(strength(first), strength(all_of(in.people()) & ~first)));
  });
  return conclude(rules, in, run);
}

/// Let a person's weight be the sum of their row and their column. The weights of a team count its own pairs
/// twice and the pairs across once. So its lead over the other is its weight, less the sum of the whole
/// table.
inline Outcome play_by_weights(const Input& in, Run<Match>& run) {
  if (!run.may_prune()) return play({}, in, run);
  const int people = in.people();
  std::vector<int> weights(people);
  for (int one = 0; one < people; ++one) {
    for (int other = 0; other < people; ++other)
      weights[one] += in.table[{one, other}] + in.table[{other, one}];
  }
  std::int64_t smallest = INT64_MAX;
  const auto recruit = [&](const auto& again, Set team, std::int64_t lead, int from, int vacancies) -> void {
    for (int person = from; person + vacancies <= people; ++person) {
      const std::int64_t new_lead = lead + weights[person];
      if (vacancies > 1) {
        again(again, team | Set{1} << person, new_lead, person + 1, vacancies - 1);
      } else if (std::abs(new_lead) < smallest) {
        smallest = std::abs(new_lead);
        run.consider(team | Set{1} << person, smallest);
      }
    }
  };
  // The teams are interchangeable, so the first person can stay in the first.
  recruit(recruit, 1, weights[0] - in.table.sum(), 1, people / 2 - 1);
  return conclude({}, in, run);
}

}  // namespace bokgi::two_teams
