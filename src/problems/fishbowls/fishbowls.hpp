// The input format, and the functions that the files of this folder supply to problem.cpp.
#pragma once

#include "bokgi/fishbowls.hpp"
#include "core/problem.hpp"
#include "core/search_inputs.hpp"

namespace bokgi::fishbowls {

inline constexpr Field kBowls{
    "N", {"the number of bowls", "어항 수"}, {4, 100}, {4, 10'000'000}, {"a multiple of 4", "4의 배수"}};
inline constexpr Field kTolerance{"K", {"the gap allowed", "허용하는 차이"}, {0, 10}, {0, 1'000'000'000}};
inline constexpr Field kCount{
    "count", {"the fish in a bowl", "어항 속 물고기 수"}, {1, 10'000}, {1, 1'000'000'000}};

struct Format {
  using Input = fishbowls::Input;

  static void describe(auto& format, auto& input) {
    const std::int64_t bowls = format.length(kBowls, input.counts);
    format.require(bowls % 4 == 0, kBowls,
                   {"expected N (the number of bowls) to be a multiple of 4, but found {}",
                    "N(어항 수)은 4의 배수여야 합니다. 입력된 값: {}"},
                   bowls);
    format.number(kTolerance, input.tolerance);
    format.end_line();
    format.grid(kCount, input.counts, 1, bowls);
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

}  // namespace bokgi::fishbowls
