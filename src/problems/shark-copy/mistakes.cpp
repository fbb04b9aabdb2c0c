#include <algorithm>

#include "problems/shark-copy/loop.hpp"

namespace bokgi::shark_copy {
namespace {

using Wide = std::uint64_t;
using WideSchool = School<Wide>;
using WrongRules = Rules<Wide, Replaceable>;

template <Heading... Order>
void break_ties_by(WrongRules& rules) {
  rules.tie_order.replace([] { return std::array{Order...}; });
}

void unscore(Route& route, int cell) {
  std::replace(route.scored.begin(), route.scored.end(), cell, kOffBoard);
}

constexpr Text kBlockedRule{"A fish enters neither the shark's cell nor a scented cell.",
                            "물고기는 상어가 있는 칸과 냄새가 있는 칸으로 가지 못합니다."};
constexpr Text kStuckRule{"A fish with no open cell stays where it is, facing as it did.",
                          "갈 칸이 없는 물고기는 방향도 그대로인 채 제자리에 남습니다."};
constexpr Text kReenterRule{"The shark may enter a cell again, its starting cell included.",
                            "상어는 지나온 칸에도, 출발한 칸에도 다시 들어갈 수 있습니다."};
constexpr Text kStartRule{"The starting cell is scored and eaten only if the route enters it again.",
                          "출발한 칸은 경로가 다시 들어갈 때만 세고 먹습니다."};
constexpr Text kTieRule{
    "Of the best routes the first in dictionary order wins, with up < left < down < right.",
    "가장 많이 먹는 경로가 여럿이면 상 < 좌 < 하 < 우 사전순으로 가장 앞선 것을 고릅니다."};
constexpr Text kTieCode{"Direction arrays kept in the order of another problem.",
                        "다른 문제에서 쓰던 방향 배열 순서를 그대로 씁니다."};
constexpr Text kScentRule{"Scent left in round t blocks the fish in rounds t + 1 and t + 2.",
                          "t라운드에 생긴 냄새는 t + 1, t + 2라운드에 물고기를 막습니다."};
constexpr Text kMemoryRule{"The copies have the cells and headings that the fish had when the round began.",
                           "복제되는 물고기의 위치와 방향은 라운드를 시작할 때의 것입니다."};
constexpr Text kCopyRule{"Copies appear on any cell, even under the shark or on scent.",
                         "복제된 물고기는 상어나 냄새가 있는 칸에도 생깁니다."};

constexpr MistakeModel<WrongRules> kModels[] = {
    {{"turns-clockwise",
      "swim",
      "steer",
      {"Its fish turn clockwise to find an open cell.", "물고기가 시계 방향으로 돌면서 갈 칸을 찾습니다."},
      {"Fish turn counter-clockwise, which takes 1 from the heading.",
       "반시계 방향으로 돕니다. 방향 번호는 1씩 줄어듭니다."},
      {"`(d + 1) % 8` for `(d + 7) % 8`.", "`(d + 7) % 8` 대신 `(d + 1) % 8`을 씁니다."},
      "1 1\n2 1 2\n1 4\n"},
     [](WrongRules& rules) {
       rules.steer.replace([](std::uint8_t open, int heading) {
         return (heading + std::countr_zero(std::rotr(open, heading))) % kHeadings;
       });
     }},
    {{"keeps-old-heading",
      "swim",
      "heading_after",
      {"A fish that had to turn moves, but keeps its old heading.",
       "방향을 틀어 이동한 물고기가 원래 방향을 그대로 유지합니다."},
      {"A fish faces the way that it moved.", "물고기는 실제로 이동한 방향을 봅니다."},
      {"`moved[nx][ny].append(d)` for `nd`.", "`nd` 대신 `moved[nx][ny].append(d)`로 넣습니다."},
      "1 2\n4 4 8\n1 1\n"},
     [](WrongRules& rules) {
       rules.heading_after.replace([](int old_heading, int) { return old_heading; });
     }},
    {{"stuck-fish-vanish",
      "swim",
      "stuck_heading",
      {"It loses a fish that has no open cell.", "갈 칸이 없는 물고기가 사라집니다."},
      kStuckRule,
      {"Fish reach the new board only inside the `if` that finds an open cell.",
       "갈 칸을 찾은 `if` 안에서만 새 격자에 물고기를 넣습니다."},
      "1 4\n1 2 1\n4 2\n"},
     [](WrongRules& rules) { rules.stuck_heading.replace([](int) { return kNoHeading; }); }},
    {{"stuck-fish-turn",
      "swim",
      "stuck_heading",
      {"A fish with no open cell stays, but faces the last heading that it tried, seven turns on.",
       "갈 칸이 없는 물고기가 마지막으로 시도한 방향(일곱 번 돈 방향)을 본 채 남습니다."},
      kStuckRule,
      {"`nd`, left over from the loop, stored for `d`.", "`d` 대신 반복문에서 쓰고 남은 `nd`를 저장합니다."},
      "1 8\n1 4 7\n4 1\n"},
     [](WrongRules& rules) {
       rules.stuck_heading.replace([](int heading) { return (heading + 1) % kHeadings; });
     }},
    {{"fish-ignore-shark",
      "swim",
      "blocked_by_shark",
      {"Its fish swim into the shark's cell.", "물고기가 상어가 있는 칸으로도 이동합니다."},
      kBlockedRule,
      {"The test for an open cell leaves out the shark.", "이동 가능 조건에 상어 위치 검사가 없습니다."},
      "1 4\n2 4 7\n2 2\n"},
     [](WrongRules& rules) { rules.blocked_by_shark.replace(no_cells); }},
    {{"fish-ignore-scent",
      "swim",
      "blocked_by_scent",
      {"Its fish swim into scented cells.", "물고기가 냄새가 있는 칸으로도 이동합니다."},
      kBlockedRule,
      {"The test for an open cell leaves out scent, or scent is never laid.",
       "이동 가능 조건에 냄새 검사가 없거나 냄새를 남기지 않습니다."},
      "1 3\n1 3 5\n2 1\n"},
     [](WrongRules& rules) { rules.blocked_by_scent.replace(no_cells); }},
    {{"no-revisit",
      "hunt",
      "allows_revisit",
      {"Its shark never re-enters a cell that the route has entered.",
       "상어가 경로에서 한 번 들어간 칸에 다시 들어가지 않습니다."},
      kReenterRule,
      {"A DFS with `if visited[nx][ny]: continue`. Go on to that cell, and only do not count its fish again.",
       "DFS에서 `if visited[nx][ny]: continue`를 씁니다. 이동은 하되 물고기만 다시 세지 않아야 합니다."},
      "1 2\n2 3 4\n2 1\n"},
     [](WrongRules& rules) {
       rules.allows_revisit.replace([](const Route& route) { return !route.reenters(2); });
     }},
    {{"no-return-to-start",
      "hunt",
      "allows_return",
      {"Its shark never steps back into its starting cell.", "상어가 출발한 칸으로 되돌아가지 않습니다."},
      kReenterRule,
      {"`visited[sx][sy] = True` before the search.",
       "탐색을 시작하기 전에 `visited[sx][sy] = True`를 합니다."},
      "1 4\n1 1 1\n4 3\n"},
     [](WrongRules& rules) {
       rules.allows_return.replace([](const Route& route, int start) {
         return std::find(route.entered.begin(), route.entered.end(), start) == route.entered.end();
       });
     }},
    {{"start-cell-unscored",
      "hunt",
      "treat_start",
      {"Its shark eats the fish in a re-entered starting cell, but the route scores nothing for them.",
       "출발한 칸에 다시 들어가면 그 칸의 물고기를 먹기는 하지만 경로 점수에는 넣지 않습니다."},
      kStartRule,
      {"The set of counted cells begins with the starting cell in it.",
       "이미 센 칸의 집합에 출발 칸을 미리 넣어 둡니다."},
      "1 8\n3 2 6\n1 2\n"},
     [](WrongRules& rules) { rules.treat_start.replace(unscore); }},
    {{"revisit-scored-twice",
      "hunt",
      "scores_step",
      {"It counts a cell's fish again when the route re-enters it.",
       "같은 칸에 다시 들어가면 그 칸의 물고기를 또 셉니다."},
      {"A route scores each cell that it enters once.", "경로가 들어간 칸은 한 번씩만 셉니다."},
      {"`eaten += count[nx][ny]` at every step, with no record of visits.",
       "방문 기록 없이 걸음마다 `eaten += count[nx][ny]`를 합니다."},
      "1 2\n1 3 1\n4 1\n"},
     [](WrongRules& rules) { rules.scores_step.replace([](const Route&, int) { return true; }); }},
    {{"eats-start-cell",
      "hunt",
      "treat_start",
      {"Its shark always eats the fish in its starting cell.", "상어가 출발한 칸의 물고기를 항상 먹습니다."},
      kStartRule,
      {"The path begins as `[(sx, sy)]`, and every cell of it is eaten.",
       "경로를 `[(sx, sy)]`로 시작해서 그 칸까지 먹습니다."},
      "1 5\n4 1 1\n1 1\n"},
     [](WrongRules& rules) {
       rules.treat_start.replace([](Route& route, int start) {
         unscore(route, start);
         route.scored.back() = static_cast<std::uint8_t>(start);
         route.eaten |= cell_bit(start);
       });
     }},
    {{"stays-when-hungry",
      "hunt",
      "moves",
      {"Its shark stays where it is when no route has a fish.",
       "먹을 물고기가 없으면 상어가 움직이지 않습니다."},
      {"The shark always takes three steps, even for a score of 0.",
       "한 마리도 먹지 못하더라도 상어는 항상 세 칸 이동합니다."},
      {"The best score starts at 0, where -1 is needed.", "최댓값의 초깃값이 -1이 아니라 0입니다."},
      "1 2\n1 1 2\n1 4\n"},
     [](WrongRules& rules) { rules.moves.replace([](bool hungry) { return !hungry; }); }},
    {{"wrong-tie-order",
      "hunt",
      "tie_order",
      {"It breaks ties between routes by up < down < left < right.",
       "동점인 경로를 상 < 하 < 좌 < 우 순서로 고릅니다."},
      kTieRule,
      kTieCode,
      "1 2\n1 1 2\n1 4\n"},
     break_ties_by<kNorth, kSouth, kWest, kEast>},
    {{"tie-order-clockwise",
      "hunt",
      "tie_order",
      {"It breaks ties between routes by up < right < down < left.",
       "동점인 경로를 상 < 우 < 하 < 좌 순서로 고릅니다."},
      kTieRule,
      kTieCode,
      "1 2\n1 1 2\n1 4\n"},
     break_ties_by<kNorth, kEast, kSouth, kWest>},
    {{"tie-order-left-first",
      "hunt",
      "tie_order",
      {"It breaks ties between routes by left < up < right < down.",
       "동점인 경로를 좌 < 상 < 우 < 하 순서로 고릅니다."},
      kTieRule,
      {"The fish's headings reused for the shark, or rows and columns swapped.",
       "물고기의 방향 배열을 상어에도 쓰거나 행과 열이 바뀌었습니다."},
      "1 2\n3 1 2\n1 3\n"},
     break_ties_by<kWest, kNorth, kEast, kSouth>},
    {{"last-tie-wins",
      "hunt",
      "prefers",
      {"It takes the last of the best routes.", "동점인 경로 중 마지막 것을 고릅니다."},
      kTieRule,
      {"`if eaten >= best` for `>`.", "`if eaten > best` 자리에 `>=`를 씁니다."},
      "1 2\n1 1 2\n1 4\n"},
     [](WrongRules& rules) {
       rules.prefers.replace([](const Wide& score, const Wide& best) { return score >= best; });
     }},
    {{"scores-before-swim",
      "hunt",
      "prey",
      {"It scores routes on the board from before the fish swam.",
       "물고기가 이동하기 전의 격자로 경로 점수를 계산합니다."},
      {"The shark hunts the fish where they are after swimming.",
       "상어는 이동을 마친 물고기를 기준으로 경로를 고릅니다."},
      {"The search reads the old board, while the fish moved into a new one.",
       "물고기는 새 격자로 옮겼는데 탐색은 예전 격자를 읽습니다."},
      "1 1\n1 1 1\n2 1\n"},
     [](WrongRules& rules) {
       rules.prey.replace([](const WideSchool* before, const WideSchool*) { return before; });
     }},
    {{"off-board-step-skipped",
      "hunt",
      "survives_edge",
      {"It skips a step that would leave the board and goes on with the route, so its shark can take fewer than three.",
       "격자를 벗어나는 걸음만 건너뛰고 경로를 계속 진행해서, 상어가 세 칸보다 적게 움직이기도 합니다."},
      {"A route with any step off the board is not allowed.",
       "한 걸음이라도 격자를 벗어나는 경로는 쓸 수 없습니다."},
      {"`continue` for `break` in the loop over a route's steps.",
       "경로의 걸음을 도는 반복문에서 `break` 대신 `continue`를 씁니다."},
      "1 2\n1 1 2\n1 4\n"},
     [](WrongRules& rules) { rules.survives_edge.replace([] { return true; }); }},
    {{"scent-on-empty-cells",
      "hunt",
      "scents",
      {"It leaves scent on every cell that the shark enters.", "상어가 들어간 모든 칸에 냄새를 남깁니다."},
      {"Only a cell that lost a fish gets scent.", "물고기를 먹은 칸에만 냄새가 남습니다."},
      {"`smell[x][y] = …` outside `if fish[x][y]`.", "`smell[x][y] = …`가 `if fish[x][y]` 밖에 있습니다."},
      "1 3\n4 1 2\n2 1\n"},
     [](WrongRules& rules) { rules.scents.replace([](CellSet entered, CellSet) { return entered; }); }},
    {{"scent-too-short",
      "fade",
      "fades",
      {"Its scent blocks the fish for one round only.", "냄새가 한 라운드만 물고기를 막습니다."},
      kScentRule,
      {"A counter set to 2 and lowered in the same round; it needs 3.",
       "냄새를 2로 두고 같은 라운드에 1을 뺍니다. 3이어야 합니다."},
      "1 3\n1 3 5\n1 2\n"},
     [](WrongRules& rules) { rules.fades.replace([](std::int32_t age) { return age >= 1; }); }},
    {{"scent-too-long",
      "fade",
      "fades",
      {"Its scent blocks the fish for three rounds.", "냄새가 세 라운드 동안 물고기를 막습니다."},
      kScentRule,
      {"A counter set to 3 after this round's lowering; it needs 2.",
       "1을 빼는 처리가 끝난 뒤에 냄새를 3으로 둡니다. 2여야 합니다."},
      "1 4\n3 1 1\n1 1\n"},
     [](WrongRules& rules) { rules.fades.replace([](std::int32_t age) { return age >= 3; }); }},
    {{"scent-never-fades",
      "fade",
      "fades",
      {"Its scent never goes.", "냄새가 사라지지 않습니다."},
      kScentRule,
      {"The fading step is missing, or lowers a copy of the value.",
       "냄새를 줄이는 단계가 없거나 복사한 값만 줄입니다."},
      "1 4\n3 1 1\n1 1\n"},
     [](WrongRules& rules) { rules.fades.replace([](std::int32_t) { return false; }); }},
    {{"copies-after-swim",
      "copy",
      "update_memory",
      {"It copies the fish as they are after swimming and before the hunt.",
       "이동을 마치고 상어에게 먹히기 전의 물고기를 복제합니다."},
      kMemoryRule,
      {"A new list of the same fish objects, which the move then changes.",
       "리스트만 새로 만들고 물고기 객체는 공유해서, 이동할 때 복제본도 바뀝니다."},
      "1 2\n1 3 5\n3 1\n"},
     [](WrongRules& rules) {
       rules.update_memory.replace([](WideSchool& remembered, const WideSchool& live, Phase phase) {
         if (phase == Phase::swum) remembered = live;
       });
     }},
    {{"copy-aliases-board",
      "copy",
      "update_memory",
      {"It copies the fish that survive the hunt, where they now are.",
       "상어에게 먹히고 남은 물고기를 현재 위치에 복제합니다."},
      kMemoryRule,
      {"`saved = board` or `board[:]`, which is not a deep copy.",
       "`saved = board`나 `board[:]`는 깊은 복사가 아닙니다."},
      "1 1\n1 1 1\n2 1\n"},
     [](WrongRules& rules) {
       rules.update_memory.replace(
           [](WideSchool& remembered, const WideSchool& live, Phase) { remembered = live; });
     }},
    {{"no-copy-under-shark",
      "copy",
      "copies_lost_to_shark",
      {"It loses the copies on the shark's cell.", "상어가 있는 칸에는 물고기를 복제하지 않습니다."},
      kCopyRule,
      {"The copy step skips the shark's cell.", "복제할 때 상어가 있는 칸을 건너뜁니다."},
      "1 1\n1 1 7\n1 2\n"},
     [](WrongRules& rules) { rules.copies_lost_to_shark.replace(shark_cell); }},
    {{"no-copy-on-scent",
      "copy",
      "copies_lost_to_scent",
      {"It loses the copies on scented cells.", "냄새가 있는 칸에는 물고기를 복제하지 않습니다."},
      kCopyRule,
      {"The copy step skips cells with scent.", "복제할 때 냄새가 있는 칸을 건너뜁니다."},
      "1 2\n1 1 2\n1 4\n"},
     [](WrongRules& rules) { rules.copies_lost_to_scent.replace(scented_cells); }},
};

}  // namespace

std::span<const Mistake> mistakes() {
  return mistakes_of<kModels>();
}

Outcome play_mistaken(const Input& input, MistakeSet mistakes, const Watch& watch) {
  RouteBook book;
  return outcome_of(run(rules_with(kModels, mistakes), book, input, watch, kMostContestFish), input);
}

}  // namespace bokgi::shark_copy
