#include "core/unicode.hpp"

#include <gtest/gtest.h>

namespace bokgi {
namespace {

TEST(Unicode, HangulTakesTwoColumns) {
  EXPECT_EQ(display_width("복기 1"), 6U);
  EXPECT_EQ(excerpt("원판 돌리기", 8), "원판 돌…");
  EXPECT_EQ(excerpt("a\nb", 3), "a b");
}

TEST(Unicode, PrintableTextCannotDriveATerminal) {
  EXPECT_EQ(printable("a\x1b[0m\r\n\rb\xC2\x9B\t"), "a\\x1b[0m\n\\x0db\\x9b\t");
  EXPECT_EQ(printable("\xE2\x80\xAE\xE2\x80\xAC"), "\\u202e\\u202c");
  EXPECT_EQ(printable("\xFF.\xEA\xB0"), "\uFFFD.\uFFFD");
}

}  // namespace
}  // namespace bokgi
