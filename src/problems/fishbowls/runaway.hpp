#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/replay.hpp"

namespace bokgi::fishbowls {

/// Ends a run with mistakes that would not end by itself. No rule depends on the row's absolute level,
/// so a row that returns to an earlier shape repeats for ever; Brent's method finds that.
class RunawayGuard {
 public:
  /// Call before each round that is to be played.
  std::optional<Outcome::Kind> ending(std::span<const std::int64_t> row, std::int64_t least,
                                      std::int64_t most) {
    if (least < -kLargestCount || most > kLargestCount || ++rounds_ > kMostRounds)
      return Outcome::Kind::unknown;
    if (std::equal(row.begin(), row.end(), shape_.begin(), shape_.end(),
                   [&](std::int64_t count, std::int64_t earlier) { return count - least == earlier; })) {
      return Outcome::Kind::hang;
    }
    if (std::has_single_bit(rounds_)) {
      shape_.assign(row.begin(), row.end());
      for (std::int64_t& count : shape_) count -= least;
    }
    return std::nullopt;
  }

 private:
  // One more round from here may overflow a real program's 32-bit integers.
  static constexpr std::int64_t kLargestCount = 100'000'000;
  static constexpr std::uint32_t kMostRounds = 600;

  std::vector<std::int64_t> shape_;
  std::uint32_t rounds_ = 0;
};

}  // namespace bokgi::fishbowls
