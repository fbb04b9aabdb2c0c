// The shark's routes from each cell, in the order that breaks ties. They depend on the rules alone.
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

/// Plans each cell's routes the first time that the shark stands there.
class RouteBook {
 public:
  template <class Rules>
  const std::vector<Route>& from(int start, const Rules& rules) {
    if (routes_[start].empty()) plan(start, rules);
    return routes_[start];
  }

 private:
  template <class Rules>
  __attribute__((noinline)) void plan(int start, const Rules& rules) {
    const std::array<Heading, 4> order = rules.tie_order();
    routes_[start].reserve(order.size() * order.size() * order.size());
    for (const Heading first : order) {
      for (const Heading second : order) {
        for (const Heading third : order) {
          Route route{{first, second, third}};
          if (!walk(route, start) && !rules.survives_edge()) continue;
          if (!rules.allows_revisit(route) || !rules.allows_return(route, start)) continue;
          for (int step = 0; step < kRouteSteps; ++step) {
            route.scored[step] = rules.scores_step(route, step) ? route.entered[step] : kOffBoard;
            route.eaten |= cell_bit(route.entered[step]) & kAllCells;
          }
          route.scored[kRouteSteps] = kOffBoard;
          rules.treat_start(route, start);
          routes_[start].push_back(route);
        }
      }
    }
  }

  /// Returns whether every step stays on the board.
  static bool walk(Route& route, int start) {
    bool on_board = true;
    route.end = static_cast<std::uint8_t>(start);
    for (int step = 0; step < kRouteSteps; ++step) {
      route.entered[step] = kNeighbour[route.end][route.moves[step]];
      if (route.entered[step] == kOffBoard) {
        on_board = false;
      } else {
        route.end = route.entered[step];
      }
    }
    return on_board;
  }

  std::array<std::vector<Route>, kCells> routes_;
};

}  // namespace bokgi::shark_copy
