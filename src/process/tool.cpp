#include "process/tool.hpp"

#include <sys/stat.h>

#include <ctime>

#include "core/text.hpp"
#include "process/cache.hpp"
#include "process/spawn.hpp"
#include "process/terminal.hpp"

namespace bokgi::process {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> real_executable(const fs::path& path) {
  std::error_code error;
  if (access(path.c_str(), X_OK) != 0 || !fs::is_regular_file(path, error)) return std::nullopt;
  fs::path real = fs::canonical(path, error);
  if (error || real.filename() == "ccache" || real.filename() == "sccache") return std::nullopt;
  return real;
}

template <class Predicate>
Words entries_of(const fs::path& folder, Predicate wanted) {
  Words paths;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (wanted(entry.path().filename().string())) paths.push_back(entry.path());
  }
  return paths;
}

// Everything by which pyenv, jenv and asdf choose a version.
std::string version_settings(const fs::path& shim) {
  std::string settings = identity_of(shim.parent_path().parent_path() / "version");
  for (const std::string& variable : own_environment()) {
    if (variable.find("_VERSION=") != std::string::npos || variable.starts_with("PATH="))
      settings += variable;
  }
  std::error_code error;
  for (fs::path folder = fs::current_path(error); folder.has_relative_path(); folder = folder.parent_path()) {
    for (const char* name : {".python-version", ".java-version", ".tool-versions"}) {
      settings += identity_of(folder / name);
    }
  }
  return settings;
}

}  // namespace

std::optional<fs::path> find_tool(std::string_view name) {
  if (name.find('/') != std::string_view::npos) return real_executable(name);
  for (std::string_view rest = environment("PATH"); !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
    // A relative entry would find whatever came with the source.
    if (!folder.starts_with('/')) continue;
    if (auto tool = real_executable(fs::path(folder) / name)) return tool;
  }
  return std::nullopt;
}

bool is_shim(const fs::path& tool) {
  return read_exactly(open_to_read(tool), 2) == "#!";
}

std::string ask_shim(const fs::path& shim, const Words& arguments, bool afresh) {
  constexpr std::time_t kDay = 24 * 60 * 60;
  Words command = {shim};
  command.insert(command.end(), arguments.begin(), arguments.end());
  const std::string key = wire::encode(command, version_settings(shim), std::time(nullptr) / kDay);
  if (auto known = afresh ? std::nullopt : cache::load(key)) return *known;
  std::string reply = output_of(command);
  cache::store(key, reply);
  return reply;
}

Words installation_of(const fs::path& tool) {
  if (tool.native().starts_with("/usr/")) return {};
  const fs::path prefix = tool.parent_path().parent_path();
  const bool holds_home = (std::string(environment("HOME")) + '/').starts_with((prefix / "").native());
  if (tool.parent_path().filename() != "bin" || holds_home) return {tool};
  // Never the whole prefix: package managers keep tokens and projects beside these folders.
  return entries_of(prefix, [](const std::string& name) {
    for (const char* part :
         {"bin", "conf", "include", "jre", "lib", "lib64", "libexec", "lib_pypy", "lib-python"}) {
      if (name == part) return true;
    }
    return name.ends_with("-linux-gnu");
  });
}

Words system_settings(std::string_view prefix) {
  return entries_of("/etc", [&](const std::string& name) { return name.starts_with(prefix); });
}

std::string identity_of(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "";
  return formatted("{} {} {}.{}\n", file.native(), status.st_size, status.st_ctim.tv_sec,
                   status.st_ctim.tv_nsec);
}

Words own_environment() {
  Words variables;
  for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);
  return variables;
}

}  // namespace bokgi::process
