#include <tuple>

#include "problems/fishbowls/loop.hpp"
#include "problems/fishbowls/wrong_rules.hpp"

namespace bokgi::fishbowls {
namespace {

constexpr Text kTopUpRule{"The minimum is found once, and every bowl that holds it gains one fish.",
                          "최솟값은 한 번만 구하고, 그 값을 가진 어항 모두에 한 마리씩 넣습니다."};
constexpr Text kRollRule{
    "The block makes a quarter turn clockwise: its bottom row becomes its left column, left end on top.",
    "블록을 시계 방향으로 90도 돌립니다. 맨 아랫줄이 맨 왼쪽 열이 되고, 왼쪽 끝이 맨 위로 갑니다."};
constexpr Text kAtOnceRule{"Every transfer is worked out from the counts before the exchange.",
                           "옮길 물고기 수는 모두 조절하기 전의 값으로 계산합니다."};
constexpr Text kAtOnceCode{
    "`a[x][y] -= d; a[nx][ny] += d` inside the scan, with no second array for the changes.",
    "변화량 배열을 따로 두지 않고 순회 도중에 `a[x][y] -= d; a[nx][ny] += d`를 합니다."};
constexpr Text kFifthRule{"The size of the gap is divided by 5 and rounded down, whichever bowl is fuller.",
                          "어느 쪽이 많든 차이의 절댓값을 5로 나눈 몫만큼 옮깁니다."};
constexpr Text kFifthCode{"`(a - b) // 5` in Python, where -1 // 5 is -1 and not 0.",
                          "파이썬의 `(a - b) // 5`. -1 // 5는 0이 아니라 -1입니다."};
constexpr Text kFlattenRule{"Columns are put down from left to right, each from the floor up.",
                            "왼쪽 열부터, 각 열은 아래에서 위 순서로 내려놓습니다."};
constexpr Text kTwoFoldsRule{"The row is folded exactly twice, which leaves four levels.",
                             "정확히 두 번 접어서 4층을 만듭니다."};
constexpr Text kHalfTurnRule{
    "The left half makes a half turn: it is reversed left to right and top to bottom.",
    "왼쪽 절반을 180도 돌립니다. 좌우와 상하가 모두 뒤집힙니다."};

constexpr MistakeModel<WrongRules> kModels[] = {
    {{"round-before-check",
      "check",
      "checks",
      {"It plays one round before it first tests the gap.",
       "차이를 확인하기 전에 한 라운드를 먼저 진행합니다."},
      {"The gap is tested before every round, so a row that starts within K gives 0.",
       "매 라운드 전에 차이를 확인합니다. 처음부터 차이가 K 이하이면 답은 0입니다."},
      {"`while True:` with the test at the bottom, or a do-while loop.",
       "`while True:`의 맨 끝에서 조건을 확인하거나 do-while을 씁니다."},
      "4 1\n1 2 1 1\n",
      true},
     [](WrongRules& rules) { rules.checks.replace([](std::int64_t played) { return played > 0; }); }},
    {{"strict-tolerance",
      "check",
      "is_level",
      {"It stops only when the gap is less than K.", "차이가 K보다 작을 때만 멈춥니다."},
      {"A gap of exactly K is enough to stop.", "차이가 정확히 K여도 멈춥니다."},
      {"`max - min < K` for `<= K`.", "`max - min <= K` 대신 `< K`를 씁니다."},
      "4 1\n1 2 1 1\n"},
     [](WrongRules& rules) {
       rules.is_level.replace([](std::int64_t gap, std::int64_t limit) { return gap < limit; });
     }},
    {{"live-minimum",
      "top-up",
      "top_up",
      {"It takes the minimum again for each bowl, from left to right.",
       "왼쪽부터 어항을 하나 볼 때마다 최솟값을 다시 구합니다."},
      kTopUpRule,
      {"`if a[i] == min(a)` inside the loop that adds the fish.",
       "물고기를 넣는 반복문 안에서 `if a[i] == min(a)`를 씁니다."},
      "4 0\n5 1 7 2\n"},
     [](WrongRules& rules) { rules.top_up.replace(top_up_live_minimum); }},
    {{"tops-up-one-bowl",
      "top-up",
      "top_up",
      {"It adds a fish only to the leftmost bowl that holds the minimum.",
       "최솟값을 가진 어항 중 가장 왼쪽 하나에만 물고기를 넣습니다."},
      kTopUpRule,
      {"`a[a.index(min(a))] += 1` or `++*min_element(...)`.",
       "`a[a.index(min(a))] += 1`이나 `++*min_element(...)`를 씁니다."},
      "4 0\n1 1 2 1\n"},
     [](WrongRules& rules) {
       rules.top_up.replace(
           [](Wide* row, std::int32_t bowls, Wide least) { ++*std::find(row, row + bowls, least); });
     }},
    {{"roll-stops-early",
      "roll",
      "rolls_again",
      {"It stops rolling when the block is exactly as tall as the tail is long.",
       "블록의 높이와 바닥에 남은 어항 수가 같을 때 더 말지 않고 멈춥니다."},
      {"Rolling stops only when the block is taller than the tail is long.",
       "블록의 높이가 바닥에 남은 어항 수보다 클 때만 멈춥니다."},
      {"`if height >= remaining: break` for `>`.", "`if height > remaining: break` 자리에 `>=`를 씁니다."},
      "4 0\n9 3 1 2\n"},
     [](WrongRules& rules) {
       rules.rolls_again.replace([](const Pile& pile) { return pile.height < pile.tail; });
     }},
    {{"roll-counter-clockwise",
      "roll",
      "roll_turn",
      {"It turns the block counter-clockwise.", "블록을 반시계 방향으로 돌립니다."},
      kRollRule,
      {"The usual rotation formula on an array whose row 0 is the floor, which flips its sense.",
       "0번 행이 바닥인 배열에 익숙한 회전 공식을 그대로 써서 방향이 반대가 됩니다."},
      "4 0\n2 3 9 1\n"},
     [](WrongRules& rules) {
       rules.roll_turn.replace([](Spot spot, std::int32_t, std::int32_t height) {
         return Spot{height - 1 - spot.level, spot.column + 1};
       });
     }},
    {{"roll-transposes",
      "roll",
      "roll_turn",
      {"It swaps the block's columns and levels without reversing either, so the left column lands lowest.",
       "블록의 행과 열을 맞바꾸기만 해서 맨 왼쪽 열이 맨 아래에 놓입니다."},
      kRollRule,
      {"`zip(*block)` with no `[::-1]`, or level `x + 1` for `w - x`.",
       "`[::-1]` 없이 `zip(*block)`만 쓰거나, 층을 `w - x`가 아닌 `x + 1`로 계산합니다."},
      "8 0\n1 4 2 8 1 4 1 4\n"},
     [](WrongRules& rules) {
       rules.roll_turn.replace([](Spot spot, std::int32_t, std::int32_t) {
         return Spot{spot.level, spot.column + 1};
       });
     }},
    {{"exchange-in-place",
      "exchange",
      "exchange",
      {"It moves fish at once, so later pairs see earlier transfers (column by column from the floor up, right neighbour before upper).",
       "물고기를 바로 옮겨서 앞선 이동이 뒤의 계산에 영향을 줍니다(열마다 아래에서 위로, 오른쪽 이웃 다음 위쪽 이웃)."},
      kAtOnceRule,
      kAtOnceCode,
      "4 0\n5 1 7 2\n"},
     [](WrongRules& rules) {
       rules.exchange.replace(
           exchange_in_place([](const Pile&, Pair pair) { return std::pair(pair.first, pair.upward); }));
     }},
    {{"exchange-in-place-upper-first",
      "exchange",
      "exchange",
      {"It moves fish at once, so later pairs see earlier transfers (column by column from the floor up, upper neighbour before right).",
       "물고기를 바로 옮겨서 앞선 이동이 뒤의 계산에 영향을 줍니다(열마다 아래에서 위로, 위쪽 이웃 다음 오른쪽 이웃)."},
      kAtOnceRule,
      kAtOnceCode,
      "4 0\n5 1 7 2\n"},
     [](WrongRules& rules) {
       rules.exchange.replace(
           exchange_in_place([](const Pile&, Pair pair) { return std::pair(pair.first, !pair.upward); }));
     }},
    {{"exchange-in-place-by-rows",
      "exchange",
      "exchange",
      {"It moves fish at once, so later pairs see earlier transfers (row by row from the floor up, right neighbour before upper).",
       "물고기를 바로 옮겨서 앞선 이동이 뒤의 계산에 영향을 줍니다(아랫줄부터 한 줄씩, 오른쪽 이웃 다음 위쪽 이웃)."},
      kAtOnceRule,
      kAtOnceCode,
      "4 0\n5 1 7 2\n"},
     [](WrongRules& rules) {
       rules.exchange.replace(exchange_in_place([](const Pile& pile, Pair pair) {
         return std::tuple(level_of(pile, pair.first), pair.first, pair.upward);
       }));
     }},
    {{"exchange-in-place-top-down",
      "exchange",
      "exchange",
      {"It moves fish at once, so later pairs see earlier transfers (row by row from the top, right neighbour before lower).",
       "물고기를 바로 옮겨서 앞선 이동이 뒤의 계산에 영향을 줍니다(윗줄부터 한 줄씩, 오른쪽 이웃 다음 아래쪽 이웃)."},
      kAtOnceRule,
      kAtOnceCode,
      "4 0\n5 1 7 2\n"},
     [](WrongRules& rules) {
       rules.exchange.replace(exchange_in_place([](const Pile& pile, Pair pair) {
         const std::int32_t scanned = pair.upward ? pair.second : pair.first;
         return std::tuple(-level_of(pile, scanned), scanned, pair.upward);
       }));
     }},
    {{"equal-transfers-merge",
      "exchange",
      "exchange",
      {"When a bowl gains, or loses, the same amount through two sides, it counts that amount once.",
       "한 어항이 여러 방향에서 같은 수만큼 받거나 줄 때 그 수를 한 번만 반영합니다."},
      {"Each pair of neighbours makes its own transfer, and all of them add up.",
       "이웃한 쌍마다 따로 옮기고, 그 결과를 모두 더합니다."},
      {"Changes collected in a set of (x, y, amount).", "변화량 (x, y, 마릿수)를 set에 모읍니다."},
      "4 0\n8 1 1 2\n"},
     [](WrongRules& rules) { rules.exchange.replace(exchange_merging_equal_changes); }},
    {{"negative-floor",
      "exchange",
      "share",
      {"It floor-divides the signed gap (this bowl minus its right or upper neighbour), so negative gaps move a fish too many.",
       "부호 있는 차이(이 어항 - 오른쪽·위쪽 이웃)를 내림 나눗셈해서, 차이가 음수일 때 한 마리를 더 옮깁니다."},
      kFifthRule,
      kFifthCode,
      "4 0\n2 1 4 1\n"},
     [](WrongRules& rules) { rules.flow.share.replace([](Wide gap, bool) { return floored_fifth(gap); }); }},
    {{"negative-floor-top-down",
      "exchange",
      "share",
      {"It floor-divides the signed gap (this bowl minus its right or lower neighbour), so negative gaps move a fish too many.",
       "부호 있는 차이(이 어항 - 오른쪽·아래쪽 이웃)를 내림 나눗셈해서, 차이가 음수일 때 한 마리를 더 옮깁니다."},
      kFifthRule,
      kFifthCode,
      "4 0\n2 1 4 1\n"},
     [](WrongRules& rules) {
       rules.flow.share.replace(
           [](Wide gap, bool upward) { return upward ? -floored_fifth(-gap) : floored_fifth(gap); });
     }},
    {{"exchange-twice",
      "exchange",
      "per_pair",
      {"It makes each pair's transfer twice.", "이웃한 쌍마다 물고기를 두 번 옮깁니다."},
      {"Each pair of neighbours makes one transfer.", "이웃한 쌍마다 한 번만 옮깁니다."},
      {"A scan of all four directions that changes both bowls, so each pair is met from both ends.",
       "네 방향을 모두 보면서 양쪽 어항을 다 고쳐서, 같은 쌍을 양 끝에서 한 번씩 처리합니다."},
      "4 0\n8 1 1 2\n"},
     [](WrongRules& rules) { rules.flow.per_pair.replace([](Wide fish) { return 2 * fish; }); }},
    {{"tail-left-out",
      "exchange",
      "sharing_tail",
      {"It exchanges fish inside the rolled block only, and leaves out the bowls still on the floor.",
       "말아 올린 블록 안에서만 물고기를 조절하고 바닥에 남은 어항은 빠뜨립니다."},
      {"Every two bowls that share a side exchange fish, the tail included.",
       "바닥에 남은 어항까지, 변이 맞닿은 모든 쌍에서 조절합니다."},
      {"Loops that run over the block's width and height only.", "반복문이 블록의 너비와 높이까지만 돕니다."},
      "8 3\n2 5 1 1 2 2 8 4\n"},
     [](WrongRules& rules) { rules.sharing_tail.replace([](const Pile&) { return 0; }); }},
    {{"flatten-top-down",
      "flatten",
      "flatten_order",
      {"It puts each column down from the top to the floor.", "각 열을 위에서 아래 순서로 내려놓습니다."},
      kFlattenRule,
      {"A loop from row 0, in an array whose last row is the floor.",
       "마지막 행이 바닥인 배열을 0번 행부터 읽습니다."},
      "8 3\n5 9 2 1 2 3 2 1\n"},
     [](WrongRules& rules) {
       rules.flatten_order.replace(
           flatten_by([](int column, int level) { return std::pair(column, -level); }));
     }},
    {{"flatten-by-rows",
      "flatten",
      "flatten_order",
      {"It puts the bowls down row by row, the floor first.", "바닥 줄부터 한 줄씩 내려놓습니다."},
      kFlattenRule,
      {"The row loop outside and the column loop inside.",
       "행 반복문이 바깥에, 열 반복문이 안쪽에 있습니다."},
      "4 0\n7 3 1 9\n"},
     [](WrongRules& rules) {
       rules.flatten_order.replace(
           flatten_by([](int column, int level) { return std::pair(level, column); }));
     }},
    {{"fold-until-odd",
      "fold",
      "folds_again",
      {"It keeps folding while the width is even.", "너비가 짝수인 동안 계속 접습니다."},
      kTwoFoldsRule,
      {"`while width % 2 == 0` around the fold.", "접는 부분을 `while width % 2 == 0`으로 감쌉니다."},
      "8 1\n2 4 3 5 1 5 9 5\n"},
     [](WrongRules& rules) {
       rules.folds_again.replace([](std::int32_t, const Pile& pile) { return pile.width % 2 == 0; });
     }},
    {{"fold-once",
      "fold",
      "folds_again",
      {"It folds the row only once.", "한 번만 접습니다."},
      kTwoFoldsRule,
      {"One call of the fold where two are needed.", "접는 함수를 한 번만 호출합니다."},
      "4 1\n1 1 9 9\n"},
     [](WrongRules& rules) {
       rules.folds_again.replace([](std::int32_t folds, const Pile&) { return folds < 1; });
     }},
    {{"fold-mirrors-only",
      "fold",
      "fold_turn",
      {"It mirrors the left half from left to right, but not from top to bottom.",
       "왼쪽 절반의 좌우만 뒤집고 상하는 뒤집지 않습니다."},
      kHalfTurnRule,
      {"`[row[::-1] for row in left]` without reversing the order of the rows.",
       "`[row[::-1] for row in left]`만 하고 행 순서는 그대로 둡니다."},
      "4 0\n7 3 1 9\n"},
     [](WrongRules& rules) {
       rules.fold_turn.replace([](Spot spot, std::int32_t width, std::int32_t height) {
         return Spot{width - 1 - spot.column, height + spot.level};
       });
     }},
    {{"fold-without-turning",
      "fold",
      "fold_turn",
      {"It lifts the left half onto the right half without turning it.",
       "왼쪽 절반을 돌리지 않고 그대로 올립니다."},
      kHalfTurnRule,
      {"The left half's slice appended as it is.", "왼쪽 절반을 잘라서 그대로 붙입니다."},
      "4 0\n1 1 8 4\n"},
     [](WrongRules& rules) {
       rules.fold_turn.replace([](Spot spot, std::int32_t, std::int32_t height) {
         return Spot{spot.column, height + spot.level};
       });
     }},
};

}  // namespace

std::span<const Mistake> mistakes() {
  return mistakes_of<kModels>();
}

Outcome play_mistaken(const Input& input, MistakeSet mistakes, const Watch& watch) {
  const WrongRules rules = rules_with(kModels, mistakes);
  return run(rules, Plan(rules, static_cast<std::int32_t>(input.counts.size())), input, watch);
}

}  // namespace bokgi::fishbowls
