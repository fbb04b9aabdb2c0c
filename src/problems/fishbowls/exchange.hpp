// Who neighbours whom in a pile, and the kernel that passes fish between them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/simd.hpp"
#include "problems/fishbowls/pile.hpp"

namespace bokgi::fishbowls {

/// Kernels run over whole multiples of this many bowls, which spares short rows a scalar remainder.
constexpr std::int32_t kLanes = 32;

constexpr std::int32_t padded(std::int32_t bowls) {
  return (bowls + kLanes - 1) / kLanes * kLanes;
}

/// A finished pile, with each bowl's neighbours by their distance in state order.
struct Layout {
  enum Link : std::uint8_t {
    kNext = 1,  ///< The bowl above, or along the tail the one to the right.
    kPrevious = 2,
    kNextColumn = 4,
    kPreviousColumn = 8
  };

  explicit Layout(Pile finished)
      : pile(std::move(finished)), links(padded(pile.size())), joins_tail(pile.tail > 0) {
    const std::int32_t block = pile.block_size();
    std::uint8_t* const link = links.data();
    std::fill_n(link, block, kNext | kPrevious | kNextColumn | kPreviousColumn);
    std::fill_n(link + block, pile.tail, kNext | kPrevious);
    for (std::int32_t floor = 0; floor < block; floor += pile.height) {
      link[floor] &= ~kPrevious;
      link[floor + pile.height - 1] &= ~kNext;
    }
    for (std::int32_t level = 0; level < pile.height; ++level) {
      link[level] &= ~kPreviousColumn;
      link[corner() + level] &= ~kNextColumn;
    }
    if (joins_tail) {
      link[block] &= ~kPrevious;
      link[block + pile.tail - 1] &= ~kNext;
    }
  }

  /// The block's bottom right bowl. Its link to the tail fits neither distance and is kept apart.
  std::int32_t corner() const { return pile.block_size() - pile.height; }

  template <class Value>
  void flatten(Value* bowls, Value* scratch) const {
    if (flatten_order.empty()) return;
    std::copy_n(bowls, pile.size(), scratch);
    for (std::int32_t at = 0; at < pile.size(); ++at) bowls[at] = scratch[flatten_order[at]];
  }

  Pile pile;
  std::vector<std::uint8_t> links;
  bool joins_tail;
  std::vector<std::int32_t> flatten_order;
};

/// Counts in state order, with room for the kernels to read a column or a vector past either end.
template <class Value>
class Bowls {
 public:
  Bowls(std::int32_t bowls, std::int32_t tallest)
      : margin_(tallest), values_(bowls + 2 * (tallest + kLanes)) {}
  Value* data() { return values_.data() + margin_; }

 private:
  std::int32_t margin_;
  std::vector<Value> values_;
};

/// `share(a − b, upward)` is what bowl a hands to its right or upper neighbour b; negative if it receives.
template <class Value, class Share>
void exchange_at_once(const Layout& layout, const Value* before, Value* after, const Share& share) {
  const auto flow = [&](Value own, Value other, bool upward)
                        BOKGI_KERNEL { return share(static_cast<Value>(own - other), upward); };
  const std::int32_t block = layout.pile.block_size();
  vectorised([&]() BOKGI_KERNEL {
    const Value* __restrict old = before;
    Value* __restrict fresh = after;
    const std::uint8_t* __restrict links = layout.links.data();
    const std::ptrdiff_t height = layout.pile.height;
    const std::ptrdiff_t end = padded(layout.pile.size());
    for (std::ptrdiff_t at = 0; at < end; ++at) {
      const auto through = [link = links[at]](std::uint8_t side, Value fish)
                               BOKGI_KERNEL { return static_cast<Value>((link & side) != 0 ? fish : 0); };
      const Value own = old[at];
      fresh[at] = static_cast<Value>(own - through(Layout::kNext, flow(own, old[at + 1], at < block)) +
                                     through(Layout::kPrevious, flow(old[at - 1], own, at < block)) -
                                     through(Layout::kNextColumn, flow(own, old[at + height], false)) +
                                     through(Layout::kPreviousColumn, flow(old[at - height], own, false)));
    }
  });
  if (layout.joins_tail) {
    const Value fish = flow(before[layout.corner()], before[block], false);
    after[layout.corner()] -= fish;
    after[block] += fish;
  }
}

}  // namespace bokgi::fishbowls
