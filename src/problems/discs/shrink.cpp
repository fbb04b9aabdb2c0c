#include <algorithm>

#include "problems/discs/discs.hpp"

namespace bokgi::discs {
namespace {

// A smaller board keeps its commands legal by holding x and k at their new limits.
Input resized(Input input, std::int32_t discs, std::int32_t slots, std::vector<std::int32_t> values) {
  for (Command& command : input.commands) {
    command.multiple = std::min(command.multiple, discs);
    command.distance = std::min(command.distance, slots - 1);
  }
  return {discs, slots, std::move(values), std::move(input.commands)};
}

}  // namespace

bool offer_smaller(const Input& input, const Offer<Input>& offer) {
  const auto drop_commands = [&](std::int32_t first, std::int32_t count) {
    return offer({input.discs, input.slots, input.values, without(input.commands, first, count)});
  };
  const auto drop_discs = [&](std::int32_t first, std::int32_t count) {
    return offer(resized(input, input.discs - count, input.slots,
                         without(input.values, first * input.slots, count * input.slots)));
  };
  const auto drop_slots = [&](std::int32_t first, std::int32_t count) {
    return offer(resized(input, input.discs, input.slots - count,
                         without_columns(input.values, input.slots, first, count)));
  };
  const auto simplify = [&](std::vector<std::int32_t> values) {
    return offer({input.discs, input.slots, std::move(values), input.commands});
  };
  return for_each_cut(static_cast<std::int32_t>(input.commands.size()), 1, drop_commands) ||
         for_each_cut(input.discs, 2, drop_discs) || for_each_cut(input.slots, 2, drop_slots) ||
         for_each_simpler(input.values, 1, simplify);
}

}  // namespace bokgi::discs
