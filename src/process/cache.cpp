#include "process/cache.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "core/text.hpp"
#include "process/descriptor.hpp"
#include "process/terminal.hpp"

// An entry is its whole key, a checksum of the value, and the value. The key's hash only names the file:
// two keys with one hash evict each other, but can never be mistaken for each other.
namespace bokgi::process::cache {
namespace {

namespace fs = std::filesystem;

constexpr std::hash<std::string_view> kHash;

// Empty when the user has no place for a cache.
fs::path cache_folder() {
  if (const fs::path base = environment("XDG_CACHE_HOME"); base.is_absolute()) return base / "bokgi/builds";
  if (const fs::path home = environment("HOME"); home.is_absolute()) return home / ".cache/bokgi/builds";
  return {};
}

fs::path entry_path(const fs::path& folder, const std::string& key) {
  return folder / formatted("{:016x}", kHash(key));
}

std::string header(const std::string& key, std::string_view value) {
  return wire::encode(key, kHash(value));
}

void trim(const fs::path& folder, std::uintmax_t capacity) {
  std::error_code error;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    entries.emplace_back(entry.last_write_time(error), entry.path());
  }
  std::sort(entries.begin(), entries.end(), std::greater());
  constexpr std::uintmax_t kSmallestFile = 4096;
  std::uintmax_t total = 0;
  for (const auto& entry : entries) {
    const std::uintmax_t size = fs::file_size(entry.second, error);
    if (!error) total += std::max(size, kSmallestFile);
    if (total > capacity) fs::remove(entry.second, error);
  }
}

}  // namespace

std::optional<std::string> load(const std::string& key) {
  const fs::path folder = cache_folder();
  if (folder.empty()) return std::nullopt;
  const Descriptor file = open_to_read(entry_path(folder, key));
  std::string bytes = read_all(file);
  const std::size_t start = header(key, "").size();
  if (bytes.size() < start || !bytes.starts_with(header(key, std::string_view(bytes).substr(start)))) {
    return std::nullopt;
  }
  futimens(file.number(), nullptr);
  bytes.erase(0, start);
  return bytes;
}

void store(const std::string& key, const std::string& value, std::uintmax_t capacity) {
  const fs::path folder = cache_folder();
  if (folder.empty()) return;
  std::error_code error;
  fs::create_directories(folder, error);
  // The file gets its name only once it is whole, so a killed bokgi leaves nothing behind.
  const Descriptor file(open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600));
  if (!write_all(file, header(key, value)) || !write_all(file, value)) return;
  const fs::path path = entry_path(folder, key);
  fs::remove(path, error);
  if (linkat(AT_FDCWD, file.path().c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0) {
    trim(folder, capacity);
  }
}

}  // namespace bokgi::process::cache
