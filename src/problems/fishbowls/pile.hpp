// Where the bowls of a row stand after stacking, rolling or folding. This depends on N alone.
#pragma once

#include <cstdint>
#include <vector>

namespace bokgi::fishbowls {

/// A column from the left and a level from the floor, both from 0.
struct Spot {
  std::int32_t column = 0;
  std::int32_t level = 0;
};

/// Where the bowl with this index in state order stands, in a pile whose block is width × height.
inline Spot spot_of(std::int32_t index, std::int32_t width, std::int32_t height) {
  const std::int32_t block = width * height;
  return index < block ? Spot{index / height, index % height} : Spot{width + index - block, 0};
}

/// Bowls that follow each other in the row and stand in a straight line. Turning keeps lines straight,
/// so a rolled pile is about 2√N strokes and a folded one is 4.
struct Stroke {
  std::int32_t first = 0;  ///< The first bowl's place in the row.
  std::int32_t length = 0;
  Spot start;
  Spot direction;

  Spot spot(std::int32_t along) const {
    return {start.column + along * direction.column, start.level + along * direction.level};
  }
};

/// A full block of width × height, and to its right the tail: the row's last bowls, still on the floor.
/// State order is column by column from the floor up, so the tail keeps its places.
struct Pile {
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::int32_t tail = 0;
  std::vector<Stroke> strokes;

  std::int32_t block_size() const { return width * height; }
  std::int32_t size() const { return block_size() + tail; }
  std::int32_t index(Spot spot) const { return spot.column * height + spot.level; }

  /// Copies `row` into `laid`, in state order.
  template <class Value>
  void lay(const Value* __restrict row, Value* __restrict laid) const {
    for (const Stroke& stroke : strokes) {
      const Value* from = row + stroke.first;
      const std::ptrdiff_t stride = index(stroke.direction);
      std::ptrdiff_t to = index(stroke.start);
      for (std::int32_t along = 0; along < stroke.length; ++along, to += stride) laid[to] = from[along];
    }
    for (std::int32_t at = block_size(); at < size(); ++at) laid[at] = row[at];
  }
};

/// The first `width` bowls of a plain row as a block of height 1.
inline Pile on_the_floor(std::int32_t bowls, std::int32_t width) {
  return {width, 1, bowls - width, {{0, width, {0, 0}, {1, 0}}}};
}

/// `move` takes a spot to a spot, and straight lines to straight lines.
template <class Move>
Stroke moved(Stroke stroke, const Move& move) {
  const Spot start = move(stroke.start);
  const Spot next = move(stroke.spot(1));
  return {stroke.first, stroke.length, start, {next.column - start.column, next.level - start.level}};
}

/// Sets the block on the tail; `turn(spot, width, height)` says where each of its bowls lands.
template <class Turn>
void roll(Pile& pile, const Turn& turn) {
  for (Stroke& stroke : pile.strokes) {
    stroke = moved(stroke, [&](Spot spot) { return turn(spot, pile.width, pile.height); });
  }
  pile.strokes.push_back({pile.block_size(), pile.height, {0, 0}, {1, 0}});
  pile = {pile.height, pile.width + 1, pile.tail - pile.height, std::move(pile.strokes)};
}

/// Sets the left half on the right half. Every stroke spans the whole width, and there is no tail.
template <class Turn>
void fold(Pile& pile, const Turn& turn) {
  const std::int32_t half = pile.width / 2;
  std::vector<Stroke> strokes;
  for (const Stroke& whole : pile.strokes) {
    for (const std::int32_t along : {0, half}) {
      const Stroke piece{whole.first + along, half, whole.spot(along), whole.direction};
      strokes.push_back(moved(piece, [&](Spot spot) {
        return piece.start.column < half ? turn(spot, half, pile.height)
                                         : Spot{spot.column - half, spot.level};
      }));
    }
  }
  pile = {half, pile.height * 2, 0, std::move(strokes)};
}

}  // namespace bokgi::fishbowls
