#define FMT_HEADER_ONLY
#include "core/text.hpp"

#include <fmt/format.h>

namespace bokgi {

std::string format_arguments(std::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace bokgi
