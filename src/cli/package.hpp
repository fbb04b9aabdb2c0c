// The fixed suite in the layouts that other tools read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi::cli {

struct PackageFile {
  std::string path;
  std::string bytes;
  bool executable = false;
};
using Package = std::vector<PackageFile>;

Package oj_package(const Problem& problem);
Package kattis_package(const Problem& problem);

/// The text of examples/SLUG.cpp; the build generates this function.
std::string_view model_solution(std::string_view slug);

}  // namespace bokgi::cli
