// The rules and their loop. Under them the greatest share never grows: a cell keeps a − n·⌊a/5⌋ and gets n
// shares. So no amount passes the greatest input by more than 4.
#pragma once

#include <cstring>

#include "kit/rule.hpp"
#include "kit/run.hpp"
#include "problems/dust/format.hpp"
#include "problems/dust/spread.hpp"
#include "problems/dust/wind.hpp"

namespace bokgi::dust {

inline constexpr std::int32_t kParts = 5;

struct Snapshot {
  Layout layout;
  std::vector<Circuit> circuits;
  std::vector<std::int64_t> cells;  ///< Row by row, with kPurifier.
};

inline State state_of(const Snapshot& snapshot) {
  return {{snapshot.cells}, {}, snapshot.layout.rows, snapshot.layout.columns};
}

template <class Value>
struct Game {
  void show(std::string_view step) {
    run.step(step, [&] { return Snapshot{{room.rows, room.columns}, circuits, room.row_by_row()}; });
  }

  Room<Value> room;
  std::vector<Circuit> circuits;  ///< The upper one first.
  std::int64_t seconds;
  Run<Snapshot>& run;
};

template <class Value>
bool unless_wall_or_purifier(Value neighbour) {
  return neighbour >= 0;
}

/// The amount is never negative, and unsigned division takes fewer instructions.
template <class Value>
Value a_fifth(Value amount) {
  return static_cast<Value>(static_cast<std::make_unsigned_t<Value>>(amount) / unsigned{kParts});
}

template <class Value>
Value less_what_it_gave(Value amount, Value share, std::uint8_t exits) {
  return static_cast<Value>(amount - share * exits);
}

inline std::vector<Circuit> two_loops(const Layout& layout, std::int32_t upper_row) {
  return {plan_circuit(layout, upper_row, 0), plan_circuit(layout, upper_row + 1, layout.rows - 1)};
}

template <class Value>
void slide_one_cell(Value* cells, const Leg& leg) {
  if (std::abs(leg.step) == 1) {
    Value* const lowest = cells + (leg.step > 0 ? leg.start : leg.end() + 1);
    std::memmove(lowest + leg.step, lowest, leg.moves * sizeof(Value));
    return;
  }
  const std::int32_t start = leg.start;
  const std::int32_t step = leg.step;
  for (std::int32_t at = leg.end(); at != start; at -= step) cells[at] = cells[at - step];
}

/// Against the wind, so that each corner is emptied before it is filled. Clean air comes in behind.
template <class Rules, class Value>
void one_cell_round(const Rules& rules, Value* cells, const Circuit& circuit) {
  for (auto leg = circuit.legs.rbegin(); leg != circuit.legs.rend(); ++leg) rules.slide(cells, *leg);
  cells[circuit.outlet()] = 0;
}

template <class Rules, class Value>
void spread_step(const Rules& rules, Game<Value>& game) {
  // A wrong wind can move the purifier's mark, or copy it.
  if (Rules::kMayBeWrong) game.room.count_exits(rules.takes_dust);
  rules.spread(game.room, rules);
  game.show("spread");
}

template <class Rules, class Value>
void blow_step(const Rules& rules, Game<Value>& game) {
  for (const Circuit& circuit : game.circuits) rules.carry(rules, game.room.cells.data(), circuit);
  game.show("blow");
}

template <class Rules, class Value>
void spread_then_blow(const Rules& rules, Game<Value>& game) {
  spread_step(rules, game);
  rules.blow(rules, game);
}

template <class Value>
std::int64_t dust_alone(const Room<Value>& room) {
  return room.dust();
}

template <class Value, template <auto> class Slot>
struct Rules {
  static constexpr bool kMayBeWrong = bokgi::kMayBeWrong<Slot>;

  Slot<spread_then_blow<Rules, Value>> second;
  Slot<spread_at_once<Value, Rules>> spread;
  Slot<unless_wall_or_purifier<Value>> takes_dust;
  Slot<a_fifth<Value>> share;
  Slot<less_what_it_gave<Value>> kept;
  Slot<blow_step<Rules, Value>> blow;
  Slot<two_loops> loops;
  Slot<one_cell_round<Rules, Value>> carry;
  Slot<slide_one_cell<Value>> slide;
  Slot<dust_alone<Value>> total;
};

/// Whether the right rules will never change the room again: the loops are clean and no cell has a share.
template <class Value>
bool has_settled(const Room<Value>& room, const std::vector<Circuit>& circuits) {
  if (std::any_of(room.cells.begin(), room.cells.end(), [](Value value) { return value >= kParts; }))
    return false;
  bool clean = true;
  for (const Circuit& circuit : circuits)
    circuit.for_each_place([&](std::int32_t at) { clean &= room.cells[at] == 0; });
  return clean;
}

template <class Value, template <auto> class Slot>
Outcome play(const Rules<Value, Slot>& rules, const Input& input, Run<Snapshot>& run) {
  constexpr std::int64_t kRoundsPerSettlingTest = 256;
  Game<Value> game{Room<Value>(input), {}, input.seconds, run};
  game.room.count_exits(rules.takes_dust);
  game.circuits = rules.loops(game.room, static_cast<std::int32_t>(find_purifier(input) / input.columns));
  game.show("start");
  run.count(std::ssize(input.cells) * input.seconds);
  while (run.round() < game.seconds) {
    run.next_round();
    rules.second(rules, game);
    if constexpr (kMayBeWrong<Slot>) {
      if (game.room.dust() > INT32_MAX) return {Outcome::Kind::unknown};
    } else if (run.round() % kRoundsPerSettlingTest == 0 && !run.is_observed() &&
               has_settled(game.room, game.circuits)) {
      break;
    }
  }
  return answer(rules.total(game.room));
}

Outcome play_tuned(const Input& input, Run<Snapshot>& run);

}  // namespace bokgi::dust
