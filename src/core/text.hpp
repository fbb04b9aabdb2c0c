// Everything a person reads is written in both languages, side by side, where it is used.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "bokgi/message.hpp"

namespace bokgi {

/// A constant in both languages. Tables of these cost nothing at start-up.
struct Text {
  std::string_view english;
  std::string_view korean;

  constexpr std::string_view in(Language language) const {
    return language == Language::korean ? korean : english;
  }
  operator Message() const { return {std::string(english), std::string(korean)}; }
};

// fmt's implementation is compiled once, behind this function: call `formatted`, not fmt::format.
std::string format_arguments(std::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
std::string formatted(std::string_view pattern, const Arguments&... arguments) {
  return format_arguments(pattern, fmt::make_format_args(arguments...));
}

template <class Argument>
decltype(auto) translated(const Argument& argument, Language language) {
  if constexpr (std::is_same_v<Argument, Text> || std::is_same_v<Argument, Message>) {
    return argument.in(language);
  } else {
    return (argument);
  }
}

/// Fills in both patterns. An argument that is a Text or a Message follows the language.
template <class... Arguments>
Message say(Text pattern, const Arguments&... arguments) {
  return {formatted(pattern.english, translated(arguments, Language::english)...),
          formatted(pattern.korean, translated(arguments, Language::korean)...)};
}

template <class Item>
void add_to_list(std::string& list, const Item& item, std::string_view separator = ", ") {
  list += formatted("{}{}", list.empty() ? "" : separator, item);
}

inline Message& operator+=(Message& message, const Message& more) {
  message.english += more.english;
  message.korean += more.korean;
  return message;
}

/// Bad usage, unreadable input, or a fault of the tool or toolchain: the command exits with 2.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Message message) : std::runtime_error(message.english), message_(std::move(message)) {}
  const Message& message() const { return message_; }

 private:
  Message message_;
};

}  // namespace bokgi
