#pragma once

#include <string>

namespace bokgi::process {

/// Hands the file to the desktop's browser. Throws Failure when that fails, and returns false when the
/// opener is still running after a few seconds, as it does while a browser that it started is open.
bool open_in_browser(const std::string& path);

}  // namespace bokgi::process
