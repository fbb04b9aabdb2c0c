#include "core/rule_page.hpp"

#include "problems/dust/dust.hpp"

namespace bokgi::dust {

RulePage rule_page() {
  return {
      .setting =
          {"A room is a grid of R rows and C columns, and each cell holds an amount of dust. An air purifier "
           "fills two cells of the first column, one above the other, with at least two rows above it and two below.",
           "방은 R행 C열의 격자이고 칸마다 먼지가 쌓여 있습니다. 공기청정기는 첫 열에서 위아래로 붙은 두 칸을 "
           "차지하며, 그 위와 아래에는 각각 두 행 이상이 있습니다."},
      .input =
          {"Line 1: `R C T`. The next R lines: the C amounts of one row, from the top. The purifier's two cells are -1.",
           "첫 줄에 `R C T`가 주어집니다. 다음 R줄에는 맨 윗행부터 각 칸의 먼지 양이 C개씩 주어집니다. 공기청정기가 "
           "있는 두 칸은 -1입니다."},
      .output = {"The total dust in the room after T seconds.", "T초 뒤 방에 남은 먼지의 합을 출력합니다."},
      .steps =
          {{"spread",
            {"All at once, a cell that holds a gives ⌊a/5⌋ to each cell that shares a side with it, except the "
             "purifier. It loses exactly what it gave.",
             "모든 칸에서 동시에 확산이 일어납니다. 먼지가 a인 칸은 상하좌우로 인접한 칸 중 공기청정기가 아닌 칸에 "
             "⌊a/5⌋씩 주고, 준 만큼 줄어듭니다."}},
           {"blow",
            {"Dust moves one cell along two loops. The upper loop leaves the upper purifier cell to the right, goes "
             "up the last column, left along the top row and down the first column. The lower loop mirrors it through "
             "the bottom row. Dust that enters the purifier is gone, and each cell that it blows into becomes 0.",
             "두 순환 경로 위의 먼지가 한 칸씩 움직입니다. 위쪽 바람은 공기청정기의 위 칸에서 오른쪽으로 나가 마지막 "
             "열을 올라가고, 맨 윗행을 따라 왼쪽으로 간 뒤 첫 열을 내려옵니다. 아래쪽 바람은 이와 대칭으로 맨 아랫행을 "
             "지납니다. 공기청정기로 들어간 먼지는 사라지고, 바람이 나오는 칸은 0이 됩니다."}},
           {"finish",
            {"After second T, add up the dust. The purifier's cells count for nothing.",
             "T초가 지나면 먼지를 모두 더합니다. 공기청정기가 있는 칸은 더하지 않습니다."},
            0}},
      .round =
          {"Each second is one round: `spread`, then `blow`. `finish` follows the last round only.",
           "1초가 한 라운드입니다. `spread`를 한 다음 `blow`를 합니다. `finish`는 마지막 라운드 뒤에 한 번만 합니다."},
      .pitfalls =
          {{"Shares come from the amounts that the second began with. Collect what cells receive in a second "
            "array, add to it with `+=`, and clear it every second.",
            "나눠 줄 양은 그 초가 시작될 때의 값으로 정합니다. 받은 양은 임시 배열에 `+=`로 모으고, 이 배열은 매초 초기화하세요."},
           {"A cell by a wall or the purifier has fewer than four neighbours, and so loses less.",
            "벽이나 공기청정기 옆 칸은 나눠 줄 칸이 넷보다 적으므로 그만큼 덜 줄어듭니다."},
           {"Round down first and multiply after: 9 with four neighbours loses 4, not 7.",
            "소수점을 먼저 버리고 곱합니다. 먼지 9가 네 방향으로 퍼지면 7이 아니라 4만큼 줄어듭니다."},
           {"The loops turn opposite ways: the upper counter-clockwise, the lower clockwise.",
            "두 바람은 도는 방향이 반대입니다. 위쪽은 반시계 방향, 아래쪽은 시계 방향입니다."},
           {"Copy against the wind, starting where it enters the purifier, and no value is overwritten before it has moved.",
            "공기청정기로 들어가는 쪽부터 바람을 거슬러 가며 옮기면 아직 옮기지 않은 값을 덮어쓰지 않습니다."},
           {"The -1 is a mark, not dust: do not move it, overwrite it or add it to the total.",
            "-1은 먼지가 아니라 표시입니다. 옮기거나 덮어쓰거나 합에 넣지 마세요."},
           {"The total changes only when dust enters the purifier, so a wrong board can give the right answer "
            "for several seconds. Compare boards, not totals.",
            "합은 먼지가 공기청정기로 들어갈 때만 바뀌므로 격자가 틀려도 몇 초 동안은 답이 맞을 수 있습니다. 합이 아니라 "
            "격자를 비교하세요."}},
      .state = {"R × C amounts, row by row from the top; -1 for the purifier.",
                "맨 윗행부터 한 행씩 R × C개의 먼지 양. 공기청정기는 -1."},
      .example = "6 6 2\n0 0 0 0 0 12\n16 0 0 0 0 0\n-1 0 0 27 0 0\n-1 9 0 0 0 0\n0 0 0 0 0 0\n7 0 0 0 4 0\n",
  };
}

}  // namespace bokgi::dust
