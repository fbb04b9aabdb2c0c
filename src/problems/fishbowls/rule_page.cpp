#include "core/rule_page.hpp"

#include "problems/fishbowls/fishbowls.hpp"

namespace bokgi::fishbowls {
namespace {

// After "top-up" the counts are 10, 20, 30, …, which are easy to follow through a turn.
constexpr std::string_view kNumberedBowls = "12 10\n9 20 30 40 50 60 70 80 90 100 110 120\n";

}  // namespace

RulePage rule_page() {
  return {
      .setting =
          {"N fishbowls stand in a row on the floor, each with some fish in it. They are piled up, share "
           "their fish and are laid out again, round after round, until the counts are nearly even. A bowl's "
           "place is (x, y): its column from the left and its level above the floor, both from 0.",
           "물고기가 든 어항 N개가 바닥에 일렬로 놓여 있습니다. 물고기 수가 거의 고르게 될 때까지 어항을 쌓고, "
           "물고기를 나누고, 다시 늘어놓는 일을 되풀이합니다. 어항의 위치 (x, y)는 왼쪽에서부터 센 열과 "
           "바닥에서부터 센 층이고 둘 다 0부터 셉니다."},
      .input = {"Line 1: `N K`. Line 2: the N counts, from the leftmost bowl.",
                "첫 줄에 `N K`가, 둘째 줄에 왼쪽 어항부터 차례로 물고기 수 N개가 주어집니다."},
      .output =
          {"How many rounds are played before the fullest and the emptiest bowl differ by K or less.",
           "물고기가 가장 많은 어항과 가장 적은 어항의 차이가 K 이하가 될 때까지 진행한 라운드 수를 출력합니다."},
      .steps =
          {{"check",
            {"If the greatest count minus the least is K or less, stop. This comes before every round, the "
             "first included.",
             "최댓값과 최솟값의 차이가 K 이하이면 끝냅니다. 첫 라운드를 포함해 매 라운드 시작 전에 검사합니다."}},
           {"top-up",
            {"Note the least count. Add one fish to each bowl that has exactly that many.",
             "최솟값을 한 번 구해 두고, 물고기가 그만큼 든 모든 어항에 한 마리씩 넣습니다."}},
           {"stack",
            {"Lift the leftmost bowl onto the bowl next to it.",
             "맨 왼쪽 어항을 들어 바로 오른쪽 어항 위에 올립니다."},
            1,
            kNumberedBowls},
           {"roll",
            {"Call the columns of two or more bowls the block, w wide and h high, and the single bowls after it "
             "the tail. Lift the block, turn it 90° clockwise and set it on the left end of the tail, so that "
             "(x, y) becomes (y, w − x). Repeat while the tail is at least h long.",
             "2층 이상 쌓인 열들을 덩어리(너비 w, 높이 h), 그 오른쪽에 한 층으로 남은 어항들을 꼬리라고 합시다. "
             "덩어리를 들어 시계 방향으로 90도 돌린 뒤 꼬리의 왼쪽 끝에 맞춰 올립니다. (x, y)는 (y, w − x)로 "
             "갑니다. 꼬리 길이가 h 이상인 동안 반복합니다."},
            2,
            kNumberedBowls},
           {"exchange",
            {"Take each two bowls that touch, side by side or one on the other. Divide their difference by 5 "
             "and drop the remainder: that many fish leave the fuller for the emptier. Work out every transfer "
             "before making any.",
             "상하좌우로 맞닿은 두 어항마다 물고기 수의 차이를 5로 나눈 몫만큼 많은 쪽에서 적은 쪽으로 보냅니다. "
             "이동량을 모두 구한 다음 한꺼번에 반영합니다."}},
           {"flatten",
            {"Make one row again: the leftmost column first, and within a column the lowest bowl first.",
             "어항을 다시 일렬로 놓습니다. 왼쪽 열이 먼저이고, 한 열 안에서는 아래쪽 어항이 먼저입니다."}},
           {"fold",
            {"Lift the left half, turn it 180° and set it on the right half. The second fold does the same to "
             "both levels, and leaves four levels of N / 4 bowls.",
             "왼쪽 절반을 들어 180도 돌린 뒤 오른쪽 절반 위에 올립니다. 두 번째에는 두 층을 통째로 같은 방법으로 "
             "접어, 너비 N / 4인 4층이 됩니다."},
            2}},
      .round =
          {"`check`, `top-up`, `stack`, `roll` as often as it fits, `exchange`, `flatten`, `fold`, `fold`, "
           "`exchange`, `flatten`.",
           "`check`, `top-up`, `stack`, `roll`(가능한 만큼 반복), `exchange`, `flatten`, `fold`, `fold`, "
           "`exchange`, `flatten` 순서입니다."},
      .pitfalls =
          {{"A row that is within K from the start needs no round: print 0.",
            "처음부터 차이가 K 이하이면 답은 0입니다."},
           {"Several bowls can share the least count, and the least is not taken again as they fill.",
            "최솟값인 어항이 여러 개일 수 있습니다. 넣는 도중에 최솟값을 다시 구하면 안 됩니다."},
           {"A block exactly as high as the tail is long still rolls, and leaves no tail.",
            "덩어리의 높이와 꼬리 길이가 같을 때도 맙니다. 그러면 꼬리가 남지 않습니다."},
           {"The tail takes part in `exchange`. Count each pair once, and divide the absolute difference: "
            "Python's `//` rounds a negative one the wrong way.",
            "꼬리도 `exchange`에 참여합니다. 한 쌍은 한 번만 계산하고, 차이의 절댓값을 나누세요. 파이썬의 `//`는 "
            "음수를 내림하므로 결과가 달라집니다."},
           {"A half turn swaps top and bottom as well as left and right. There are always two folds, however "
            "wide the row is.",
            "180도 회전은 좌우뿐 아니라 위아래도 뒤집습니다. N이 얼마든 접는 횟수는 두 번입니다."}},
      .state = {"the N counts in the order that `flatten` would lay them out.",
                "`flatten`이 늘어놓는 순서대로 적은 물고기 수 N개."},
      .parts = {{"layout", {"the height of each column, from the left.", "왼쪽부터 각 열의 높이."}}},
      .example = "8 6\n21 4 13 30 4 17 9 26\n",
  };
}

}  // namespace bokgi::fishbowls
