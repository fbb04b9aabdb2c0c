#pragma once

#include <filesystem>
#include <string>

namespace bokgi::process {

/// The bytes of a solution. Throws Failure for anything but a readable file of a believable size.
std::string read_source_file(const std::filesystem::path& path);

}  // namespace bokgi::process
