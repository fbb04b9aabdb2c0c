#include "problems/discs/loop.hpp"

namespace bokgi::discs {

Outcome play(const Input& input, const Watch& watch) {
  return fits<std::int16_t>(input.values) ? run(Rules<std::int16_t, Fixed>{}, input, watch)
                                          : run(Rules<std::int32_t, Fixed>{}, input, watch);
}

}  // namespace bokgi::discs
