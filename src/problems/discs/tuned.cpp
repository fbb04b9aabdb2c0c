#include "problems/discs/rules.hpp"

namespace bokgi::discs {

Outcome play_tuned(const Input& input, Run<Snapshot>& run) {
  return fits<std::int16_t>(input.values) ? play(Rules<std::int16_t, Fixed>{}, input, run)
                                          : play(Rules<std::int32_t, Fixed>{}, input, run);
}

}  // namespace bokgi::discs
