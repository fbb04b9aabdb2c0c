// An input from text and back, and its limits.
#pragma once

#include <optional>

#include "core/number_reader.hpp"
#include "kit/kit_problem.hpp"

namespace bokgi {

/// Fills a blank case. Throws InputError.
void read_into(const KitCase& blank, NumberReader& reader, Limits limits);

/// The first limit that the input breaks.
std::optional<Error> breach_of(const KitCase& input, Limits limits);

/// Gives the fields, which still lack their meanings, and the caps.
void list_limits(const KitProblem& problem, ProblemInfo& info);

}  // namespace bokgi
