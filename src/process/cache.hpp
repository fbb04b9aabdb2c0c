// Results worth keeping between invocations, under XDG_CACHE_HOME. Safe for any number of threads and
// processes at once. A cache that is missing, damaged or unwritable only ever causes a miss.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace bokgi::process::cache {

inline constexpr std::uintmax_t kCapacity = 256 << 20;

std::optional<std::string> load(const std::string& key);

/// Drops the entries used longest ago, until all fit in `capacity` bytes.
void store(const std::string& key, const std::string& value, std::uintmax_t capacity = kCapacity);

}  // namespace bokgi::process::cache
