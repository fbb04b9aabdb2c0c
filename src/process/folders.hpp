// The folders and whole files that commands keep for the user.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "process/descriptor.hpp"

namespace bokgi::process {

/// $XDG_DATA_HOME/bokgi, by default ~/.local/share/bokgi. Empty when there is no home.
std::filesystem::path data_folder();

/// The regular files directly in a folder, by name; none when it does not exist.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// Empty when the file cannot be opened.
std::optional<std::string> contents_of(const std::filesystem::path& file);

/// Makes the file's folders too. Throws Failure.
void write_file(const std::filesystem::path& file, std::string_view bytes, bool executable = false);

/// Makes the folder, and waits until no other process holds it. A kill lets go of it too. Throws Failure.
Descriptor lock_folder(const std::filesystem::path& folder);

/// The bytes of the running program.
std::string own_executable();

}  // namespace bokgi::process
