// The input format, and the functions that the files of this folder supply to problem.cpp.
#pragma once

#include "bokgi/discs.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/search_inputs.hpp"

namespace bokgi::discs {

inline constexpr std::int64_t kMostCells = 25'000'000;
inline constexpr std::int64_t kMostWork = 100'000'000'000;

inline constexpr Field kDiscs{"N", {"the number of discs", "원판 수"}, {2, 50}, {2, kMostCells / 2}};
inline constexpr Field kSlots{
    "M", {"the slots on a disc", "원판 하나의 칸 수"}, {2, 50}, {2, kMostCells / 2}};
inline constexpr Field kCommands{"T", {"the number of commands", "명령 수"}, {1, 50}, {1, 1'000'000}};
inline constexpr Field kValue{
    "value", {"the number in a slot", "칸에 적힌 수"}, {1, 1'000}, {1, 1'000'000'000}};
inline constexpr Field kMultiple{"x",
                                 {"whose multiples turn", "이 수의 배수인 원판이 회전"},
                                 {2, 50},
                                 {1, 1'000'000'000},
                                 {"at most N", "N 이하"}};
inline constexpr Field kDirection{"d", {"the direction", "회전 방향"}, {0, 1}, {0, 1}};
inline constexpr Field kDistance{
    "k", {"the slots to turn by", "회전할 칸 수"}, {1, 49}, {0, 1'000'000'000}, {"less than M", "M 미만"}};

struct Format {
  using Input = discs::Input;

  static void describe(auto& format, auto& input) {
    format.number(kDiscs, input.discs);
    format.number(kSlots, input.slots);
    const std::int64_t cells = std::int64_t{input.discs} * input.slots;
    require_at_most(format, kSlots, "N·M", cells, kMostCells);
    const std::int64_t commands = format.length(kCommands, input.commands);
    require_at_most(format, kCommands, "N·M·T", cells * commands, kMostWork);
    format.end_line();
    format.grid(kValue, input.values, input.discs, input.slots);
    format.records(input.commands, commands, [&](auto& command) {
      format.number(kMultiple, command.multiple, input.discs);
      format.number(kDirection, command.direction);
      format.number(kDistance, command.distance, input.slots - 1);
    });
  }
};

Outcome play(const Input& input, const Watch& watch);
Outcome play_mistaken(const Input& input, MistakeSet mistakes, const Watch& watch);
std::span<const Mistake> mistakes();
std::span<const Generator<Input>> generators();
std::vector<Input> corners();
bool offer_smaller(const Input& input, const Offer<Input>& offer);
RulePage rule_page();
const Problem& problem();

}  // namespace bokgi::discs
