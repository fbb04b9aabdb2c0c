// The replacement rules that are too long to stand in the catalogue.
#pragma once

#include <array>
#include <vector>

#include "problems/discs/rules.hpp"

namespace bokgi::discs {

using Wide = std::int64_t;
using WideBoard = Board<Wide>;
using WrongRules = Rules<Wide, Replaceable>;

constexpr std::int32_t kNoCell = -1;

/// The cells to the right of, outside, to the left of and inside a slot, or kNoCell.
inline std::array<std::int32_t, 4> neighbours(const WideBoard& board, Contacts contacts, std::int32_t disc,
                                              std::int32_t slot) {
  const auto cell = [&](std::int32_t at_disc, std::int32_t at_slot) {
    if (at_disc < 0 || at_disc == board.discs) {
      if (!contacts.last_disc_touches_first) return kNoCell;
      at_disc = at_disc < 0 ? board.discs - 1 : 0;
    }
    if (at_slot < 0 || at_slot == board.slots) {
      if (!contacts.last_slot_touches_first) return kNoCell;
      at_slot = at_slot < 0 ? board.slots - 1 : 0;
    }
    return board.cell(at_disc, at_slot);
  };
  return {cell(disc, slot + 1), cell(disc + 1, slot), cell(disc, slot - 1), cell(disc - 1, slot)};
}

/// Calls `visit(cell, neighbours)` row by row until it returns true, and returns whether it did.
template <class Visit>
bool scan(const WideBoard& board, Contacts contacts, const Visit& visit) {
  for (std::int32_t disc = 0; disc < board.discs; ++disc) {
    for (std::int32_t slot = 0; slot < board.slots; ++slot) {
      if (visit(board.cell(disc, slot), neighbours(board, contacts, disc, slot))) return true;
    }
  }
  return false;
}

/// Blanks matches during the scan, looking at the given `sides` (indexes into neighbours()) in order.
/// With `remembers`, a cell goes on comparing its old value after it is blanked.
inline auto erase_while_scanning(std::vector<int> sides, bool remembers) {
  return [sides = std::move(sides), remembers](WideBoard& board, Suspects&, Contacts contacts, Doomed&) {
    bool erased = false;
    scan(board, contacts, [&](std::int32_t cell, const std::array<std::int32_t, 4>& around) {
      const Wide value = board.cells[cell];
      if (value == 0) return false;
      for (const int side : sides) {
        if (around[side] == kNoCell || board.cells[around[side]] != value) continue;
        board.cells[cell] = board.cells[around[side]] = 0;
        erased = true;
        if (!remembers) break;
      }
      return false;
    });
    return erased;
  };
}

inline bool erase_first_group(WideBoard& board, Suspects& /*suspects*/, Contacts contacts,
                              Doomed& /*doomed*/) {
  return scan(board, contacts, [&](std::int32_t start, const std::array<std::int32_t, 4>& around) {
    const Wide value = board.cells[start];
    const auto matches = [&](std::int32_t cell) { return cell != kNoCell && board.cells[cell] == value; };
    if (value == 0 || std::none_of(around.begin(), around.end(), matches)) return false;
    for (std::vector<std::int32_t> group{start}; !group.empty();) {
      const std::int32_t cell = group.back();
      group.pop_back();
      if (!matches(cell)) continue;
      board.cells[cell] = 0;
      const std::int32_t disc = cell / board.slots;
      const std::int32_t slot = (cell % board.slots - board.offsets[disc] + board.slots) % board.slots;
      for (const std::int32_t next : neighbours(board, contacts, disc, slot)) group.push_back(next);
    }
    return true;
  });
}

inline bool erased_or_blanks_touch(bool erased, WideBoard& board, Contacts contacts) {
  return erased || scan(board, contacts, [&](std::int32_t cell, const std::array<std::int32_t, 4>& around) {
           return board.cells[cell] == 0 &&
                  std::any_of(around.begin(), around.end(), [&](std::int32_t other) {
                    return other != kNoCell && board.cells[other] == 0;
                  });
         });
}

/// Values turn, erased ones too, under "erased" marks that stay at their slots.
class TurnUnderFixedMarks {
 public:
  void operator()(WideBoard& board, const Turn& turn) {
    written_.resize(board.cells.size());
    for (std::size_t cell = 0; cell < written_.size(); ++cell) {
      if (board.cells[cell] != 0) written_[cell] = board.cells[cell];
    }
    const std::vector<std::int64_t> marks = board.in_slot_order();
    turn_by_offsets(board, turn);
    for (std::int32_t at = 0; at < board.size(); ++at) {
      const std::int32_t cell = board.cell(at / board.slots, at % board.slots);
      board.cells[cell] = marks[at] == 0 ? 0 : written_[cell];
    }
  }

 private:
  std::vector<Wide> written_;
};

}  // namespace bokgi::discs
