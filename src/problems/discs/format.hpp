#pragma once

#include "bokgi/discs.hpp"
#include "kit/format.hpp"

namespace bokgi::discs {

inline constexpr std::int64_t kMostCells = 25'000'000;
inline constexpr std::int64_t kBillion = 1'000'000'000;

inline constexpr Bounds kDiscs{{2, 50}, {2, kMostCells / 2}};
inline constexpr Bounds kSlots = kDiscs;
inline constexpr Bounds kCommands{{1, 50}, {1, 1'000'000}};
inline constexpr Bounds kValue{{1, 1'000}, {1, kBillion}};

inline void format(Format& f, Input& input) {
  const Extent discs = f.size("N", input.discs, kDiscs);
  const Extent slots = f.size("M", input.slots, kSlots);
  const std::int64_t cells = std::int64_t{input.discs} * input.slots;
  f.cap("M", "N·M", cells, kMostCells);
  const Extent commands = f.rounds("T", input.commands, kCommands);
  f.cap("T", "N·M·T", cells * commands.count, 100 * kBillion);
  f.grid("value", input.values, discs, slots, kValue);
  f.records(input.commands, commands, [&](Command& command) {
    f.number("x", command.multiple, {{2, input.discs}, {1, kBillion}});
    f.number("d", command.direction, {0, 1});
    f.number("k", command.distance, {{1, input.slots - 1}, {0, kBillion}});
  });
}

}  // namespace bokgi::discs
