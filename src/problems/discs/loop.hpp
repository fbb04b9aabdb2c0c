// The one loop that solves, traces and plays mistakes.
#pragma once

#include "problems/discs/discs.hpp"
#include "problems/discs/rules.hpp"
#include "problems/discs/snapshot.hpp"

namespace bokgi::discs {

template <class Value, template <auto> class Slot>
Outcome run(const Rules<Value, Slot>& rules, const Input& input, const Watch& watch) {
  Board<Value> board(input);
  Suspects suspects(board.discs);
  suspects.add_all(board.discs);
  Doomed doomed(board.size());
  const Contacts contacts{rules.last_slot_touches_first(), rules.last_disc_touches_first()};
  // Once a nudge moves nothing, none will until something is erased.
  bool all_at_mean = false;

  Recorder<Snapshot> recorder(watch.observer);
  Snapshot& snapshot = recorder.snapshot;
  snapshot.discs = board.discs;
  snapshot.slots = board.slots;
  if (recorder) show(recorder, 0, "start", board);

  const std::int64_t rounds = std::ssize(input.commands);
  for (std::int64_t round = 1; round <= rounds; ++round) {
    watch.begin_round(round);
    const Command& command = input.commands[round - 1];
    const bool clockwise = rules.is_clockwise(command.direction);
    const std::int32_t distance = rules.distance(command.distance) % board.slots;
    const Turn turn{rules.disc_index(command.multiple), rules.stride(command.multiple),
                    rules.disc_end(board.discs),
                    clockwise || distance == 0 ? distance : board.slots - distance};
    rules.turn(board, turn);
    snapshot.command = command;
    snapshot.turn = turn;
    snapshot.clockwise = clockwise;
    if (recorder) show(recorder, round, "turn", board);

    if (!rules.settles(rounds - round)) continue;
    if constexpr (kMayBeWrong<Slot>) {
      suspects.add_all(board.discs);
    } else {
      if (board.remaining == 0) continue;
      suspects.add_turned(turn);
    }
    const bool erased =
        rules.counts_as_erasure(rules.erase(board, suspects, contacts, doomed), board, contacts);
    if (erased && recorder) show(recorder, round, "erase", board);
    if (erased || kMayBeWrong<Slot>) all_at_mean = false;

    if constexpr (kMayBeWrong<Slot>) board.recount();
    if (!rules.nudges(erased) || !rules.has_mean(board.remaining)) continue;
    snapshot.sum = board.sum;
    snapshot.divisor = rules.divisor(board.remaining, board.size());
    if (snapshot.divisor == 0) {
      if (recorder) show(recorder, round, "nudge", board);
      return {Outcome::Kind::crash};
    }
    const Pivot<Value> pivot = rules.pivot(rules.mean(board.sum, snapshot.divisor));
    const auto nudged = [&](Value value, Pivot<Value> towards) BOKGI_KERNEL {
      const Value moved = rules.nudged(value, towards);
      return rules.is_nudged(value) ? moved : value;
    };
    if (!all_at_mean) all_at_mean = !nudge_all(board, pivot, nudged, suspects);
    snapshot.gain_below = pivot.gain_below;
    snapshot.lose_above = pivot.lose_above;
    if (recorder) show(recorder, round, "nudge", board);
  }
  return {Outcome::Kind::answer, std::to_string(board.sum)};
}

}  // namespace bokgi::discs
