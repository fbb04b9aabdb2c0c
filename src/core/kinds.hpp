// The kinds of fault that recur from problem to problem. A learner's history keeps their ids.
#pragma once

#include "core/text.hpp"

namespace bokgi {

struct Kind {
  std::string_view id;
  Text about;
};

inline constexpr Kind kKinds[] = {
    // Each catalogued mistake has one of these.
    {"direction", {"Directions, rotations or axes mixed up", "방향, 회전, 행과 열 혼동"}},
    {"off-by-one", {"A count or a bound off by one", "횟수나 경계가 하나 어긋남"}},
    {"at-once", {"Changing in place what must change all at once", "동시에 바꿔야 할 값을 하나씩 바로 바꿈"}},
    {"order", {"Steps in the wrong order", "단계의 순서가 틀림"}},
    {"priority", {"Ties and priorities", "우선순위와 동점 처리"}},
    {"arithmetic", {"Formulas, rounding or overflow", "계산식, 올림과 내림, 오버플로"}},
    {"leftover", {"A value that is not reset or kept up to date", "초기화나 갱신을 빠뜨림"}},
    {"choices", {"A search that tries the wrong choices", "탐색할 경우를 빠뜨리거나 더 넣음"}},
    {"neighbours", {"What is a neighbour, and what blocks", "인접한 칸과 막힌 칸의 판정"}},
    {"special-case", {"A special case left out", "예외 상황을 빠뜨림"}},
    {"first-value", {"The wrong starting value", "초깃값이 틀림"}},
    {"condition", {"When or where a rule applies", "규칙을 적용할 조건이나 대상이 틀림"}},
    // These are seen in how a program runs.
    {"crash", {"Crashes, and indexes out of range", "런타임 에러와 범위를 벗어난 인덱스"}},
    {"hang", {"A loop that never ends", "무한 루프"}},
    {"too-costly", {"Too slow, or too much memory", "시간 초과와 메모리 초과"}},
    {"streams",
     {"Debug output, the wrong form or a file left in", "디버그 출력, 출력 형식, 지우지 않은 파일 입출력"}}};

}  // namespace bokgi
