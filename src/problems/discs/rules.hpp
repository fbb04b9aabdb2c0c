// The rules and their loop. Under them no value leaves the input's range, so a Value that holds the greatest
// input holds everything.
#pragma once

#include "kit/rule.hpp"
#include "kit/run.hpp"
#include "problems/discs/erase.hpp"
#include "problems/discs/nudge.hpp"

namespace bokgi::discs {

struct Mean {
  std::int64_t sum = 0;
  std::int64_t count = 0;

  std::int64_t floor() const { return sum / count; }
  std::int64_t ceiling() const { return (sum + count - 1) / count; }
};

struct Snapshot {
  std::int32_t discs = 0;
  std::int32_t slots = 0;
  std::vector<std::int64_t> cells;  ///< Disc by disc, with 0 for a blank.
  // At "turn": the command, and what the rules made of it.
  Command command;
  Turn turn;
  // At "nudge".
  Mean mean;
  Pivot<std::int64_t> pivot = {};
};

inline State state_of(const Snapshot& snapshot) {
  return {{snapshot.cells}, {}, snapshot.discs, snapshot.slots};
}

template <class Value>
struct Game {
  void show(std::string_view step, Command command = {}, Turn turn = {}, Mean mean = {},
            Pivot<Value> pivot = {}) {
    run.step(step, [&] {
      return Snapshot{board.discs,
                      board.slots,
                      board.in_slot_order(),
                      command,
                      turn,
                      mean,
                      {pivot.gain_below, pivot.lose_above}};
    });
  }

  const Input& input;
  Run<Snapshot>& run;
  Board<Value> board{input};
  Suspects suspects{board.discs};
  Doomed doomed{board.size()};
  bool all_at_mean = false;  ///< Once a nudge moves nothing, none will until something is erased.
};

inline Turn every_multiple(Command command, std::int32_t discs, std::int32_t slots) {
  const bool clockwise = command.direction == 0;
  const std::int32_t distance = command.distance % slots;
  return {command.multiple - 1, command.multiple, discs,
          clockwise || distance == 0 ? distance : slots - distance, clockwise};
}

template <class Value>
void turn_by_offsets(Board<Value>& board, const Turn& turn) {
  const std::int32_t slots = board.slots;
  const std::int32_t shift = turn.shift;
  for (std::int64_t disc = turn.first; disc < turn.end; disc += turn.stride) {
    const std::int32_t offset = board.offsets[disc] - shift;
    board.offsets[disc] = offset + (slots & (offset >> 31));
  }
}

inline Contacts rings_close() {
  return {.last_slot_touches_first = true, .last_disc_touches_first = false};
}

template <class Value>
Mean of_those_left(const Board<Value>& board) {
  return {board.sum, board.remaining};
}

template <class Value>
Pivot<Value> equal_values_stay(Mean mean) {
  return {static_cast<Value>(mean.ceiling()), static_cast<Value>(mean.floor())};
}

template <class Value>
Value one_step_closer(Value value, Pivot<Value> pivot) {
  const auto closer =
      static_cast<Value>(value + (value < pivot.gain_below ? 1 : 0) - (value > pivot.lose_above ? 1 : 0));
  return value != 0 ? closer : value;
}

/// Returns whether anything was erased.
template <class Rules, class Value>
bool erase_step(const Rules& rules, Game<Value>& game) {
  const bool erased = rules.erase(game.board, game.suspects, rules.contacts(), game.doomed);
  if (erased) game.show("erase");
  if (erased || Rules::kMayBeWrong) game.all_at_mean = false;
  if (Rules::kMayBeWrong) game.board.recount();
  return erased;
}

template <class Rules, class Value>
void nudge_step(const Rules& rules, Game<Value>& game) {
  const Mean mean = rules.mean(game.board);
  const Pivot<Value> pivot = rules.pivot(mean);
  if (!game.all_at_mean) game.all_at_mean = !nudge_all(game.board, pivot, rules.nudged, game.suspects);
  game.show("nudge", {}, {}, mean, pivot);
}

template <class Rules, class Value>
void if_values_remain(const Rules& rules, Game<Value>& game) {
  if (game.board.remaining > 0) nudge_step(rules, game);
}

template <class Rules, class Value>
void erase_or_else_nudge(const Rules& rules, Game<Value>& game) {
  if (!erase_step(rules, game)) rules.nudge(rules, game);
}

template <class Value, template <auto> class Slot>
struct Rules {
  static constexpr bool kMayBeWrong = bokgi::kMayBeWrong<Slot>;

  Slot<every_multiple> plan;
  Slot<turn_by_offsets<Value>> turn;
  Slot<erase_or_else_nudge<Rules, Value>> settle;
  Slot<rings_close> contacts;
  Slot<erase_at_once<Value>> erase;
  Slot<if_values_remain<Rules, Value>> nudge;
  Slot<of_those_left<Value>> mean;
  Slot<equal_values_stay<Value>> pivot;
  Slot<one_step_closer<Value>> nudged;
};

template <class Value, template <auto> class Slot>
Outcome play(const Rules<Value, Slot>& rules, const Input& input, Run<Snapshot>& run) {
  Game<Value> game{input, run};
  game.suspects.add_all(input.discs);
  game.show("start");
  run.count(std::ssize(input.values) * std::ssize(input.commands));
  for (const Command& command : input.commands) {
    run.next_round();
    const Turn turn = rules.plan(command, input.discs, input.slots);
    rules.turn(game.board, turn);
    game.show("turn", command, turn);
    if constexpr (kMayBeWrong<Slot>) {
      game.suspects.add_all(input.discs);
    } else {
      if (game.board.remaining == 0) continue;
      game.suspects.add_turned(turn);
    }
    rules.settle(rules, game);
  }
  return answer(game.board.sum);
}

Outcome play_tuned(const Input& input, Run<Snapshot>& run);

}  // namespace bokgi::discs
