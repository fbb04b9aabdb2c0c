// A problem's rules in the forms that other judges show.
#pragma once

#include <string>

#include "core/problem.hpp"

namespace bokgi::cli {

/// With no title and no sample, which a Kattis package holds elsewhere.
std::string markdown_statement(const Problem& problem, Language language);

/// One page, in both languages.
std::string html_statement(const Problem& problem);

}  // namespace bokgi::cli
