#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>

#include "bokgi/message.hpp"

namespace bokgi {

/// Why an input was refused.
struct Error {
  enum class Kind {
    malformed,      ///< Not the problem's format: a word, a missing number, a list of the wrong length.
    out_of_limits,  ///< Well formed, but past a limit.
    unknown_problem
  };
  Kind kind = Kind::malformed;
  std::string field;      ///< The field as the rules name it, such as "N"; empty when none is at fault.
  std::int64_t line = 0;  ///< From 1 for text; 0 for an input struct.
  Message message;
};

/// An answer or an Error. Asking for the one it does not hold throws std::bad_variant_access.
template <class Value>
class Result {
 public:
  Result(Value value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  const Value& value() const { return std::get<0>(content_); }
  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<Value, Error> content_;
};

}  // namespace bokgi
