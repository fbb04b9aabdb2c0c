#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace bokgi {

std::size_t core_count() {
  return std::max(1U, std::thread::hardware_concurrency());
}

void in_parallel(std::size_t workers, const std::function<void(std::size_t worker)>& work) {
  if (workers == 0) return;
  std::vector<std::exception_ptr> faults(workers);
  const auto guarded = [&](std::size_t worker) {
    try {
      work(worker);
    } catch (...) {
      faults[worker] = std::current_exception();
    }
  };
  std::vector<std::thread> threads;
  threads.reserve(workers);
  try {
    while (threads.size() + 1 < workers) threads.emplace_back(guarded, threads.size() + 1);
  } catch (const std::system_error&) {
    // The system has no more threads to give, so this one does their work.
  }
  guarded(0);
  for (std::size_t worker = threads.size() + 1; worker < workers; ++worker) guarded(worker);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& fault : faults) {
    if (fault) std::rethrow_exception(fault);
  }
}

void share_out(std::size_t count, std::size_t workers,
               const std::function<bool(std::size_t index, std::size_t worker)>& work) {
  std::atomic<std::size_t> next{0};
  std::atomic<bool> stopped{false};
  in_parallel(std::min(workers, count), [&](std::size_t worker) {
    try {
      while (!stopped) {
        const std::size_t index = next++;
        if (index >= count) break;
        if (!work(index, worker)) stopped = true;
      }
    } catch (...) {
      stopped = true;
      throw;
    }
  });
}

}  // namespace bokgi
