#pragma once

#include <cstddef>
#include <functional>

namespace bokgi {

std::size_t core_count();

/// Calls `work(0)` to `work(workers - 1)` at once, as far as there are threads, and waits for all of them.
/// The first exception, if any, is then thrown here.
void in_parallel(std::size_t workers, const std::function<void(std::size_t worker)>& work);

/// Calls `work(index, worker)` for each index below `count`, starting them in order. Once a call returns
/// false or throws, no further one starts.
void share_out(std::size_t count, std::size_t workers,
               const std::function<bool(std::size_t index, std::size_t worker)>& work);

}  // namespace bokgi
