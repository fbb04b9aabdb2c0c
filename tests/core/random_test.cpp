#include "core/random.hpp"

#include <gtest/gtest.h>

#include <set>

namespace bokgi {
namespace {

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.bits(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.bits(), 0x6E789E6AA1B965F4U);
}

TEST(Random, ReachesBothEndsOfARangeAndNothingOutside) {
  Random random(1);
  std::set<int> seen;
  for (int draw = 0; draw < 200; ++draw) seen.insert({random.between(-1, 2), random.edgy({-1, 2})});
  EXPECT_EQ(seen, (std::set{-1, 0, 1, 2}));
}

}  // namespace
}  // namespace bokgi
