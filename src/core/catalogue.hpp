// Sets of a problem's mistakes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/problem.hpp"

namespace bokgi {

constexpr MistakeSet only(std::size_t index) {
  return MistakeSet{1} << index;
}

/// The indexes in Problem::mistakes(), in order.
std::vector<std::size_t> members(MistakeSet set);

/// The mistakes that cannot join `set`: its own, and those that replace a rule which it has replaced.
MistakeSet excluded_by(const Problem& problem, MistakeSet set);

/// Throws Failure for an unknown id, and for two mistakes that exclude each other.
MistakeSet find_mistakes(const Problem& problem, std::span<const std::string> ids);

std::string joined_ids(const Problem& problem, MistakeSet set, std::string_view separator);

}  // namespace bokgi
