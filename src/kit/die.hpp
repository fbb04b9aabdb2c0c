// A die that rolls over a map, and its picture.
#pragma once

#include <array>

#include "kit/grid.hpp"

namespace bokgi {

enum Face { kTop, kBottom, kNorth, kSouth, kEast, kWest };
using Die = std::array<int, 6>;

inline void roll(Die& die, Compass heading) {
  // Clockwise from north: the face that leads, which the top becomes.
  constexpr Face kLeading[] = {kNorth, kEast, kSouth, kWest};
  const int way = static_cast<int>(heading) / 2;
  for (const Face face : {kLeading[way], kBottom, kLeading[(way + 2) % 4]}) std::swap(die[kTop], die[face]);
}

/// The die cut open and laid flat, with the top in the middle. If it has just `rolled`, its faces move.
inline Inset net_of(const Die& die, Text name, std::optional<Compass> rolled) {
  Inset net{name, {{1, 1}, {3, 1}, {0, 1}, {2, 1}, {1, 2}, {1, 0}}};
  for (const int number : die) net.labels.push_back(std::to_string(number));
  if (!rolled) return net;
  Die came_from = {kTop, kBottom, kNorth, kSouth, kEast, kWest};
  roll(came_from, *rolled);
  for (const int face : came_from) net.origins.push_back(net.spots[face]);
  return net;
}

}  // namespace bokgi
