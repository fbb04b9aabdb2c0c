#include "problems/shark-copy/snapshot.hpp"

namespace bokgi::shark_copy {

Scene draw(const Snapshot& snapshot) {
  const Numbers numbers = state_of(snapshot).numbers;
  return grid_scene(1, static_cast<int>(numbers.size()), numbers);
}

}  // namespace bokgi::shark_copy
