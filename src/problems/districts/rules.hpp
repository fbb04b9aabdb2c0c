#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::districts {

inline constexpr int kLongestSide = 20;
inline constexpr int kMostPeople = 100;

struct Input {
  Grid people;
};

inline void format(Format& f, Input& in) {
  const Extent side = f.size("N", in.people.rows, {5, kLongestSide});
  f.grid("people", in.people, side, side, {1, kMostPeople});
}

/// A tilted rectangle. Here x and y count from 0.
struct Diamond {
  Spot top() const { return {x, y}; }
  Spot left() const { return {x + d1, y - d1}; }
  Spot right() const { return {x + d2, y + d2}; }
  Spot bottom() const { return {x + d1 + d2, y - d1 + d2}; }
  /// Its ends in one of its rows.
  int low(int row) const { return y - d1 + std::abs(row - x - d1); }
  int high(int row) const { return y + d2 - std::abs(row - x - d2); }

  std::int16_t x = 0;
  std::int16_t y = 0;
  std::int16_t d1 = 0;
  std::int16_t d2 = 0;
};

/// The four straight borders that run from its corners to the edge, each by the row or column just after it.
struct Seams {
  int top = 0;
  int left = 0;
  int right = 0;
  int bottom = 0;
};

/// A bit for each column of a row.
using Columns = std::uint32_t;

constexpr Columns before(int column) {
  return (Columns{1} << column) - 1;
}

/// From one column to another, both included.
constexpr Columns between(int low, int high) {
  return before(high + 1) & ~before(low);
}

/// The cells that one row gives to each district. Columns past the edge of the city mean nothing.
struct Row {
  int left_district = 0;
  int right_district = 0;
  Columns left = 0;
  Columns middle = 0;
  Columns right = 0;
};

using Rows = std::vector<Row>;
using Sums = std::array<int, 5>;

/// The people in any columns of a row, from a table for each half of it.
class Census {
 public:
  explicit Census(const Grid& people) : half_((people.columns + 1) / 2), sums_(people.rows * 2 << half_) {
    for (int table = 0; table < 2 * people.rows; ++table) {
      std::int16_t* const sums = &sums_[table << half_];
      for (int bit = 0; bit < half_; ++bit) {
        const Spot spot{table / 2, table % 2 * half_ + bit};
        const int more = people.holds(spot) ? people[spot] : 0;
        for (int set = 0; set < 1 << bit; ++set)
          sums[(1 << bit) + set] = static_cast<std::int16_t>(sums[set] + more);
      }
    }
  }

  Sums sums_of(const Rows& rows) const {
    Sums sums{};
    const std::int16_t* tables = sums_.data();
    const auto in = [&](Columns set) {
      return tables[set & before(half_)] + tables[(1U << half_) + (set >> half_ & before(half_))];
    };
    for (const Row& row : rows) {
      sums[row.left_district - 1] += in(row.left);
      sums[row.right_district - 1] += in(row.right);
      sums.back() += in(row.middle);
      tables += 2 << half_;
    }
    return sums;
  }

 private:
  int half_;
  std::vector<std::int16_t> sums_;
};

inline int gap_of(const Sums& sums) {
  return *std::max_element(sums.begin(), sums.end()) - *std::min_element(sums.begin(), sums.end());
}

/// One choice, as far as it has been drawn.
struct Plan {
  const Grid* people = nullptr;
  Grid districts;
  Diamond diamond = {};
  Sums sums = {};
  std::int64_t answer = 0;
};

inline State state_of(const Plan& plan) {
  return grid_state(plan.districts,
                    {{"sums", {{plan.sums.begin(), plan.sums.end()}}}, {"gap", {{gap_of(plan.sums)}}}});
}

struct Rules {
  int shortest_side = 1;
  Rule<bool(const Diamond&, int)> fits = [](const Diamond& diamond, int side) {
    return diamond.left().column >= 0 && diamond.right().column < side && diamond.bottom().row < side;
  };
  Rule<Seams(const Diamond&)> seams = [](const Diamond& diamond) {
    return Seams{.top = diamond.top().column + 1,
                 .left = diamond.left().row,
                 .right = diamond.right().row + 1,
                 .bottom = diamond.bottom().column};
  };
  Rule<void(const Diamond&, const Seams&, Rows&)> divide = [](const Diamond& diamond, const Seams& seam,
                                                              Rows& rows) {
    for (int r = 0; r < std::ssize(rows); ++r) {
      const bool is_above = r < diamond.top().row;
      const bool is_below = r > diamond.bottom().row;
      const Columns left = before(is_above ? seam.top : is_below ? seam.bottom : diamond.low(r));
      const Columns middle = is_above || is_below ? 0 : between(diamond.low(r), diamond.high(r));
      rows[r] = {r < seam.left ? 1 : 3, r < seam.right ? 2 : 4, left, middle, ~(left | middle)};
    }
  };
};

/// In order of x, y, d1 and d2. If one does not fit, no longer one does.
template <class Visit>
void for_each_diamond(const Rules& rules, int side, const Visit& visit) {
  const auto shortest = static_cast<std::int16_t>(rules.shortest_side);
  for (Diamond diamond; diamond.x < side; ++diamond.x) {
    for (diamond.y = 0; diamond.y < side; ++diamond.y) {
      for (diamond.d1 = diamond.d2 = shortest; rules.fits(diamond, side);
           ++diamond.d1, diamond.d2 = shortest) {
        for (; rules.fits(diamond, side); ++diamond.d2) visit(diamond);
      }
    }
  }
}

/// Each cell's district. One that is in two gets both digits.
inline Grid numbered(const Rows& rows) {
  const int side = static_cast<int>(rows.size());
  Grid districts(side, side);
  for (int at = 0; at < districts.size(); ++at) {
    const Row& row = rows[at / side];
    for (const auto& [columns, district] :
         {std::pair(row.left, row.left_district), {row.middle, 5}, {row.right, row.right_district}}) {
      if (has(columns, at % side)) districts.cells[at] = 10 * districts.cells[at] + district;
    }
  }
  return districts;
}

inline Outcome play(const Rules& rules, const Input& in, Run<Plan>& run) {
  const int side = in.people.rows;
  Plan plan{&in.people, Grid(side, side)};
  run.step("start", plan);
  const Census census(in.people);
  Rows rows(side);
  for_each_diamond(rules, side, [&](const Diamond& diamond) {
    run.count(in.people.size());
    rules.divide(diamond, rules.seams(diamond), rows);
    run.consider(__builtin_bit_cast(Pick, diamond), gap_of(census.sums_of(rows)));
  });
  plan.answer = run.best()->score;

  run.next_round();
  const Diamond& shown = plan.diamond = __builtin_bit_cast(Diamond, run.shown());
  for (int r = shown.top().row; r <= shown.bottom().row; ++r)
    plan.districts[{r, shown.low(r)}] = plan.districts[{r, shown.high(r)}] = 5;
  run.step("outline", plan);
  rules.divide(shown, rules.seams(shown), rows);
  plan.districts = numbered(rows);
  for (int& district : plan.districts.cells) district = district == 5 ? 5 : 0;
  run.step("fill", plan);
  plan.districts = numbered(rows);
  run.step("label", plan);
  plan.sums = census.sums_of(rows);
  run.step("score", plan);
  return answer(plan.answer);
}

}  // namespace bokgi::districts
