#pragma once

#include <string>

#include "core/problem.hpp"
#include "render/style.hpp"

namespace bokgi::render {

/// The whole statement: enough to solve the problem from. Pictures and the example are simulated.
std::string rules_text(const Problem& problem, const Screen& screen, Language language);

}  // namespace bokgi::render
