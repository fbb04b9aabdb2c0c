// The shark's routes from each cell.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "problems/shark-copy/sea.hpp"

namespace bokgi::shark_copy {

constexpr int kRouteSteps = 3;

struct Route {
  std::array<Heading, kRouteSteps> moves{};
  std::array<std::uint8_t, kRouteSteps> entered{};  ///< kOffBoard for a step that was not taken.
  std::uint8_t end = 0;
  std::array<std::uint8_t, kRouteSteps + 1> scored{};  ///< Padded with kOffBoard.
  CellSet eaten = 0;

  bool leaves_board() const { return std::find(entered.begin(), entered.end(), kOffBoard) != entered.end(); }
  bool reenters(int step) const {
    const auto earlier_end = entered.begin() + step;
    return entered[step] != kOffBoard &&
           std::find(entered.begin(), earlier_end, entered[step]) != earlier_end;
  }

  template <class Count>
  Count score(const School<Count>& fish) const {
    return fish.in_cell[scored[0]] + fish.in_cell[scored[1]] + fish.in_cell[scored[2]] +
           fish.in_cell[scored[3]];
  }
};

/// All 64, by up < left < down < right. A step that would leave the board is not taken.
__attribute__((noinline)) inline std::vector<Route> all_routes(int start) {
  constexpr Heading kOrder[] = {kNorth, kWest, kSouth, kEast};
  std::vector<Route> routes(64);
  for (std::size_t at = 0; at < routes.size(); ++at) {
    Route& route = routes[at];
    route.moves = {kOrder[at / 16], kOrder[at / 4 % 4], kOrder[at % 4]};
    route.end = static_cast<std::uint8_t>(start);
    route.scored.fill(kOffBoard);
    for (int step = 0; step < kRouteSteps; ++step) {
      route.entered[step] = kNeighbour[route.end][route.moves[step]];
      if (!route.reenters(step)) route.scored[step] = route.entered[step];
      if (route.entered[step] == kOffBoard) continue;
      route.end = route.entered[step];
      route.eaten |= cell_bit(route.end);
    }
  }
  return routes;
}

/// Each cell's routes, planned the first time that the shark stands there.
using RouteBook = std::array<std::vector<Route>, kCells>;

}  // namespace bokgi::shark_copy
