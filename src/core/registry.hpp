#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi {

/// In the order of study.
enum class Group { warm_ups, one_walker, whole_board, many_pieces, choosing, sequences, long_rules };

struct Registered {
  std::string_view slug;
  const Problem& (*problem)();
  Group group = {};
};

/// In the order of src/problems/CMakeLists.txt, which generates it.
std::span<const Registered> registry();
std::vector<const Problem*> all_problems();

/// By slug, number or title; null if there is none.
const Problem* problem_named(std::string_view name);

/// The same, but it throws a Failure that suggests the nearest name.
const Problem& find_problem(std::string_view name);

}  // namespace bokgi
