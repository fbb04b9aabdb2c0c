// The input format, and the functions that the files of this folder supply to problem.cpp.
#pragma once

#include "bokgi/shark_copy.hpp"
#include "core/problem.hpp"
#include "core/search_inputs.hpp"

namespace bokgi::shark_copy {

inline constexpr std::uint64_t kMostContestFish = 1'000'000;

inline constexpr Field kFishCount{"M", {"the number of fish", "물고기 수"}, {1, 10}, {1, 1'000'000}};
inline constexpr Field kRounds{
    "S",
    {"the number of rounds", "라운드 수"},
    {1, 100},
    {1, 10'000},
    {"never more than 1,000,000 fish on the board", "물고기는 항상 1,000,000마리 이하"}};
inline constexpr Field kRow{"row", {"from the top", "위에서부터 센 행"}, {1, 4}, {1, 4}};
inline constexpr Field kColumn{"column", {"from the left", "왼쪽에서부터 센 열"}, {1, 4}, {1, 4}};
inline constexpr Field kHeading{"heading", {"the way a fish faces", "물고기의 방향"}, {1, 8}, {1, 8}};

/// How many of the input's rounds end with at most kMostContestFish fish.
std::int32_t legal_rounds(const Input& input);

/// For a program that moves each fish by itself, and scores every route.
std::int64_t work(const Input& input);

struct Format {
  using Input = shark_copy::Input;

  static void describe(auto& format, auto& input) {
    const auto describe_cell = [&](auto& cell) {
      format.number(kRow, cell.row);
      format.number(kColumn, cell.column);
    };
    const std::int64_t fish_count = format.length(kFishCount, input.fish);
    format.number(kRounds, input.rounds);
    format.end_line();
    format.records(input.fish, fish_count, [&](auto& fish) {
      describe_cell(fish.cell);
      format.number(kHeading, fish.heading);
    });
    describe_cell(input.shark);
    format.end_line();
    if (!format.contest()) return;
    const std::int32_t legal = legal_rounds(input);
    format.require(legal == input.rounds, kRounds,
                   {"expected at most 1,000,000 fish on the board, but round {} ends with more",
                    "물고기는 1,000,000마리 이하여야 하는데 {}라운드가 끝나면 이를 넘습니다"},
                   legal + 1);
  }
};

Outcome play(const Input& input, const Watch& watch);
Outcome play_past_64_bits(const Input& input, const Watch& watch);
Outcome play_mistaken(const Input& input, MistakeSet mistakes, const Watch& watch);
std::span<const Mistake> mistakes();
std::span<const Generator<Input>> generators();
std::vector<Input> corners();
bool offer_smaller(const Input& input, const Offer<Input>& offer);
RulePage rule_page();
const Problem& problem();

}  // namespace bokgi::shark_copy
