#include "core/rule_page.hpp"

#include "problems/shark-copy/shark_copy.hpp"

namespace bokgi::shark_copy {

RulePage rule_page() {
  return {
      .setting =
          {"Fish and one shark live on a board of 4 × 4 cells, with (row 1, column 1) at the top left. A cell "
           "can hold any number of fish, and the shark too. Each fish faces one of eight headings: "
           "1←, 2↖, 3↑, 4↗, 5→, 6↘, 7↓, 8↙.",
           "4 × 4 격자에 물고기들과 상어 한 마리가 있습니다. 왼쪽 위 칸이 (1행, 1열)입니다. 한 칸에 물고기가 여러 "
           "마리 있을 수 있고 상어와 같은 칸에 있을 수도 있습니다. 물고기의 방향은 여덟 가지입니다: "
           "1←, 2↖, 3↑, 4↗, 5→, 6↘, 7↓, 8↙."},
      .input =
          {"Line 1: `M S`. The next M lines: one fish as `row column heading`. The last line: the shark as "
           "`row column`.",
           "첫 줄에 `M S`가, 다음 M줄에 물고기의 `행 열 방향`이, 마지막 줄에 상어의 `행 열`이 주어집니다."},
      .output = {"How many fish are on the board when round S has ended.",
                 "S라운드가 끝난 뒤 격자에 있는 물고기 수를 출력합니다."},
      .steps =
          {{"cast",
            {"The shark begins its spell: make a note of where each fish is and which way it faces. The board "
             "does not change yet.",
             "상어가 복제 마법을 겁니다. 모든 물고기의 위치와 방향을 기록해 둡니다. 격자는 아직 바뀌지 않습니다."},
            0},
           {"swim",
            {"All fish move one cell at the same time. A fish cannot leave the board, or enter the shark's cell "
             "or a cell with scent. While the cell ahead is closed it turns 45° counter-clockwise, and it keeps "
             "the heading that it moves in. If all eight are closed, it keeps its cell and its heading.",
             "모든 물고기가 동시에 한 칸 이동합니다. 격자 밖, 상어가 있는 칸, 냄새가 있는 칸으로는 갈 수 없습니다. "
             "갈 수 있을 때까지 반시계 방향으로 45도씩 돌고, 이동한 뒤에도 그 방향을 유지합니다. 여덟 방향이 모두 "
             "막히면 위치도 방향도 그대로입니다."}},
           {"hunt",
            {"The shark makes three moves up, left, down or right without leaving the board, and eats every fish "
             "in the cells it moves into. It takes the route that eats most. Among equals it takes the first, "
             "comparing move by move with up < left < down < right. Each cell where it ate gets fresh scent.",
             "상어가 격자 안에서 상하좌우로 세 번 이동하며, 들어간 칸의 물고기를 모두 먹습니다. 가장 많이 먹는 "
             "경로를 고르고, 여럿이면 상 < 좌 < 하 < 우로 따져 사전 순으로 가장 앞선 것을 고릅니다. 물고기를 먹은 "
             "칸에는 새 냄새가 남습니다."}},
           {"fade",
            {"Scent that was left two rounds ago disappears. So scent from round t closes its cell to the fish "
             "in rounds t + 1 and t + 2.",
             "두 라운드 전에 생긴 냄새가 사라집니다. 즉 t라운드에 생긴 냄새는 t + 1, t + 2라운드의 물고기 이동을 "
             "막습니다."},
            3,
            "2 3\n2 2 5\n4 1 3\n1 4\n"},
           {"copy",
            {"The spell ends: each fish noted at `cast` appears as a new fish, in the noted cell and with the "
             "noted heading.",
             "복제가 끝납니다. `cast`에서 기록한 물고기가 그때의 위치와 방향 그대로 새로 생깁니다."}}},
      .round = {"`cast`, `swim`, `hunt`, `fade`, `copy`, in that order.",
                "`cast`, `swim`, `hunt`, `fade`, `copy` 순서입니다."},
      .pitfalls =
          {{"The shark may move into a cell twice, as in up, down, up. The fish there count once.",
            "상어는 상하상처럼 같은 칸에 다시 들어갈 수 있습니다. 그 칸의 물고기는 한 번만 셉니다."},
           {"Fish in the shark's starting cell are safe unless the route comes back into it.",
            "출발 칸의 물고기는 상어가 그 칸으로 되돌아올 때만 먹힙니다."},
           {"The shark moves even if it can eat nothing, and scent does not stop it.",
            "먹을 물고기가 없어도 상어는 이동하며, 냄새는 상어를 막지 않습니다."},
           {"A cell that the shark found empty gets no scent. Eating in a scented cell starts its two rounds "
            "again.",
            "물고기가 없던 칸에는 냄새가 남지 않습니다. 냄새가 있는 칸에서 또 먹으면 두 라운드를 새로 셉니다."},
           {"Headings are numbered clockwise, so turning counter-clockwise counts down: 2, 1, 8, 7.",
            "방향 번호는 시계 방향 순서입니다. 반시계 방향으로 돌면 2, 1, 8, 7처럼 줄어듭니다."},
           {"Copies appear under the shark and on scent too, and also for fish that were eaten.",
            "복제본은 상어가 있는 칸과 냄새가 있는 칸에도 생기고, 원본이 먹혔어도 생깁니다."},
           {"There can be a million fish. Keep a count for each cell and heading, not a list of fish.",
            "물고기가 백만 마리까지 늘어납니다. 한 마리씩 저장하지 말고 칸과 방향별 마릿수를 세세요."}},
      .state = {"the number of fish in each of the 16 cells, row by row.",
                "16칸의 물고기 수를 1행부터 차례로."},
      .parts = {{"headings",
                 {"128 numbers: for each cell in that order, its fish with heading 1, 2, …, 8.",
                  "같은 칸 순서로, 칸마다 방향 1부터 8까지의 물고기 수. 모두 128개."}},
                {"scent",
                 {"16 numbers: 1 for a cell with scent, else 0.",
                  "냄새가 있는 칸은 1, 없는 칸은 0. 모두 16개."}},
                {"shark", {"the shark's row and column.", "상어의 행과 열."}}},
      .example = "4 2\n1 2 3\n3 2 4\n2 4 5\n3 3 1\n2 1\n",
  };
}

}  // namespace bokgi::shark_copy
