#include "problems/dust/loop.hpp"

namespace bokgi::dust {

Outcome play(const Input& input, const Watch& watch) {
  const std::int32_t greatest = vectorised([&]() BOKGI_KERNEL {
    std::int32_t most = 0;
    for (const std::int32_t amount : input.cells) most = std::max(most, amount);
    return most;
  });
  return greatest + (kParts - 1) <= INT16_MAX ? run(Rules<std::int16_t, Fixed>{}, input, watch)
                                              : run(Rules<std::int32_t, Fixed>{}, input, watch);
}

}  // namespace bokgi::dust
