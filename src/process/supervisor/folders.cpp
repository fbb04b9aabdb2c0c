#include "process/supervisor/folders.hpp"

#include <dirent.h>
#include <ftw.h>
#include <sys/stat.h>

#include <cstdio>
#include <cstdlib>

#include "process/descriptor.hpp"

namespace bokgi::process::supervisor {
namespace {

bool remove_tree(const std::string& path) {
  constexpr int kOpenFolders = 16;
  const auto remove_entry = [](const char* entry, const struct stat*, int, FTW*) {
    return std::remove(entry);
  };
  return nftw(path.c_str(), remove_entry, kOpenFolders, FTW_DEPTH | FTW_PHYS) == 0;
}

void write_file(const std::string& path, std::string_view bytes) {
  for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
    mkdir(path.substr(0, slash).c_str(), 0700);
  }
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0500));
  checked(file.is_open() && write_all(file, bytes) ? 0 : -1, path.c_str());
}

// `room` stops sparse files and hard links from growing past what the folder can hold.
void collect(const std::string& prefix, std::vector<File>& files, std::int64_t& room) {
  for (const std::string& name : names_in("./" + prefix)) {
    const std::string path = prefix + name;
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0) continue;
    if (S_ISDIR(status.st_mode)) collect(path + '/', files, room);
    if (S_ISREG(status.st_mode) && status.st_size <= room) {
      room -= status.st_size;
      files.push_back({path, read_all(open_to_read(path))});
    }
  }
}

}  // namespace

Words names_in(const std::string& folder) {
  Words names;
  DIR* stream = opendir(folder.c_str());
  if (stream == nullptr) return names;
  while (const dirent* entry = readdir(stream)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  closedir(stream);
  return names;
}

Folders::Folders(const Setup& setup) {
  if (setup.confined) return;
  root_ = setup.temporary_folder + "/bokgi-XXXXXX";
  checked(mkdtemp(root_.data()) == nullptr ? -1 : 0, setup.temporary_folder.c_str());
  try {
    checked(mkdir(scratch().c_str(), 0700), "mkdir");
    checked(chdir(scratch().c_str()), "chdir");
    for (const File& file : setup.files) write_file(std::string(kBox) + file.name, file.bytes);
  } catch (const std::system_error&) {
    remove_root();
    throw;
  }
}

Folders::~Folders() {
  remove_root();
}

void Folders::remove_root() const {
  if (!root_.empty()) remove_tree(root_);
}

std::vector<File> Folders::scratch_files() const {
  std::vector<File> files;
  std::int64_t room = kScratchLimit;
  collect("", files, room);
  return files;
}

bool Folders::empty_scratch() const {
  // A folder that a job made unreadable would otherwise look empty.
  bool emptied = access(".", R_OK | W_OK | X_OK) == 0;
  for (const std::string& name : names_in(".")) emptied &= remove_tree(name);
  return emptied;
}

}  // namespace bokgi::process::supervisor
