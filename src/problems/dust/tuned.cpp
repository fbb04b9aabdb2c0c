#include "problems/dust/rules.hpp"

namespace bokgi::dust {

Outcome play_tuned(const Input& input, Run<Snapshot>& run) {
  const std::int32_t greatest = vectorised([&]() BOKGI_KERNEL {
    std::int32_t most = 0;
    for (const std::int32_t amount : input.cells) most = std::max(most, amount);
    return most;
  });
  return greatest + (kParts - 1) <= INT16_MAX ? play(Rules<std::int16_t, Fixed>{}, input, run)
                                              : play(Rules<std::int32_t, Fixed>{}, input, run);
}

}  // namespace bokgi::dust
