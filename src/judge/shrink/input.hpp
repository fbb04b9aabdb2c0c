// Makes a failing input small while it stays legal and keeps failing. It knows no program: the caller
// says what failing means.
#pragma once

#include <functional>

#include "core/problem.hpp"
#include "judge/budget.hpp"

namespace bokgi::judge {

using StillFails = std::function<bool(const CasePtr& candidate)>;

/// Takes the problem's own cuts, then lowers single numbers, until neither helps or the budget is spent,
/// which is for `still_fails` to charge.
CasePtr shrink(CasePtr input, const StillFails& still_fails, const Budget& budget);

/// A legal input of at most `most` numbers that resembles `input`: cut at random, with some numbers
/// changed. Null when this try gave none. Shrinking can stop at a size that such a jump gets below.
CasePtr paper_sized_relative(CasePtr input, std::size_t most, Random& random);

}  // namespace bokgi::judge
