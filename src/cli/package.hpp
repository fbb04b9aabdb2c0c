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

Package oj_package(const Problem& problem, bool exam);
Package kattis_package(const Problem& problem);

struct Model {
  std::string_view ending;
  std::string_view text;
};

/// The build generates this function.
Model model_solution(std::string_view slug);

}  // namespace bokgi::cli
