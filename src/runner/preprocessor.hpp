#pragma once

#include "runner/lexer.hpp"

namespace bokgi::runner {

/// Blanks the lines that a simple condition, such as `#ifndef ONLINE_JUDGE` or `#if 0`, keeps from the
/// compiler. Both branches of any other condition stay.
void blank_dropped_lines(Masks& masks);

}  // namespace bokgi::runner
