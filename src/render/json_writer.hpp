// Writes JSON as it goes: a trace has millions of numbers, too many to build a tree of.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "bokgi/message.hpp"
#include "bokgi/step.hpp"

namespace bokgi::render {

/// The text never holds "<" or a control character but newline, so it is safe in a script element and on
/// a terminal.
class JsonWriter {
 public:
  /// `name` is a plain identifier.
  JsonWriter& key(std::string_view name);
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  /// Starts the next value on a new line.
  JsonWriter& new_line();

  JsonWriter& literal(std::string_view json);
  JsonWriter& boolean(bool value) { return literal(value ? "true" : "false"); }
  JsonWriter& string(std::string_view bytes);
  JsonWriter& both_languages(const Message& message);
  // An integer past 2⁵³ becomes a string, since most readers would round it.
  JsonWriter& integer(std::int64_t value);
  JsonWriter& digits(std::string_view decimal);
  JsonWriter& numbers(const Numbers& list);

  template <class List, class Write>
  JsonWriter& array(const List& list, const Write& write) {
    open('[');
    for (const auto& item : list) write(item);
    return close(']');
  }

  /// What was written since the last call.
  std::string take();

 private:
  void separate();

  std::string text_;
  bool after_value_ = false;
};

}  // namespace bokgi::render
