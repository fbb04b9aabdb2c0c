// The wording of every refused input.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/field.hpp"

namespace bokgi {

class Problem;

/// The number that an input needs next.
struct Wanted {
  std::string_view name;
  Range range;
  std::int64_t position = 0;  ///< From 1 within a list of `list_size`; 0 outside any list.
  std::int64_t list_size = 0;
  const Problem* problem = nullptr;  ///< Whose field it is; none for a batch's count of cases.
};

/// 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);

// In all of these, `line` is 0 for an input struct.
[[noreturn]] void refuse_out_of_range(std::int64_t line, const Wanted& wanted, std::string_view found);
[[noreturn]] void refuse_off_stride(std::int64_t line, const Wanted& wanted, std::int32_t stride,
                                    std::int64_t found);
/// `letters` is how many the word should have, or 0 for a number or one of the field's choices.
[[noreturn]] void refuse_word(std::int64_t line, const Wanted& wanted, std::int32_t letters,
                              std::string_view found);
[[noreturn]] void refuse_missing(std::int64_t line, const Wanted& wanted, bool input_is_empty,
                                 std::int32_t letters = 0);
[[noreturn]] void refuse_extra(std::int64_t line, std::string_view found);
[[noreturn]] void refuse_not_text(std::int64_t line);
[[noreturn]] void refuse_list_size(const Wanted& wanted, std::int64_t found);
[[noreturn]] void refuse_condition(std::int64_t line, std::string_view name, const Message& condition);

}  // namespace bokgi
