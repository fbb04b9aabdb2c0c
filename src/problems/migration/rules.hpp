#pragma once

#include <cmath>

#include "kit/definition.hpp"

namespace bokgi::migration {

constexpr int kMostDays = 2'000;

struct Input {
  int low = 0;
  int high = 0;
  Grid people;
};

inline int days_of(const Input& in);

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.people.rows, {1, 50});
  f.number("L", in.low, {1, 100});
  f.number("R", in.high, {1, 100});
  f.promise(in.low <= in.high, "R", "bounds-crossed", in.low, in.high);
  f.grid("A", in.people, size, size, {0, 100});
  if (f.checks_contest()) f.promise(days_of(in) <= kMostDays, "A", "too-many-days");
}

struct Country {
  double people = 0;  ///< Whole, unless a mistake keeps fractions.
  int leader = 0;     ///< An earlier country of its union, or itself.
  // Of the union that it leads.
  int members = 1;
  double total = 0;
  int stirred_on = 0;  ///< The date of its latest union.
};

/// Countries are numbered in reading order.
struct Land {
  explicit Land(const Input& input) : in(&input), countries(input.people.size()), stirred(countries.size()) {
    std::iota(stirred.begin(), stirred.end(), 0);
    for (const int at : stirred) {
      countries[at].people = in->people.cells[at];
      stand_alone(at);
    }
  }

  template <class Visit>
  void for_each_neighbour(int at, const Visit& visit) const {
    const int side = in->people.columns;
    const int column = at % side;
    if (at >= side) visit(at - side);
    if (column > 0) visit(at - 1);
    if (column < side - 1) visit(at + 1);
    if (at + side < side * side) visit(at + side);
  }
  double gap(int one, int other) const { return std::abs(countries[one].people - countries[other].people); }

  int leader_of(int at) const {
    while (countries[at].leader != at) at = countries[at].leader;
    return at;
  }
  const Country& union_of(int at) const { return countries[leader_of(at)]; }
  bool is_united(int at) const { return countries[at].leader != at || countries[at].members > 1; }
  int unions() const {
    const auto leads = [&](int at) { return countries[at].leader == at && is_united(at); };
    return static_cast<int>(std::count_if(stirred.begin(), stirred.end(), leads));
  }

  void stand_alone(int at) { countries[at] = {countries[at].people, at, 1, countries[at].people, date}; }
  void unite(int one, int other) {
    const auto [first, second] = std::minmax({leader_of(one), leader_of(other)});
    if (first == second) return;
    for (const int at : {one, other}) {
      if (!is_united(at)) stirred.push_back(at);
    }
    countries[one].leader = countries[other].leader = countries[second].leader = first;
    countries[first].members += countries[second].members;
    countries[first].total += countries[second].total;
  }

  const Input* in;
  std::vector<Country> countries;
  std::vector<int> stirred;                  ///< Those of the latest unions, and at first all.
  std::vector<std::pair<int, int>> borders;  ///< The open ones.
  int date = 0;
  int days = 0;  ///< On which people moved.
};

inline State state_of(const Land& land) {
  Grid people = land.in->people;
  Numbers unions;
  Numbers open{std::vector<std::int64_t>(people.size())};
  double total = 0;
  for (int at = 0; at < people.size(); ++at) {
    people.cells[at] = static_cast<int>(land.countries[at].people);
    total += land.countries[at].people;
    unions.values.push_back(land.is_united(at) ? land.leader_of(at) + 1 : 0);
  }
  for (const auto& [one, other] : land.borders)
    open.values[std::min(one, other)] |= std::abs(one - other) == 1 ? 1 : 2;
  return grid_state(
      people,
      {{"open", open}, {"unions", unions}, {"total", {{std::llround(total)}}}, {"days", {{land.days}}}});
}

/// A border that was shut yesterday stays so unless people moved on one side of it.
template <class Opens>
void open_where(Land& land, const Opens& opens) {
  land.borders.resize(kSides.size() * land.stirred.size());
  std::size_t found = 0;
  for (const int at : land.stirred) {
    land.for_each_neighbour(at, [&](int neighbour) {
      if (neighbour < at && land.countries[neighbour].stirred_on == land.date - 1) return;  // It looks too.
      land.borders[found] = {at, neighbour};
      found += opens(land.gap(at, neighbour)) ? 1 : 0;
    });
  }
  land.borders.resize(found);
}

struct Rules {
  Rule<void(Land&)> open = [](Land& land) {
    open_where(land, [&](double gap) { return (land.in->low <= gap) & (gap <= land.in->high); });
  };
  Rule<void(Land&)> group = [](Land& land) {
    land.stirred.clear();
    for (const auto& [one, other] : land.borders) land.unite(one, other);
  };
  Rule<void(Land&)> share = [](Land& land) {
    for (const int at : land.stirred) {
      land.countries[at].leader = land.leader_of(at);  // Shortens the way for those that follow it.
      const Country& all = land.union_of(at);
      land.countries[at].people = static_cast<int>(all.total / all.members);
    }
  };
  Rule<void(Land&)> count_day = [](Land& land) { ++land.days; };
  Rule<int(const Land&)> result = [](const Land& land) { return land.days; };
};

inline Outcome play(const Rules& rules, const Input& in, Run<Land>& run) {
  Land land(in);
  run.step("start", land);
  while (true) {
    run.next_round();
    run.count(in.people.size());
    ++land.date;
    rules.open(land);
    run.step("open", land);
    if (land.borders.empty()) return answer(rules.result(land));
    rules.group(land);
    run.step("group", land);
    rules.share(land);
    rules.count_day(land);
    run.step("share", land);
    land.borders.clear();
    for (const int at : land.stirred) land.stand_alone(at);
  }
}

inline int days_of(const Input& in) {
  Rehearsal<Land> run;
  return std::stoi(play({}, in, run).answer);
}

}  // namespace bokgi::migration
