// The numbers of an input format and their limits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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

/// A row of a problem's table of limits.
struct Field {
  std::string_view name;
  Text meaning;
  Range contest;
  Range accepted;
  Text condition = {};  ///< A contest limit that the range does not express, such as "at most N".
  std::vector<std::string> choices = {};  ///< The words or letters that it may be, in place of a range.

  /// Such as "1..1,000" or "L, D".
  std::string limit(Limits limits) const;
};

class InputError : public Failure {
 public:
  explicit InputError(Error error) : Failure(error.message), error_(std::move(error)) {}
  const Error& error() const { return error_; }

 private:
  Error error_;
};

}  // namespace bokgi
