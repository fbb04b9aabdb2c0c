#include "process/cache.hpp"

#include <gtest/gtest.h>

#include <thread>
#include <vector>

#include "process/scoped.hpp"

namespace bokgi::process {
namespace {

namespace fs = std::filesystem;

class Cache : public ::testing::Test {
 protected:
  std::vector<fs::path> entries() const {
    return {fs::directory_iterator(folder.path() / "bokgi/builds"), {}};
  }

  testing::TemporaryFolder folder;
  testing::ScopedVariable home{"XDG_CACHE_HOME", folder.path()};
};

TEST_F(Cache, ReturnsTheLastValueStoredUnderAKey) {
  EXPECT_EQ(cache::load("key"), std::nullopt);
  cache::store("key", "old");
  cache::store("key", "new");
  EXPECT_EQ(cache::load("key"), "new");
  EXPECT_EQ(cache::load("other"), std::nullopt);
}

TEST_F(Cache, MissesOnAnEntryThatWasCutShort) {
  cache::store("key", "a long value");
  fs::resize_file(entries()[0], fs::file_size(entries()[0]) - 1);
  EXPECT_EQ(cache::load("key"), std::nullopt);
}

TEST_F(Cache, MissesWhenAnotherKeyHasTheSameFileName) {
  cache::store("one", "1");
  const fs::path first = entries()[0];
  fs::remove(first);
  cache::store("two", "2");
  fs::rename(entries()[0], first);
  EXPECT_EQ(cache::load("one"), std::nullopt);
}

TEST_F(Cache, DropsWhatWasUsedLongestAgo) {
  const std::string value(10'000, 'x');
  cache::store("used", value);
  cache::store("unused", value);
  for (const fs::path& entry : entries()) {
    fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours(1));
  }
  ASSERT_TRUE(cache::load("used"));
  cache::store("new", value, 25'000);
  EXPECT_TRUE(cache::load("used"));
  EXPECT_TRUE(cache::load("new"));
  EXPECT_FALSE(cache::load("unused"));
}

TEST_F(Cache, WorksAsAMissWhenItCannotBeWritten) {
  const testing::ScopedVariable blocked("XDG_CACHE_HOME", folder.write("a file", ""));
  cache::store("key", "value");
  EXPECT_EQ(cache::load("key"), std::nullopt);
}

TEST_F(Cache, NeverShowsHalfOfAValue) {
  std::vector<std::thread> threads;
  for (const char letter : {'a', 'b', 'c'}) {
    threads.emplace_back([letter] {
      for (int round = 0; round < 50; ++round) {
        cache::store("key", std::string(100'000, letter));
        if (const auto value = cache::load("key")) {
          EXPECT_TRUE(*value == std::string(100'000, value->at(0)));
        }
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(entries().size(), 1U);
}

}  // namespace
}  // namespace bokgi::process
