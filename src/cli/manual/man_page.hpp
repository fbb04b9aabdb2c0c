#pragma once

#include <string>

#include "bokgi/message.hpp"

namespace bokgi::cli {

/// bokgi(1), as roff in UTF-8.
std::string man_page(Language language);

}  // namespace bokgi::cli
