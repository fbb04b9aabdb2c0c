#include "core/search_inputs.hpp"

#include <iterator>

namespace bokgi {

std::vector<std::int32_t> without_columns(const std::vector<std::int32_t>& grid, std::int32_t width,
                                          std::int32_t first, std::int32_t count) {
  std::vector<std::int32_t> kept;
  for (std::int32_t at = 0; at < std::ssize(grid); ++at) {
    if (at % width < first || at % width >= first + count) kept.push_back(grid[at]);
  }
  return kept;
}

bool for_each_simpler(const std::vector<std::int32_t>& values, std::int32_t least,
                      const std::function<bool(std::vector<std::int32_t>)>& use) {
  std::vector<std::int32_t> distinct;
  std::copy_if(values.begin(), values.end(), std::back_inserter(distinct),
               [&](auto value) { return value >= least; });
  std::sort(distinct.begin(), distinct.end());
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  if (distinct.empty()) return false;

  const auto size = static_cast<std::int32_t>(values.size());
  const auto change = [&](std::int32_t first, std::int32_t count, const auto& simpler) {
    std::vector<std::int32_t> changed = values;
    for (std::int32_t at = first; at < first + count; ++at) {
      if (changed[at] >= least) changed[at] = static_cast<std::int32_t>(simpler(changed[at]));
    }
    return changed != values && use(std::move(changed));
  };
  const auto ranked = [&](std::int32_t value) {
    return least + (std::lower_bound(distinct.begin(), distinct.end(), value) - distinct.begin());
  };
  const auto shifted = [&](std::int32_t value) { return least + value - distinct.front(); };
  const auto halved = [&](std::int32_t value) { return least + (value - least) / 2; };
  const auto lowest = [&](std::int32_t /*value*/) { return least; };
  return change(0, size, ranked) || change(0, size, shifted) || change(0, size, halved) ||
         for_each_cut(size, 0,
                      [&](std::int32_t first, std::int32_t count) { return change(first, count, lowest); });
}

}  // namespace bokgi
