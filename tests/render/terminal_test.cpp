#include "render/comparison.hpp"
#include "render/picture.hpp"
#include "render/screenful.hpp"
#include "render/support.hpp"

namespace bokgi::render {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

ComparisonOptions options(std::size_t columns) {
  return {.screen = {columns}, .right_title = "right", .wrong_title = "yours"};
}

TEST(Wrap, CountsHangulAsTwoColumns) {
  EXPECT_THAT(wrap("가나 다라 마바 ab", 11, "- "), ElementsAre("- 가나 다라", "  마바 ab"));
}

TEST(Wrap, KeepsNewlinesAndLongWords) {
  EXPECT_THAT(wrap("a\n  b /a/long/path c", 6), ElementsAre("a", "  b", "/a/long/path", "c"));
}

TEST(Wrap, GivesColourCodesNoWidth) {
  const std::string red = Screen{80, true}.styled(Style::bad, "ab");
  EXPECT_EQ(red, "\x1b[1;31mab\x1b[0m");
  EXPECT_THAT(wrap(red + " cd ef", 5), ElementsAre(red + " cd", "ef"));
}

std::string fitted(std::optional<std::size_t> rows, std::size_t picture_rows = 3) {
  using enum Piece::Role;
  const std::vector<Piece> pieces{
      {{"e"}},          {{"h", "h"}, hint}, {{"_"}, gap}, {Lines(picture_rows, "p"), picture},
      {{"c"}, caption}, {{"_"}, gap},       {{"folds"}}};
  std::string shown;
  for (const std::string& line : screenful(pieces, {.columns = 4, .rows = rows}, {"!"})) shown += line[0];
  return shown;
}

TEST(Screenful, GivesUpWhatMattersLeastFirst) {
  EXPECT_EQ(fitted(12), "ehh_pppc_f");
  EXPECT_EQ(fitted(11), "ehh_ppp_f");
  EXPECT_EQ(fitted(10), "ehh_pppf");
  EXPECT_EQ(fitted(9), "ehhpppf");
  EXPECT_EQ(fitted(8), "epppf!");
  EXPECT_EQ(fitted(7), "ehhf!");
  EXPECT_EQ(fitted(6), "e_f!");
}

TEST(Screenful, CutsNothingWhereThatWouldNotHelp) {
  EXPECT_EQ(fitted(4), "ehh_ppp_f");
  EXPECT_EQ(fitted(std::nullopt, 19), "ehh_" + std::string(19, 'p') + "_f");
}

TEST(Picture, DrawsAPlainGridWithAFixture) {
  Scene scene = grid_scene(2, 3, {{-1, 12, 0, 4, 5, 6}});
  scene.before = {{-1, 15, 0, 4, 5, 6}};
  scene.blank = 0;
  scene.markers = {{{0, 0}, {Symbol::Look::fixture, "#", {"a wall", "벽"}}}};
  EXPECT_EQ(joined(picture(scene, {})),
            "     1   2   3\n"
            "  ┌────────────\n"
            "1 │  #  12*  .\n"
            "2 │  4   5   6\n");
}

TEST(Picture, ContinuesAWideBoardBelow) {
  EXPECT_EQ(joined(picture(grid_scene(1, 4, {{5, 6, 7, 8}}), {10})),
            "    1  2\n  ┌──────\n1 │ 5  6\n"
            "    3  4\n  ┌──────\n1 │ 7  8\n");
}

TEST(Compare, MarksTheCellsThatDiffer) {
  EXPECT_EQ(joined(compare(grid_scene(1, 2, {{1, 2}}), grid_scene(1, 2, {{1, -3}}), options(80))),
            "right         yours\n"
            "    1  2           1   2\n"
            "1 │ 1 <2>     1 │  1 <-3>\n"
            "< > differs\n");
}

TEST(Compare, StacksOnANarrowScreen) {
  const Lines lines = compare(grid_scene(1, 2, {{1, 2}}), grid_scene(1, 2, {{1, 3}}), options(20));
  EXPECT_THAT(lines,
              ElementsAre("right", "    1  2", "1 │ 1 <2>", "yours", "    1  2", "1 │ 1 <3>", "< > differs"));
}

TEST(Compare, CropsALargeBoardAroundTheDifference) {
  const Scene right = grid_scene(50, 50, {std::vector<std::int64_t>(2500, 1000)});
  Numbers printed = right.values;
  printed.values[47 * 50 + 31] = 999;
  const Lines lines = compare(right, printed, options(80));
  EXPECT_LE(lines.size(), 13U);
  EXPECT_THAT(lines, Contains(::testing::ContainsRegex("^48 .*<1000>.*48 .*<999>")));
  for (const std::string& line : lines) EXPECT_LE(columns_of(line), 80U) << line;
}

TEST(Compare, SaysWhenNumbersAreMissingAndShowsThemAsText) {
  const std::string text = joined(compare(grid_scene(1, 2, {{1, 2}}), Numbers{{}, {"\x1b[2J"}}, options(80)));
  EXPECT_THAT(text, HasSubstr("<\\x1b[2J>"));
  EXPECT_THAT(text, HasSubstr("<?>"));
  EXPECT_THAT(text, HasSubstr("has 2 numbers, but 1"));
}

TEST(Compare, ShowsArrowsWhereOnlyTheyDiffer) {
  Scene right = grid_scene(1, 1, {{1}});
  right.board.kind = Board::Kind::rooms;
  Scene wrong = right;
  right.arrows = {{{0, 0}, Compass::west, "1"}};
  wrong.arrows = {{{0, 0}, Compass::north, "1"}};
  EXPECT_THAT(compare(right, wrong, options(80)), Contains(::testing::ContainsRegex("←1.*↑1")));
}

}  // namespace
}  // namespace bokgi::render
