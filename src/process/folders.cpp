#include "process/folders.hpp"

#include <sys/file.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "process/output_file.hpp"
#include "process/terminal.hpp"

namespace bokgi::process {

namespace fs = std::filesystem;

namespace {

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw Failure(say({"cannot make the folder {}: {}", "{} 폴더를 만들 수 없습니다: {}"},
                      printable(folder.string()), error.message()));
  }
}

}  // namespace

fs::path data_folder() {
  if (const fs::path stated = environment("XDG_DATA_HOME"); stated.is_absolute()) return stated / "bokgi";
  const fs::path home = environment("HOME");
  return home.empty() ? home : home / ".local/share/bokgi";
}

std::vector<fs::path> files_in(const fs::path& folder) {
  std::error_code ignored;
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.is_regular_file(ignored)) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::optional<std::string> contents_of(const fs::path& file) {
  const Descriptor opened = open_to_read(file);
  return opened.is_open() ? std::optional(read_all(opened)) : std::nullopt;
}

Descriptor lock_folder(const fs::path& folder) {
  make_folder(folder);
  Descriptor lock = open_to_read(folder);
  TEMP_FAILURE_RETRY(flock(lock.number(), LOCK_EX));
  return lock;
}

void write_file(const fs::path& file, std::string_view bytes, bool executable) {
  if (file.has_parent_path()) make_folder(file.parent_path());
  OutputFile output(file);
  output.write(bytes);
  output.commit();
  if (executable)
    fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
}

std::string own_executable() {
  return contents_of("/proc/self/exe").value();
}

}  // namespace bokgi::process
