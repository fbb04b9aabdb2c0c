#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi {

/// Compares `solve` with examples/SLUG.cpp on each input, under every instruction set of this machine.
void expect_model_agrees(std::string_view slug, const std::vector<std::string>& inputs);

/// The standard output of a shell command that is fed `input`.
std::string output_of(const std::string& command, const std::string& input);

std::string solved(std::string_view slug, std::string_view input);

}  // namespace bokgi
