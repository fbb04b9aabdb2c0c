// The numbers of an input format and their limits, each declared once.
#pragma once

#include <cstdint>
#include <string_view>

#include "bokgi/result.hpp"
#include "core/text.hpp"

namespace bokgi {

enum class Limits {
  contest,  ///< What the original judge promised, and so what a checked program must handle.
  accepted  ///< What `solve` answers exactly.
};

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;
  constexpr bool holds(std::int64_t value) const { return least <= value && value <= most; }
};

struct Field {
  std::string_view name;
  Text meaning;
  Range contest;
  Range accepted;
  Text condition = {};  ///< A contest limit that the range does not express, such as "at most N".

  constexpr Range range(Limits limits) const { return limits == Limits::contest ? contest : accepted; }
};

class InputError : public Failure {
 public:
  explicit InputError(Error error) : Failure(error.message), error_(std::move(error)) {}
  const Error& error() const { return error_; }

 private:
  Error error_;
};

}  // namespace bokgi
