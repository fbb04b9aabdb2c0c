#include "core/rule_page.hpp"

#include "problems/discs/discs.hpp"

namespace bokgi::discs {

RulePage rule_page() {
  return {
      .setting =
          {"N discs share one centre, disc 1 innermost. Each has M slots, numbered clockwise, and each slot "
           "holds a number. A slot's neighbours are the two beside it on its own disc (slot M is beside slot "
           "1) and the slots with its number on the next disc in and the next disc out.",
           "중심이 같은 원판 N개가 있고 1번 원판이 가장 안쪽입니다. 원판마다 시계 방향으로 번호를 붙인 칸이 M개 "
           "있고 칸마다 수가 하나 적혀 있습니다. 한 칸은 같은 원판의 양옆 칸(M번 칸과 1번 칸 포함), 그리고 바로 "
           "안쪽과 바로 바깥쪽 원판의 같은 번호 칸과 인접합니다."},
      .input =
          {"Line 1: `N M T`. The next N lines: the M values of one disc, from disc 1 outwards. The last T "
           "lines: a command `x d k`.",
           "첫 줄에 `N M T`가 주어집니다. 다음 N줄에는 1번 원판부터 차례로 M개의 수가, 마지막 T줄에는 명령 "
           "`x d k`가 하나씩 주어집니다."},
      .output = {"The sum of the values that are left after the last command.",
                 "명령을 모두 수행한 뒤 남아 있는 수의 합을 출력합니다."},
      .steps =
          {{"turn",
            {"Every disc whose number is a multiple of x moves round by k slots: clockwise when d is 0, so that "
             "the value in slot j ends in slot j + k, and counter-clockwise when d is 1, to slot j − k.",
             "번호가 x의 배수인 원판을 모두 k칸 돌립니다. d가 0이면 시계 방향이라 j번 칸의 수가 j + k번 칸으로 "
             "가고, d가 1이면 반시계 방향이라 j − k번 칸으로 갑니다."}},
           {"erase",
            {"Look at all the discs, turned or not. First find each value that equals one of its neighbours; "
             "then blank all of them together.",
             "돌렸는지와 상관없이 모든 원판을 봅니다. 인접한 칸에 같은 수가 있는 수를 먼저 전부 찾고, 그다음 "
             "한꺼번에 지웁니다."}},
           {"nudge",
            {"When the round found nothing to erase, take the mean of the values that are left, fraction and "
             "all. Take 1 from each value above it and add 1 to each value below it.",
             "이번 라운드에 지운 수가 없으면 남은 수의 평균을 소수점까지 정확히 구합니다. 평균보다 큰 수에서는 1을 "
             "빼고 작은 수에는 1을 더합니다."}}},
      .round =
          {"Each command is one round: `turn`, and then either `erase` or `nudge`. On a board with no value "
           "left, only `turn`. The pictures unroll each disc into a row.",
           "명령 하나가 한 라운드입니다. `turn`을 한 다음 `erase`와 `nudge` 중 하나만 합니다. 남은 수가 없으면 "
           "`turn`만 합니다. 그림에서는 원판 하나를 한 줄로 펼쳐 그립니다."},
      .pitfalls =
          {{"A disc closes on itself, but the discs do not: disc N is no neighbour of disc 1.",
            "한 원판의 양 끝 칸은 이어지지만, N번 원판과 1번 원판은 인접하지 않습니다."},
           {"Erasing while you scan breaks chains: of three equal values in a line, the third would survive.",
            "찾는 도중에 지우면 안 됩니다. 같은 수 세 개가 이어져 있을 때 마지막 하나가 남게 됩니다."},
           {"Blanks move with their disc. They equal nothing, count for nothing in the mean, and never gain 1.",
            "빈칸도 원판과 함께 돕니다. 빈칸끼리는 같은 수가 아니고, 평균에 넣지 않으며, 1을 더하지도 않습니다."},
           {"A value equal to the mean does not change. Compare value × count with the sum, and no rounding "
            "can creep in.",
            "평균과 같은 수는 그대로 둡니다. (수 × 개수)와 합을 비교하면 오차가 생기지 않습니다."},
           {"Values that a `nudge` makes equal stay until the next round's `erase`, after its `turn`.",
            "`nudge`로 같아진 수는 바로 지우지 않습니다. 다음 라운드의 `turn` 뒤에 다시 따집니다."},
           {"The board can go wholly blank before the last command: do not divide by zero.",
            "명령이 남았는데 수가 모두 지워질 수 있습니다. 0으로 나누지 않도록 하세요."}},
      .state = {"N × M values, from disc 1 outwards and from slot 1 on each; 0 for a blank.",
                "1번 원판부터, 원판 안에서는 1번 칸부터 N × M개의 수. 빈칸은 0."},
      .example = "3 5 3\n4 7 2 9 4\n2 6 1 8 3\n5 1 8 6 9\n2 0 2\n3 1 1\n2 1 3\n",
  };
}

}  // namespace bokgi::discs
