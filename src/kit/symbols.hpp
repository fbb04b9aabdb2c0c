// Outlines that several problems draw.
#pragma once

#include <string_view>

namespace bokgi {

inline constexpr std::string_view kSharkOutline =
    "M23 13c-2-2.2-5-3.4-8-3.7C14 7 12.5 5 10 4c.4 1.8.4 3.6 0 5.4-1.8.3-3.4 1-4.8 1.8"
    "C4.4 9.4 3 8 1 7c1 3.6 1 7 .4 10 1.8-.7 3-1.8 3.9-3.2 1.8 1.1 3.9 1.8 6.2 2"
    "L10.5 19c2-.6 3.5-1.7 4.4-3.2 3.3-.2 6.1-1.2 8.1-2.8zM18 11.2a.8.8 0 1 0 .01 0z";

inline constexpr std::string_view kGermOutline =
    "M12 2l2 5 5-2-2 5 5 2-5 2 2 5-5-2-2 5-2-5-5 2 2-5-5-2 5-2-2-5 5 2z";

}  // namespace bokgi
