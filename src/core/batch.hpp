// The exam format: a case count, then the cases; each answer is printed as "#1 answer".
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/number_reader.hpp"
#include "core/problem.hpp"

namespace bokgi {

inline constexpr Range kCaseCounts{1, 10'000'000};

/// Throws Failure for a problem that has its own case count.
void require_batches(const Problem& problem);

std::string batch_text(std::span<const CasePtr> cases);

/// One case of a batch's output; `number` counts from 1.
std::string batch_answer(std::size_t number, std::string_view answer);

/// Reads a whole batch. Throws InputError.
std::vector<CasePtr> read_batch(const Problem& problem, NumberReader& reader, Limits limits);

/// Reads and solves a whole batch on every core, and returns the output in order. Throws InputError.
/// `progress` gets the number of cases read so far and in all, one call at a time.
std::string solve_batch(const Problem& problem, NumberReader& reader,
                        const std::function<void(std::int64_t done, std::int64_t total)>& progress);

}  // namespace bokgi
