// File descriptors and whole reads and writes. Header only, since the supervisor shares it.
#pragma once

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "process/wire.hpp"

namespace bokgi::process {

/// Passes on a system call's result, or throws std::system_error when it is negative.
template <class Result>
Result checked(Result result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  /// A name by which this process, or a child that inherits the descriptor, can open the same file.
  std::string path() const { return "/proc/self/fd/" + std::to_string(number_); }

 private:
  int number_ = -1;
};

inline Descriptor open_to_read(const std::string& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

/// A handle on whatever the path leads to, which can be examined but not read.
inline Descriptor open_path(const std::string& path) {
  return Descriptor(open(path.c_str(), O_PATH | O_CLOEXEC));
}

inline std::string proc_folder(pid_t process) {
  return "/proc/" + std::to_string(process) + '/';
}

inline bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(file.number(), bytes.data(), bytes.size()));
    if (count < 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

/// The file from its start, whatever its offset; as much as could be read when there is an error.
inline std::string read_all(const Descriptor& file) {
  std::string bytes;
  char block[1 << 16];
  for (;;) {
    const ssize_t count = pread(file.number(), block, sizeof block, static_cast<off_t>(bytes.size()));
    if (count <= 0) return bytes;
    bytes.append(block, count);
  }
}

/// False when the other end has gone.
template <class Value>
bool send_message(const Descriptor& socket, const Value& value) {
  const std::string bytes = wire::encode(wire::encode(value));
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t count = TEMP_FAILURE_RETRY(send(socket.number(), rest.data(), rest.size(), MSG_NOSIGNAL));
    if (count < 0) return false;
    rest.remove_prefix(count);
  }
  return true;
}

inline std::optional<std::string> read_exactly(const Descriptor& stream, std::size_t size) {
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(stream.number(), bytes.data() + done, size - done));
    if (count <= 0) return std::nullopt;
    done += count;
  }
  return bytes;
}

/// Empty when the other end has gone.
template <class Value>
std::optional<Value> receive_message(const Descriptor& socket) {
  const auto size = read_exactly(socket, sizeof(std::uint64_t));
  const auto bytes = size ? read_exactly(socket, wire::decode<std::uint64_t>(*size)) : std::nullopt;
  if (!bytes) return std::nullopt;
  return wire::decode<Value>(*bytes);
}

/// The null-terminated array that exec wants. It points into `words`.
inline std::vector<char*> c_strings(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace bokgi::process
