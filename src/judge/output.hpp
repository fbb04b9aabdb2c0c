// Reading what a program printed.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace bokgi::judge {

std::vector<std::string_view> words_in(std::string_view text);

/// The numbers amid any text. A decimal fraction stays part of its number, unless it is all zeros.
std::vector<std::string_view> numbers_in(std::string_view text);

/// Whether the lines of `expected` all stand in the output, in order, amid whatever else.
bool holds_answers(std::string_view output, std::string_view expected);

/// A way of writing the answers that a judge refuses, whatever their values.
enum class FormFault {
  decimal_point,  ///< 6.0
  numbered,       ///< #1 6, where the answer should stand alone
  unnumbered,     ///< 6, where #1 6 is wanted
  from_zero,      ///< #0 6
  misnumbered,    ///< #1 6, and then #1 7
  no_space,       ///< #16
  other_label,    ///< Case #1: 6
  one_line        ///< #1 6#2 7
};

struct Reading {
  std::vector<std::string> answers;
  std::set<FormFault> faults;
};

/// One answer for each case, however it is written. Empty when the output holds more, less or other things.
std::optional<Reading> read_answers(std::string_view output, std::size_t cases, bool numbered,
                                    const AnswerForm& form = {});

/// The lines of the output that could be an answer's, and no more than one has.
std::string answer_lines_in(std::string_view output, const AnswerForm& form);

}  // namespace bokgi::judge
