#pragma once

#include <string>

namespace bokgi::process {

/// Hands the file to the desktop's browser, and does not wait. Throws Failure without xdg-open.
void open_in_browser(const std::string& path);

}  // namespace bokgi::process
