#include "judge/watch/view.hpp"

#include <gmock/gmock.h>

namespace bokgi::judge {
namespace {

bool is_seen_as(std::string_view text, BoardShape shape, const Cells& cells) {
  for (int at = 0; at < shape.rows * shape.columns; ++at)
    shape.spots.push_back({at / shape.columns, at % shape.columns});
  const Value value = parse_value(text);
  const std::vector<View>& views = views_for(value.depth(), shape);
  return std::any_of(views.begin(), views.end(),
                     [&](const View& view) { return view.read(value, shape) == cells; });
}

TEST(Views, ReadAGridHoweverItIsKept) {
  for (const char* text :
       {"[[2, 0, 1], [0, 0, 3]]", "[[][0 2 0 1 ][0 0 0 3 ]]", "[(2, 0), (0, 0), (1, 3)]", "2 0 1 0 0 3",
        "[deque([2, -1, 1]), deque(['x', None, 3.0])]", "[[[7, 7], [], [4]], [[], [], [1, 2, 3]]]",
        "[[[1 1][][0 1]][[][][3]]]", "{(1, 1): 2, (1, 3): 1, (2, 3): 3}",
        "defaultdict(<class 'list'>, {(0, 0): [5, 5], (0, 2): [1], (1, 2): [1, 2, 2]})",
        "Counter({((1, 1), 4): 2, ((1, 3), 0): 1, ((2, 3), 0): 1, ((2, 3), 5): 2})",
        "[[0 0 5][0 0 1][0 2 1][1 2 0][1 2 0][1 2 7]]"}) {
    EXPECT_TRUE(is_seen_as(text, {2, 3, false, 0}, {2, 0, 1, 0, 0, 3})) << text;
    EXPECT_FALSE(is_seen_as(text, {2, 3, false, 0}, {2, 0, 1, 0, 3, 0})) << text;
  }
}

TEST(Views, ReadDigitsAsTextOrAsCharacterCodes) {
  for (const char* text :
       {"['010', '001']", "[deque(['0', '1', '0']), deque(['0', '0', '1'])]", "[[48 49 48 ][48 48 49 ]]"})
    EXPECT_TRUE(is_seen_as(text, {2, 3}, {0, 1, 0, 0, 0, 1})) << text;
}

TEST(Views, ReadTwoKindsOfThingHoweverTheyAreSpelt) {
  for (const char* text : {"[[1, 1, 0], [0, 2, 0]]", "[[-1, -1, 0], [0, 1, 0]]", "[[7, 8, 0], [0, -1, 0]]"}) {
    EXPECT_TRUE(is_seen_as(text, {.rows = 2, .columns = 3, .has_two_kinds = true}, {2, 2, 0, 0, 1, 0}))
        << text;
    EXPECT_FALSE(is_seen_as(text, {2, 3}, {2, 2, 0, 0, 1, 0})) << text;
  }
}

TEST(Views, HideOneMarkOfAWalkingPieceButNotTwo) {
  const BoardShape shape{.rows = 2, .columns = 2, .greatest = 4};
  EXPECT_TRUE(is_seen_as("[[9, 1], [0, 4]]", shape, {0, 1, 0, 4}));
  EXPECT_FALSE(is_seen_as("[[9, 1], [9, 4]]", shape, {0, 1, 0, 4}));
}

TEST(Views, ReadColumnsOfAnyHeight) {
  for (const char* text :
       {"[[3, 5], [14], [9]]", "[[5, -1, -1], [3, 14, 9]]", "[[0, 3, 14, 9], [0, 5]]", "[0, 3, 5, 14, 9, 0]"})
    EXPECT_TRUE(is_seen_as(text, {1, 4, true}, {3, 5, 14, 9})) << text;
}

TEST(Values, ComeOfAnyText) {
  const std::string text =
      "]]{'a': [1, (2.5, -), <x: 'y>\"]: 99999999999999999999 deque(" + std::string(100'000, '[');
  for (const std::size_t length : {0UL, 5UL, 20UL, 27UL, 31UL, 62UL, text.size()})
    EXPECT_LE(parse_value(text.substr(0, length)).depth(), 40);
}

}  // namespace
}  // namespace bokgi::judge
