// The picture of each step.
#pragma once

#include <algorithm>

#include "problems/dust/rules.hpp"

namespace bokgi::dust {

// Past this, four arrows a cell cannot be read, and would take most of a page's room for numbers.
constexpr std::size_t kMostCellsWithFlows = 400;

constexpr std::string_view kFan =
    "M12 12C8 8 9 3 13 3C17 3 17 8 12 12ZM12 12C17.5 10.5 21.3 13.9 19.3 17.4C17.3 20.8 13 18.3 12 12Z"
    "M12 12C10.5 17.5 5.7 19.1 3.7 15.6C1.7 12.2 6 9.7 12 12Z";

inline std::size_t cell_at(const Layout& layout, Spot spot) {
  return spot.row * layout.columns + spot.column;
}

inline std::int64_t dust_in(const std::vector<std::int64_t>& cells) {
  std::int64_t sum = 0;
  for (const std::int64_t amount : cells) sum += std::max<std::int64_t>(amount, 0);
  return sum;
}

inline std::vector<Spot> receivers_of(const Shot<Snapshot>& shot, Spot giver) {
  const auto [row, column] = giver;
  std::vector<Spot> spots{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}};
  std::erase_if(spots, [&](Spot spot) {
    const Layout& layout = shot.now.layout;
    return spot.row < 0 || spot.row >= layout.rows || spot.column < 0 || spot.column >= layout.columns ||
           shot.before.cells[cell_at(layout, spot)] == kPurifier;
  });
  return spots;
}

// Flows picture the right rule, so a mistaken step that they do not explain is drawn without them.
inline void add_flows_if_true(const Shot<Snapshot>& shot, std::vector<Flow> flows, Scene& scene) {
  std::vector<std::int64_t> cells = shot.before.cells;
  for (const Flow& flow : flows) {
    const std::int64_t amount = std::stoll(flow.amount);
    cells[cell_at(shot.now.layout, flow.from)] -= amount;
    if (std::int64_t& to = cells[cell_at(shot.now.layout, flow.to)]; to != kPurifier) to += amount;
  }
  if (cells == shot.now.cells) scene.flows = std::move(flows);
}

inline void draw_spread(const Shot<Snapshot>& shot, Scene& scene) {
  const std::vector<std::int64_t>& before = shot.before.cells;
  const auto fullest = std::max_element(before.begin(), before.end());
  if (*fullest < kParts) {
    scene.caption = shot.words.text("no-spread");
    return;
  }
  const Spot spot = scene.spot(fullest - before.begin());
  const std::int64_t share = a_fifth(*fullest);
  const auto exits = static_cast<std::uint8_t>(receivers_of(shot, spot).size());
  scene.caption = shot.words("spread", spot.row + 1, spot.column + 1, *fullest, share, int{exits},
                             less_what_it_gave(*fullest, share, exits));

  if (scene.size() > kMostAnimatedCells) return;
  const bool has_room = scene.size() <= kMostCellsWithFlows;
  std::vector<std::int64_t> shares(scene.size());
  std::vector<std::int64_t> cells = before;
  std::vector<Flow> flows;
  for (std::size_t cell = 0; cell < scene.size(); ++cell) {
    if (before[cell] < kParts) continue;
    shares[cell] = a_fifth(before[cell]);
    for (const Spot receiver : receivers_of(shot, scene.spot(cell))) {
      cells[cell] -= shares[cell];
      cells[cell_at(shot.now.layout, receiver)] += shares[cell];
      if (has_room) flows.push_back({scene.spot(cell), receiver, std::to_string(shares[cell])});
    }
  }
  if (cells != shot.now.cells) return;
  scene.flows = std::move(flows);
  if (!has_room) scene.shares = {std::move(shares)};
}

inline void draw_blow(const Shot<Snapshot>& shot, Scene& scene) {
  const Layout& layout = shot.now.layout;
  std::vector<Flow> flows;
  std::vector<std::int64_t> swallowed;
  for (const Circuit& circuit : shot.now.circuits) {
    std::vector<Spot> way;
    circuit.for_each_place([&](std::int32_t place) { way.push_back(layout.spot(place)); });
    swallowed.push_back(shot.before.cells[cell_at(layout, way.back())]);
    way.push_back(layout.spot(circuit.purifier));
    for (std::size_t at = 0; at + 1 < way.size(); ++at) {
      scene.lit.push_back(cell_at(layout, way[at]));
      const std::int64_t amount = shot.before.cells[scene.lit.back()];
      if (amount > 0) flows.push_back({way[at], way[at + 1], std::to_string(amount)});
    }
  }
  add_flows_if_true(shot, std::move(flows), scene);
  scene.lit_meaning = shot.words.text("in-the-wind");
  swallowed.resize(2);
  scene.caption = shot.words("blow", swallowed[0], swallowed[1]);
  scene.details = {{"swallowed", {swallowed}}};
}

inline void draw(const Shot<Snapshot>& shot, Scene& scene) {
  const Layout& layout = shot.now.layout;
  scene.blank = 0;
  // A -1 that a mistake has blown out of the first column stays a number, to be seen for what it is.
  for (int row = 0; row < layout.rows; ++row) {
    if (shot.now.cells[cell_at(layout, {row, 0})] == kPurifier)
      scene.markers.push_back({{row, 0}, {Symbol::Look::fixture, "#", shot.words.text("purifier"), kFan}});
  }
  scene.facts = {{shot.words.text("total"), std::to_string(dust_in(shot.now.cells))}};

  if (shot.step == "spread") {
    draw_spread(shot, scene);
  } else if (shot.step == "blow") {
    draw_blow(shot, scene);
  } else {
    const int upper = scene.markers.front().at.row + 1;
    scene.caption = shot.words("start", layout.rows, layout.columns, upper, upper + 1);
  }
}

}  // namespace bokgi::dust
