// The right rules.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/rule.hpp"
#include "problems/shark-copy/routes.hpp"

namespace bokgi::shark_copy {

/// A heading for a fish that is gone.
constexpr int kNoHeading = -1;

inline CellSet shark_cell(const Hazards& hazards) {
  return cell_bit(hazards.shark);
}

inline CellSet scented_cells(const Hazards& hazards) {
  return hazards.scented;
}

inline CellSet no_cells(const Hazards& /*hazards*/) {
  return 0;
}

inline constexpr auto kFirstOpen = [] {
  std::array<std::array<std::uint8_t, kHeadings>, 1U << kHeadings> table{};
  for (unsigned open = 1; open < table.size(); ++open) {
    for (int heading = 0; heading < kHeadings; ++heading) {
      int way = heading;
      while ((open >> way & 1U) == 0) way = (way + kHeadings - 1) % kHeadings;
      table[open][heading] = static_cast<std::uint8_t>(way);
    }
  }
  return table;
}();

/// `open` has a bit for each heading that leads to an open cell, and is not 0.
inline int first_open_counter_clockwise(std::uint8_t open, int heading) {
  return kFirstOpen[open][heading];
}

inline int faces_its_way(int /*old_heading*/, int way) {
  return way;
}

inline int stays_as_it_was(int heading) {
  return heading;
}

inline std::array<Heading, 4> up_left_down_right() {
  return {kNorth, kWest, kSouth, kEast};
}

inline bool must_stay_on_board() {
  return false;
}

inline bool may_reenter(const Route& /*route*/) {
  return true;
}

inline bool may_return(const Route& /*route*/, int /*start*/) {
  return true;
}

inline bool first_entry_scores(const Route& route, int step) {
  return !route.reenters(step);
}

inline void like_any_cell(Route& /*route*/, int /*start*/) {}

template <class Count>
const School<Count>* fish_after_swim(const School<Count>* /*before*/, const School<Count>* after) {
  return after;
}

template <class Count>
bool strictly_better(const Count& score, const Count& best) {
  return score > best;
}

inline bool moves_even_if_hungry(bool /*hungry*/) {
  return true;
}

inline CellSet where_fish_died(CellSet entered, CellSet occupied) {
  return entered & occupied;
}

inline bool two_rounds_old(std::int32_t age) {
  return age >= 2;
}

enum class Phase { swum, hunted };

template <class Count>
void memory_is_a_copy(School<Count>& /*remembered*/, const School<Count>& /*live*/, Phase /*phase*/) {}

template <class Count, template <auto> class Slot>
struct Rules {
  Slot<shark_cell> blocked_by_shark;
  Slot<scented_cells> blocked_by_scent;
  Slot<first_open_counter_clockwise> steer;
  Slot<faces_its_way> heading_after;
  Slot<stays_as_it_was> stuck_heading;

  Slot<up_left_down_right> tie_order;
  Slot<must_stay_on_board> survives_edge;
  Slot<may_reenter> allows_revisit;
  Slot<may_return> allows_return;
  Slot<first_entry_scores> scores_step;
  Slot<like_any_cell> treat_start;
  Slot<fish_after_swim<Count>> prey;
  Slot<strictly_better<Count>> prefers;
  Slot<moves_even_if_hungry> moves;
  Slot<where_fish_died> scents;

  Slot<two_rounds_old> fades;

  Slot<memory_is_a_copy<Count>> update_memory;
  Slot<no_cells> copies_lost_to_shark;
  Slot<no_cells> copies_lost_to_scent;
};

}  // namespace bokgi::shark_copy
