#pragma once

#include "problems/dust/rules.hpp"

namespace bokgi::dust {

using Wide = std::int64_t;
using WrongRules = Rules<Wide, Replaceable>;

/// How a program that visits the cells row by row keeps what they receive.
enum class Receipts {
  added_at_once,  ///< Straight onto the board.
  overwritten,    ///< Apart, but a dusty cell's own turn wipes what it has received so far.
  never_cleared   ///< Apart, on top of those of every earlier second.
};

inline auto spread_cell_by_cell(Receipts receipts) {
  return [receipts](Room<Wide>& room, const WrongRules& rules) {
    if (receipts != Receipts::never_cleared) room.scratch.clear();
    room.scratch.resize(room.cells.size());
    std::vector<Wide>& received = receipts == Receipts::added_at_once ? room.cells : room.scratch;
    for (std::int32_t at = room.first(); at < room.end(); ++at) {
      const Wide amount = room.cells[at];
      if (amount <= 0) continue;
      if (receipts == Receipts::overwritten) received[at] = 0;
      const Wide share = rules.share(amount);
      for (const std::int32_t step : room.sides()) {
        if (room.cells[at + step] >= 0) received[at + step] += share;
      }
      room.cells[at] = rules.kept(amount, share, room.exits[at]);
    }
    for (std::int32_t at = room.first(); at < room.end(); ++at) room.cells[at] += room.scratch[at];
  };
}

inline auto backwards_from(std::size_t first) {
  const auto wrong = [=](auto& right, const Layout& layout, int row) {
    std::vector<Circuit> circuits = right(layout, row);
    for (Circuit& circuit : std::span(circuits).subspan(first)) {
      std::reverse(circuit.legs.begin(), circuit.legs.end());
      for (Leg& leg : circuit.legs) leg = {leg.end(), -leg.step, leg.moves};
    }
    return circuits;
  };
  return around(wrong, "direction");
}

/// A mistake that leaves in one cell of a loop what another held before the wind.
inline auto copies(std::int32_t (Circuit::*from)() const, std::int32_t (Circuit::*to)() const,
                   std::string_view group = {}) {
  const auto wrong = [=](auto& right, const WrongRules& rules, Wide* cells, const Circuit& circuit) {
    const Wide amount = cells[(circuit.*from)()];
    right(rules, cells, circuit);
    cells[(circuit.*to)()] = amount;
  };
  return around(wrong, group);
}

inline Mistakes<Input, WrongRules> mistakes() {
  using R = WrongRules;
  return {
      {"spreads-in-place", &R::spread, spread_cell_by_cell(Receipts::added_at_once)},
      {"overwrites-received", &R::spread, spread_cell_by_cell(Receipts::overwritten)},
      {"received-not-cleared", &R::spread, spread_cell_by_cell(Receipts::never_cleared)},
      {"spreads-into-purifier", &R::takes_dust, [](Wide neighbour) { return neighbour != kWall; }},
      {"five-does-not-spread", &R::share, [](Wide amount) { return amount > kParts ? a_fifth(amount) : 0; }},
      {"always-loses-four", &R::kept, [](Wide amount, Wide share, int) { return amount - 4 * share; }},
      {"loss-rounded-last", &R::kept,
       [](Wide amount, Wide, int exits) { return amount - amount * exits / kParts; }},
      {"giver-loses-nothing", &R::kept, [](Wide amount, Wide, int) { return amount; }},
      {"blows-before-spreading", &R::second,
       [](const R& rules, Game<Wide>& game) {
         rules.blow(rules, game);
         spread_step(rules, game);
       }},
      {"blows-only-at-end", &R::blow,
       [](const R& rules, Game<Wide>& game) {
         if (game.run.round() == game.seconds) blow_step(rules, game);
       }},
      {"loops-one-row-low", &R::loops,
       [](const Layout& layout, int row) { return two_loops(layout, row + 1); }},
      {"no-lower-loop", &R::loops, around([](auto& right, const Layout& layout, int row) {
         return std::vector{right(layout, row).front()};
       })},
      {"loops-run-backwards", &R::loops, backwards_from(0)},
      {"lower-loop-backwards", &R::loops, backwards_from(1)},
      {"corners-overwritten", &R::carry,
       [](const R& rules, Wide* cells, const Circuit& circuit) {
         for (const Leg& leg : circuit.legs) rules.slide(cells, leg);
         cells[circuit.outlet()] = 0;
       }},
      {"wind-smears", &R::slide,
       [](Wide* cells, const Leg& leg) {
         for (std::int32_t at = leg.start; at != leg.end(); at += leg.step) cells[at + leg.step] = cells[at];
       }},
      {"purifier-overwritten", &R::carry, copies(&Circuit::inlet, &Circuit::home)},
      {"outlet-not-cleared", &R::carry, copies(&Circuit::outlet, &Circuit::outlet, "outlet")},
      {"blows-minus-one", &R::carry, copies(&Circuit::home, &Circuit::outlet, "outlet")},
      {"dust-passes-through", &R::carry, copies(&Circuit::inlet, &Circuit::outlet, "outlet")},
      {"one-second-short", [](Input& input) { --input.seconds; }},
      {"counts-purifier", &R::total,
       [](const Room<Wide>& room) {
         return room.dust() - std::count(room.cells.begin(), room.cells.end(), kPurifier);
       }},
  };
}

}  // namespace bokgi::dust
