// Wrong ways to spread and to slide that are too long to stand in the catalogue.
#pragma once

#include "problems/dust/rules.hpp"

namespace bokgi::dust {

using Wide = std::int64_t;
using WideGiving = Giving<Wide, Replaceable>;
using WrongRules = Rules<Wide, Replaceable>;

/// How a program that visits the cells row by row keeps what they receive.
enum class Receipts {
  added_at_once,  ///< Straight onto the board.
  overwritten,    ///< Apart, but a dusty cell's own turn wipes what it has received so far.
  never_cleared   ///< Apart, on top of those of every earlier second.
};

inline auto spread_cell_by_cell(Receipts receipts) {
  return [receipts](Room<Wide>& room, const WideGiving& giving) {
    if (receipts != Receipts::never_cleared) room.scratch.clear();
    room.scratch.resize(room.cells.size());
    std::vector<Wide>& received = receipts == Receipts::added_at_once ? room.cells : room.scratch;
    for (std::int32_t at = room.first(); at < room.end(); ++at) {
      const Wide amount = room.cells[at];
      if (amount <= 0) continue;
      if (receipts == Receipts::overwritten) received[at] = 0;
      const Wide share = giving.share(amount);
      for (const std::int32_t step : room.sides()) {
        if (room.cells[at + step] >= 0) received[at + step] += share;
      }
      room.cells[at] = giving.kept(amount, share, room.exits[at]);
    }
    for (std::int32_t at = room.first(); at < room.end(); ++at) room.cells[at] += room.scratch[at];
  };
}

inline void smear_first_cell(Wide* cells, const Leg& leg) {
  for (std::int32_t at = leg.start; at != leg.end(); at += leg.step) cells[at + leg.step] = cells[at];
}

}  // namespace bokgi::dust
