#pragma once

#include <array>
#include <vector>

#include "problems/discs/format.hpp"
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

inline bool blanks_touch(const WideBoard& board, Contacts contacts) {
  return scan(board, contacts, [&](std::int32_t cell, const std::array<std::int32_t, 4>& around) {
    return board.cells[cell] == 0 && std::any_of(around.begin(), around.end(), [&](std::int32_t other) {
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

/// It turns as `change(command)` would have it.
inline auto misreads(void (*change)(Command& command), std::string_view group = {}) {
  const auto wrong = [=](auto& right, Command command, int discs, int slots) {
    change(command);
    return right(command, discs, slots);
  };
  return around(wrong, group);
}

/// It gets the right result of a rule, and changes it.
template <class Result>
auto spoils(void (*change)(Result& result)) {
  return around([=](auto& right, auto... arguments) {
    Result result = right(arguments...);
    change(result);
    return result;
  });
}

inline void nudge_even_nothing(const WrongRules& rules, Game<Wide>& game) {
  if (const Mean mean = rules.mean(game.board); mean.count == 0) {
    game.show("nudge", {}, {}, mean);
    throw NoAnswer{Outcome::Kind::crash};
  }
  nudge_step(rules, game);
}

inline Mistakes<Input, WrongRules> mistakes() {
  using R = WrongRules;
  return {
      {"turns-backwards", &R::plan, misreads([](Command& command) { command.direction ^= 1; })},
      {"turns-one-disc", &R::plan, spoils<Turn>([](Turn& turn) { turn.stride = kMostCells; })},
      {"turns-next-disc", &R::plan, spoils<Turn>([](Turn& turn) { ++turn.first; })},
      {"skips-last-disc", &R::plan, spoils<Turn>([](Turn& turn) { --turn.end; })},
      {"turns-one-slot", &R::plan, misreads([](Command& command) { command.distance = 1; }, "k")},
      {"turns-modulo-four", &R::plan, misreads([](Command& command) { command.distance %= 4; }, "k")},
      {"blanks-do-not-turn", &R::turn, TurnUnderFixedMarks{}},
      {"no-ring-wrap", &R::contacts,
       spoils<Contacts>([](Contacts& ends) { ends.last_slot_touches_first = false; })},
      {"radial-wrap", &R::contacts,
       spoils<Contacts>([](Contacts& ends) { ends.last_disc_touches_first = true; })},
      {"erase-while-scanning", &R::erase, erase_while_scanning({0, 1}, false)},
      {"erase-while-scanning-outer-first", &R::erase, erase_while_scanning({1, 0}, false)},
      {"erase-while-scanning-four-ways", &R::erase, erase_while_scanning({0, 1, 2, 3}, true)},
      {"erases-first-group", &R::erase, erase_first_group},
      {"blanks-match", &R::erase,
       around([](auto& right, WideBoard& board, Suspects& suspects, Contacts ends, Doomed& doomed) {
         return right(board, suspects, ends, doomed) || blanks_touch(board, ends);
       })},
      {"settles-only-at-end", &R::settle, around([](auto& right, const R& rules, Game<Wide>& game) {
         if (game.run.round() == std::ssize(game.input.commands)) right(rules, game);
       })},
      {"nudges-every-round", &R::settle,
       [](const R& rules, Game<Wide>& game) {
         erase_step(rules, game);
         rules.nudge(rules, game);
       }},
      {"truncated-mean", &R::pivot, around([](auto& right, Mean mean) {
         return right(Mean{mean.floor(), 1});
       })},
      {"blanks-in-mean", &R::mean,
       [](const WideBoard& board) {
         return Mean{board.sum, board.size()};
       }},
      {"mean-value-lowered", &R::pivot,
       [](Mean mean) {
         return Pivot<Wide>{mean.ceiling(), mean.ceiling() - 1};
       }},
      {"mean-value-raised", &R::pivot,
       [](Mean mean) {
         return Pivot<Wide>{mean.floor() + 1, mean.floor()};
       }},
      {"nudge-undone", &R::nudged,
       [](Wide value, Pivot<Wide> pivot) {
         const Wide lowered = value > pivot.lose_above ? value - 1 : value;
         return value == 0 ? 0 : lowered < pivot.gain_below ? lowered + 1 : lowered;
       }},
      // With everything lifted well clear of 0, a blank is a value like any other.
      {"blanks-nudged", &R::nudged, around([](auto& right, Wide value, Pivot<Wide> pivot) {
         return right(value + kBillion,
                      Pivot<Wide>{pivot.gain_below + kBillion, pivot.lose_above + kBillion}) -
                kBillion;
       })},
      {"mean-of-nothing", &R::nudge, nudge_even_nothing},
  };
}

}  // namespace bokgi::discs
