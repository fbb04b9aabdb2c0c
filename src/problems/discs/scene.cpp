#include "problems/discs/snapshot.hpp"

namespace bokgi::discs {

Scene draw(const Snapshot& snapshot) {
  const Numbers numbers = state_of(snapshot).numbers;
  return grid_scene(1, static_cast<int>(numbers.size()), numbers);
}

}  // namespace bokgi::discs
