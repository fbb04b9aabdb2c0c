#pragma once

#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi {

/// Every problem, in the order of the registry in src/problems/CMakeLists.txt.
std::vector<const Problem*> all_problems();

/// By slug, number or title. Throws a Failure that suggests the nearest name.
const Problem& find_problem(std::string_view name);

}  // namespace bokgi
