#include <algorithm>
#include <numeric>

#include "problems/discs/snapshot.hpp"

namespace bokgi::discs {
namespace {

std::string listed(const std::vector<std::int64_t>& numbers) {
  constexpr std::size_t kListed = 4;
  std::string text;
  for (std::size_t at = 0; at < std::min(numbers.size(), kListed); ++at) {
    text += formatted("{}{}", at == 0 ? "" : ", ", numbers[at]);
  }
  if (numbers.size() > kListed)
    text += formatted(", {}{}", numbers.size() > kListed + 1 ? "…, " : "", numbers.back());
  return text;
}

void draw_turn(const Snapshot& snapshot, Scene& scene) {
  const Command& command = snapshot.command;
  const Turn& turn = snapshot.turn;
  const int slots = snapshot.clockwise || turn.shift == 0 ? turn.shift : snapshot.slots - turn.shift;
  std::vector<std::int64_t> turned;
  scene.shifts.resize(snapshot.discs);
  for (std::int64_t disc = turn.first; disc < turn.end; disc += turn.stride) {
    scene.shifts[disc] = snapshot.clockwise ? slots : -slots;
    turned.push_back(disc + 1);
  }
  scene.details = {{"command", {{command.multiple, command.direction, command.distance}}}};
  scene.caption =
      say({"Command {} {} {}: ", "명령 {} {} {}: "}, command.multiple, command.direction, command.distance);
  if (turned.empty()) {
    scene.caption +=
        Text{"no disc has such a number, so nothing turns.", "해당하는 원판이 없어 아무것도 돌지 않습니다."};
    return;
  }
  scene.caption +=
      say({turned.size() == 1 ? "disc {} turns {} by {}." : "discs {} turn {} by {}.",
           "{}번 원판을 {}으로 {}칸 돌립니다."},
          listed(turned),
          snapshot.clockwise ? Text{"clockwise", "시계 방향"} : Text{"counter-clockwise", "반시계 방향"},
          command.distance);
  scene.mapping = say({"slot j → j {0} {1}, wrapping round\nfrom 0: (j {0} {1}{2}) % {3}",
                       "j번 칸 → j {0} {1}번 칸 (원형)\n0부터 세면: (j {0} {1}{2}) % {3}"},
                      snapshot.clockwise ? "+" : "−", slots,
                      snapshot.clockwise ? "" : formatted(" + {}", snapshot.slots), snapshot.slots);
}

void draw_erase(const Snapshot& snapshot, Scene& scene) {
  for (std::size_t cell = 0; cell < scene.size(); ++cell) {
    if (snapshot.before[cell] != snapshot.after[cell]) scene.lit.push_back(cell);
  }
  scene.lit_meaning = {"erased", "지워진 칸"};
  scene.caption = say({"{} values have an equal neighbour and go at once. This round has no nudge.",
                       "같은 수와 인접한 수 {}개를 한꺼번에 지웁니다. 이번 라운드에는 nudge가 없습니다."},
                      scene.lit.size());
}

void draw_nudge(const Snapshot& snapshot, Scene& scene) {
  scene.details = {{"mean", {{snapshot.sum, snapshot.divisor}}}};
  if (snapshot.divisor == 0) {
    scene.caption = {"No value is left to take the mean of.", "남은 수가 없어 평균을 낼 수 없습니다."};
    return;
  }
  const std::int64_t whole = snapshot.sum / snapshot.divisor;
  const std::int64_t hundredths = snapshot.sum % snapshot.divisor * 100 / snapshot.divisor;
  const bool exact = snapshot.sum % snapshot.divisor * 100 % snapshot.divisor == 0;
  const std::string mean = snapshot.sum % snapshot.divisor == 0
                               ? std::to_string(whole)
                               : formatted("{}.{:02}{}", whole, hundredths, exact ? "" : "…");
  scene.caption = say(
      {"Nothing matches. The mean is {}/{} = {}, so values above {} lose 1 and values below {} gain 1.",
       "인접한 같은 수가 없습니다. 평균이 {}/{} = {}이므로 {}보다 큰 수는 1을 빼고 {}보다 작은 수는 1을 더합니다."},
      snapshot.sum, snapshot.divisor, mean, snapshot.lose_above, snapshot.gain_below);
}

}  // namespace

Scene draw(const Snapshot& snapshot) {
  const bool turns = snapshot.step == "turn";
  Scene scene = grid_scene(snapshot.discs, snapshot.slots, {snapshot.after},
                           turns ? Numbers() : Numbers{snapshot.before});
  scene.board.kind = bokgi::Board::Kind::rings;
  scene.board.row_name = {"disc", "원판"};
  scene.board.column_name = {"slot", "칸"};
  scene.blank = 0;
  const std::int64_t left =
      std::ssize(snapshot.after) - std::count(snapshot.after.begin(), snapshot.after.end(), 0);
  const std::int64_t sum = std::accumulate(snapshot.after.begin(), snapshot.after.end(), std::int64_t{0});
  scene.facts = {{{"sum", "합"}, std::to_string(sum)}, {{"values left", "남은 수"}, std::to_string(left)}};

  if (turns) {
    draw_turn(snapshot, scene);
    if (left == 0)
      scene.caption +=
          Text{" The board is blank, so the round ends.", " 남은 수가 없어 이 라운드는 여기서 끝납니다."};
  } else if (snapshot.step == "erase") {
    draw_erase(snapshot, scene);
  } else if (snapshot.step == "nudge") {
    draw_nudge(snapshot, scene);
  } else {
    scene.caption = say({"{} discs of {} slots. Disc 1 is innermost, and slots are numbered clockwise.",
                         "{1}칸짜리 원판 {0}개. 1번 원판이 가장 안쪽이고 칸 번호는 시계 방향입니다."},
                        snapshot.discs, snapshot.slots);
  }
  return scene;
}

}  // namespace bokgi::discs
