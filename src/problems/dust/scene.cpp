#include <algorithm>

#include "problems/dust/rules.hpp"
#include "problems/dust/snapshot.hpp"

namespace bokgi::dust {
namespace {

// Past this, four arrows a cell cannot be read, and would take most of a page's room for numbers.
constexpr std::size_t kMostCellsWithShares = 400;

constexpr Symbol kPurifierSymbol{
    Symbol::Look::fixture,
    "#",
    {"purifier", "공기청정기"},
    "M12 12C8 8 9 3 13 3C17 3 17 8 12 12ZM12 12C17.5 10.5 21.3 13.9 19.3 17.4C17.3 20.8 13 18.3 12 12Z"
    "M12 12C10.5 17.5 5.7 19.1 3.7 15.6C1.7 12.2 6 9.7 12 12Z"};

std::size_t cell_at(const Layout& layout, Spot spot) {
  return spot.row * layout.columns + spot.column;
}

std::int64_t dust_in(const std::vector<std::int64_t>& cells) {
  std::int64_t sum = 0;
  for (const std::int64_t amount : cells) sum += std::max<std::int64_t>(amount, 0);
  return sum;
}

std::vector<Spot> receivers_of(const Snapshot& snapshot, Spot giver) {
  const auto [row, column] = giver;
  std::vector<Spot> spots{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}};
  std::erase_if(spots, [&](Spot spot) {
    const Layout& layout = snapshot.layout;
    return spot.row < 0 || spot.row >= layout.rows || spot.column < 0 || spot.column >= layout.columns ||
           snapshot.before[cell_at(layout, spot)] == kPurifier;
  });
  return spots;
}

// Flows picture the right rule, so a mistaken step that they do not explain is drawn without them.
void add_flows_if_true(const Snapshot& snapshot, std::vector<Flow> flows, Scene& scene) {
  std::vector<std::int64_t> cells = snapshot.before;
  for (const Flow& flow : flows) {
    const std::int64_t amount = std::stoll(flow.amount);
    cells[cell_at(snapshot.layout, flow.from)] -= amount;
    if (std::int64_t& to = cells[cell_at(snapshot.layout, flow.to)]; to != kPurifier) to += amount;
  }
  if (cells == snapshot.after) scene.flows = std::move(flows);
}

void draw_spread(const Snapshot& snapshot, Scene& scene) {
  const std::vector<std::int64_t>& before = snapshot.before;
  const auto fullest = std::max_element(before.begin(), before.end());
  if (*fullest < kParts) {
    scene.caption = {"No cell holds 5 or more, so nothing spreads.",
                     "먼지가 5 이상인 칸이 없어 확산이 일어나지 않습니다."};
    return;
  }
  const Spot spot = scene.spot(fullest - before.begin());
  const std::int64_t share = a_fifth(*fullest);
  const auto exits = static_cast<std::uint8_t>(receivers_of(snapshot, spot).size());
  scene.caption = say(
      {"Every cell with 5 or more spreads at once. The fullest, at row {0}, column {1}, gives ⌊{2}/5⌋ = {3} to each of {4} neighbours and keeps {5}.",
       "먼지가 5 이상인 칸이 동시에 확산합니다. 가장 많은 {0}행 {1}열은 인접한 {4}칸에 ⌊{2}/5⌋ = {3}씩 주고 {5}만큼 남깁니다."},
      spot.row + 1, spot.column + 1, *fullest, share, int{exits}, less_what_it_gave(*fullest, share, exits));

  if (scene.size() > kMostCellsWithShares) return;
  std::vector<Flow> flows;
  for (std::size_t cell = 0; cell < scene.size(); ++cell) {
    if (before[cell] < kParts) continue;
    for (const Spot receiver : receivers_of(snapshot, scene.spot(cell))) {
      flows.push_back({scene.spot(cell), receiver, std::to_string(a_fifth(before[cell]))});
    }
  }
  add_flows_if_true(snapshot, std::move(flows), scene);
}

void draw_blow(const Snapshot& snapshot, Scene& scene) {
  const Layout& layout = snapshot.layout;
  std::vector<Flow> flows;
  std::vector<std::int64_t> swallowed;
  for (const Circuit& circuit : snapshot.circuits) {
    std::vector<Spot> way;
    circuit.for_each_place([&](std::int32_t place) { way.push_back(layout.spot(place)); });
    swallowed.push_back(snapshot.before[cell_at(layout, way.back())]);
    way.push_back(layout.spot(circuit.purifier));
    for (std::size_t at = 0; at + 1 < way.size(); ++at) {
      scene.lit.push_back(cell_at(layout, way[at]));
      const std::int64_t amount = snapshot.before[scene.lit.back()];
      if (amount > 0) flows.push_back({way[at], way[at + 1], std::to_string(amount)});
    }
  }
  add_flows_if_true(snapshot, std::move(flows), scene);
  scene.lit_meaning = {"in the wind", "바람이 지나는 칸"};
  swallowed.resize(2);
  scene.caption = say(
      {"Dust on the two loops moves one cell. The purifier swallows {} from above and {} from below, and blows out clean air.",
       "두 경로의 먼지가 한 칸씩 움직입니다. 공기청정기는 위에서 {}, 아래에서 {}만큼 빨아들이고 깨끗한 바람을 내보냅니다."},
      swallowed[0], swallowed[1]);
  scene.details = {{"swallowed", {swallowed}}};
}

}  // namespace

Scene draw(const Snapshot& snapshot) {
  const Layout& layout = snapshot.layout;
  Scene scene = grid_scene(layout.rows, layout.columns, {snapshot.after}, {snapshot.before});
  scene.blank = 0;
  // A -1 that a mistake has blown out of the first column stays a number, to be seen for what it is.
  for (int row = 0; row < layout.rows; ++row) {
    if (snapshot.after[cell_at(layout, {row, 0})] == kPurifier)
      scene.markers.push_back({{row, 0}, kPurifierSymbol});
  }
  scene.facts = {{{"total dust", "먼지 합"}, std::to_string(dust_in(snapshot.after))}};

  if (snapshot.step == "spread") {
    draw_spread(snapshot, scene);
  } else if (snapshot.step == "blow") {
    draw_blow(snapshot, scene);
  } else {
    const int upper = scene.markers.front().at.row + 1;
    scene.caption = say({"A room of {} × {} cells, with the purifier in rows {} and {}.",
                         "{} × {} 크기의 방. 공기청정기는 {}행과 {}행에 있습니다."},
                        layout.rows, layout.columns, upper, upper + 1);
  }
  return scene;
}

}  // namespace bokgi::dust
