#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace bokgi::judge {

/// What a variable holds, whatever its language and type. A dictionary is a list of [key, value], and an
/// object the list of its fields.
struct Value {
  enum class Kind : std::uint8_t { nothing, number, list };
  Kind kind = Kind::nothing;
  std::int64_t number = 0;
  std::vector<Value> items;  ///< Also the characters of a text.

  bool is_list() const { return kind == Kind::list; }
  /// 0 past the end, since an array leaves out the zeros there.
  const Value& operator[](std::size_t index) const;
  /// It holds no number but 0, at any depth.
  bool is_empty() const;
  /// How deeply its lists nest.
  int depth() const;
};

/// Reads a value as Python or Java prints it. Several in a row make a list. Any text gives some value.
Value parse_value(std::string_view text);

}  // namespace bokgi::judge
