// The one loop that solves, traces and plays mistakes.
#pragma once

#include "problems/dust/dust.hpp"
#include "problems/dust/rules.hpp"
#include "problems/dust/snapshot.hpp"

namespace bokgi::dust {

template <class Value, template <auto> class Slot>
std::vector<Circuit> plan_wind(const Rules<Value, Slot>& rules, const Input& input, const Layout& layout) {
  const std::int32_t upper = rules.upper_row(static_cast<std::int32_t>(find_purifier(input) / input.columns));
  std::vector<Circuit> circuits{
      plan_circuit(layout, upper, 0, rules.leaves_along_row(true)),
      plan_circuit(layout, upper + 1, input.rows - 1, rules.leaves_along_row(false))};
  circuits.resize(rules.loops());
  return circuits;
}

template <class Value, template <auto> class Slot>
void blow(const Rules<Value, Slot>& rules, const Circuit& circuit, Value* cells) {
  const Vent<Value> vent{cells[circuit.inlet()], cells[circuit.purifier], cells[circuit.outlet()]};
  for (std::size_t turn = 0; turn < circuit.legs.size(); ++turn)
    rules.slide(cells, circuit.legs[rules.leg_order(turn)]);
  cells[circuit.purifier] = rules.purifier_after(vent);
  cells[circuit.outlet()] = rules.outlet_after(vent);
}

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
Outcome run(const Rules<Value, Slot>& rules, const Input& input, const Watch& watch) {
  constexpr std::int64_t kRoundsPerSettlingTest = 256;
  Room<Value> room(input);
  if constexpr (!kMayBeWrong<Slot>) room.count_exits(rules.giving.takes_dust);
  const std::vector<Circuit> circuits = plan_wind(rules, input, room);

  Recorder<Snapshot> recorder(watch.observer);
  recorder.snapshot.layout = {room.rows, room.columns};
  recorder.snapshot.circuits = circuits;
  show(recorder, 0, "start", room);

  const std::int64_t rounds = rules.rounds(input.seconds);
  for (std::int64_t round = 1; round <= rounds; ++round) {
    watch.begin_round(round);
    for (const bool spreads : {rules.spreads_first(), !rules.spreads_first()}) {
      if (spreads) {
        // A wrong wind can move the purifier's mark, or copy it.
        if constexpr (kMayBeWrong<Slot>) room.count_exits(rules.giving.takes_dust);
        rules.spread(room, rules.giving);
        show(recorder, round, "spread", room);
      } else if (rules.blows(rounds - round)) {
        for (const Circuit& circuit : circuits) blow(rules, circuit, room.cells.data());
        show(recorder, round, "blow", room);
      }
    }
    if constexpr (kMayBeWrong<Slot>) {
      if (room.dust() > INT32_MAX) return {Outcome::Kind::unknown};
    } else {
      if (round % kRoundsPerSettlingTest == 0 && !recorder && has_settled(room, circuits)) break;
    }
  }
  return {Outcome::Kind::answer, std::to_string(rules.total(room))};
}

}  // namespace bokgi::dust
