// Phrases that several views share.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/problem.hpp"
#include "render/footage.hpp"

namespace bokgi::render {

inline constexpr Text kRightRun = {"By the rules", "규칙대로"};
inline constexpr Text kNoFrames = {"No step of this run is within --rounds and --steps.",
                                   "--rounds와 --steps에 해당하는 단계가 없습니다."};

Message title_of(const ProblemInfo& info);
Message wrong_run_title(const Problem& problem, MistakeSet mistakes);
/// On one line, with " / " for its line breaks; a long one loses its middle.
Message brief_answer(std::string_view answer);

Message describe(const Outcome& outcome);
/// As JSON spells it.
std::string_view name_of(Outcome::Kind kind);

/// Where two runs part, and whether the wrong one is shown to its end.
Message summarise(const Problem& problem, const Footage& footage);

/// In the order of Group.
inline constexpr Text kGroupNames[] = {{"Warm-ups", "몸풀기"},
                                       {"One thing moves", "하나가 움직이는 시뮬레이션"},
                                       {"The whole board changes", "판 전체가 바뀌는 시뮬레이션"},
                                       {"Many things move", "여럿이 움직이는 시뮬레이션"},
                                       {"Try every choice", "모든 경우를 골라 보는 완전 탐색"},
                                       {"Try every sequence", "모든 순서를 따라가 보는 완전 탐색"},
                                       {"Long rules", "규칙이 긴 시뮬레이션"}};

}  // namespace bokgi::render
