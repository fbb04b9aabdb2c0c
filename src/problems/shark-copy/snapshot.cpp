#include "problems/shark-copy/snapshot.hpp"

namespace bokgi::shark_copy {

State state_of(const Snapshot& snapshot) {
  const Hazards& hazards = snapshot.after.hazards;
  Numbers scent;
  for (int cell = 0; cell < kCells; ++cell)
    scent.values.push_back((hazards.scented & cell_bit(cell)) != 0 ? 1 : 0);
  const Numbers shark{{hazards.shark / kSide + 1, hazards.shark % kSide + 1}};
  return {snapshot.after.fish.in_cell,
          {{"headings", snapshot.after.fish.facing}, {"scent", scent}, {"shark", shark}}};
}

}  // namespace bokgi::shark_copy
