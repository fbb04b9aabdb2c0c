// Finding compilers and interpreters, and the least of the file system that they need.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "process/job.hpp"

namespace bokgi::process {

/// The real file, with links resolved, that `name` runs from a shell. Compiler caches are passed over.
std::optional<std::filesystem::path> find_tool(std::string_view name);

/// Version managers such as pyenv put a script on PATH that picks the real program.
bool is_shim(const std::filesystem::path& tool);

/// What `shim` prints when given `arguments`. Shims are slow, so the reply is kept for a day or until
/// the version manager's settings change, unless `afresh` is set.
std::string ask_shim(const std::filesystem::path& shim, const Words& arguments, bool afresh);

/// The paths outside the system's own folders that `tool` needs to see.
Words installation_of(const std::filesystem::path& tool);

/// The entries of /etc whose names begin with `prefix`.
Words system_settings(std::string_view prefix);

/// Text that changes whenever the file is replaced or edited.
std::string identity_of(const std::filesystem::path& file);

Words own_environment();

}  // namespace bokgi::process
