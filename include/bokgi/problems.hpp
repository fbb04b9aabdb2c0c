// Every problem by its slug, number or title, with its input as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/result.hpp"
#include "bokgi/step.hpp"

namespace bokgi {

/// Their slugs.
std::vector<std::string_view> problems();

/// The answer's lines, with "\n" between them. It may have none.
Result<std::string> solve(std::string_view problem, std::string_view input,
                          const StepObserver& observer = {});

/// The first contest limit that the input breaks, if any.
std::optional<Error> validate(std::string_view problem, std::string_view input);

}  // namespace bokgi
