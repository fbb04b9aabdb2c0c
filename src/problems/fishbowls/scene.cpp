#include "problems/fishbowls/snapshot.hpp"

namespace bokgi::fishbowls {

Scene draw(const Snapshot& snapshot) {
  const Numbers numbers = state_of(snapshot).numbers;
  return grid_scene(1, static_cast<int>(numbers.size()), numbers);
}

}  // namespace bokgi::fishbowls
