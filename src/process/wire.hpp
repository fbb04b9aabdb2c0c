// Structures as bytes, for the supervisor's socket and the cache. Both ends run on one machine, so
// numbers keep their native form. A structure lists its members in a static `fields` function.
#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace bokgi::process::wire {

template <class Value>
void append(std::string& bytes, const Value& value) {
  if constexpr (std::is_scalar_v<Value>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (requires { Value::fields(value); }) {
    std::apply([&](const auto&... field) { (append(bytes, field), ...); }, Value::fields(value));
  } else {
    append(bytes, static_cast<std::uint64_t>(value.size()));
    if constexpr (std::is_same_v<Value, std::string>) {
      bytes += value;
    } else {
      for (const auto& element : value) append(bytes, element);
    }
  }
}

inline std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  if (count > bytes.size()) throw std::length_error("a message was cut short");
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

template <class Value>
void take(std::string_view& bytes, Value& value) {
  if constexpr (std::is_scalar_v<Value>) {
    std::memcpy(&value, take_bytes(bytes, sizeof value).data(), sizeof value);
  } else if constexpr (requires { Value::fields(value); }) {
    std::apply([&](auto&... field) { (take(bytes, field), ...); }, Value::fields(value));
  } else {
    std::uint64_t size = 0;
    take(bytes, size);
    if constexpr (std::is_same_v<Value, std::string>) {
      value = take_bytes(bytes, size);
    } else {
      while (size-- > 0) take(bytes, value.emplace_back());
    }
  }
}

template <class... Values>
std::string encode(const Values&... values) {
  std::string bytes;
  (append(bytes, values), ...);
  return bytes;
}

template <class Value>
Value decode(std::string_view bytes) {
  Value value{};
  take(bytes, value);
  return value;
}

}  // namespace bokgi::process::wire
