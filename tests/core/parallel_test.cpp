#include "core/parallel.hpp"

#include <gtest/gtest.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <fstream>

namespace bokgi {
namespace {

TEST(Parallel, DoesAllTheWorkWhenALaterThreadCannotStart) {
  const auto with_room_for_one_thread = [] {
    constexpr rlim_t kStack = 1 << 30;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kStack);
    pthread_setattr_default_np(&attributes);
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlimit room = {pages * getpagesize() + kStack * 3 / 2, RLIM_INFINITY};
    setrlimit(RLIMIT_AS, &room);
    std::atomic<int> done = 0;
    in_parallel(4, [&](std::size_t worker) { done += 1 << worker; });
    _exit(done);
  };
  EXPECT_EXIT(with_room_for_one_thread(), testing::ExitedWithCode(0b1111), "");
}

}  // namespace
}  // namespace bokgi
