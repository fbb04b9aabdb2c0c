// What the library's entries share, whether they take text or a problem's own struct.
#pragma once

#include "bokgi/result.hpp"
#include "kit/text_formats.hpp"

namespace bokgi {

std::string observed_answer(const Case& input, const StepObserver& observer);

/// `Answer` is std::int64_t, or std::string for decimal digits.
template <class Answer>
Result<Answer> checked_answer(const KitCase& input, const StepObserver& observer) {
  if (std::optional<Error> error = breach_of(input, Limits::accepted)) return std::move(*error);
  std::string digits = observed_answer(input, observer);
  if constexpr (std::is_integral_v<Answer>) {
    return static_cast<Answer>(std::stoll(digits));
  } else {
    return digits;
  }
}

}  // namespace bokgi
