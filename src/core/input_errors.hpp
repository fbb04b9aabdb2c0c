// The wording of every refused input.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/field.hpp"

namespace bokgi {

/// The number that an input needs next.
struct Wanted {
  const Field* field = nullptr;
  Range range;
  std::int64_t position = 0;  ///< From 1 within a list of `list_size`; 0 outside any list.
  std::int64_t list_size = 0;
};

/// 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);

// In all of these, `line` is 0 for an input struct.
[[noreturn]] void refuse_out_of_range(std::int64_t line, const Wanted& wanted, std::string_view found);
[[noreturn]] void refuse_not_a_number(std::int64_t line, const Wanted& wanted, std::string_view found);
[[noreturn]] void refuse_missing(std::int64_t line, const Wanted& wanted, bool input_is_empty);
[[noreturn]] void refuse_extra(std::int64_t line, std::string_view found);
[[noreturn]] void refuse_not_text(std::int64_t line);
[[noreturn]] void refuse_list_size(const Field& field, std::int64_t wanted, std::int64_t found);
[[noreturn]] void refuse_condition(std::int64_t line, const Field& field, const Message& condition);

}  // namespace bokgi
