#include "process/supervisor/folders.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "process/descriptor.hpp"

namespace bokgi::process::supervisor {
namespace {

constexpr std::size_t kLongestPath = 1024;
constexpr std::int64_t kSmallestFile = 16 << 10;  // So that the limit also bounds the number of files.

// Built programs run from there, which a `noexec` mount forbids.
std::string temporary_folder() {
  const char* const stated = std::getenv("TMPDIR");
  for (const char* folder : {stated, "/tmp", "/var/tmp", "/dev/shm"}) {
    struct statvfs mount {};
    if (folder != nullptr && folder[0] == '/' && access(folder, W_OK) == 0 && statvfs(folder, &mount) == 0 &&
        (mount.f_flag & ST_NOEXEC) == 0) {
      return target_of(open_path(folder).path());
    }
  }
  throw std::runtime_error("no temporary folder can hold programs; set TMPDIR to one");
}

// What lies too deep for a path to reach is moved up, for the next pass. False when nothing changed.
bool remove_some(const std::string& top, const std::string& folder) {
  bool changed = false;
  chmod(folder.c_str(), S_IRWXU);
  for (const std::string& name : names_in(folder)) {
    const std::string path = std::string(folder).append("/").append(name);
    struct stat status {};
    if (lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode)) {
      chmod(path.c_str(), S_IRWXU);
      changed |= path.size() < top.size() + kLongestPath
                     ? remove_some(top, path)
                     : rename(path.c_str(), (top + "/." + std::to_string(status.st_ino)).c_str()) == 0;
    }
    changed |= std::remove(path.c_str()) == 0;
  }
  return changed;
}

bool empty_folder(const std::string& folder) {
  while (remove_some(folder, folder)) continue;
  return names_in(folder).empty();
}

void write_file(const std::string& path, std::string_view bytes) {
  for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
    mkdir(path.substr(0, slash).c_str(), S_IRWXU);
  }
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0500));
  checked(file.is_open() && write_all(file, bytes) ? 0 : -1, path.c_str());
}

std::int64_t bytes_taken(const struct stat& status) {
  return std::max(kSmallestFile, std::int64_t{512} * status.st_blocks);
}

// Calls `visit(path, status)` on each entry under the working folder until it returns false.
template <class Visit>
bool walk(const std::string& prefix, const Visit& visit) {
  for (const std::string& name : names_in("./" + prefix)) {
    const std::string path = prefix + name;
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0) continue;
    if (!visit(path, status) || (S_ISDIR(status.st_mode) && !walk(path + '/', visit))) return false;
  }
  return true;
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

std::string target_of(const std::string& link) {
  char target[PATH_MAX];
  const ssize_t size = readlink(link.c_str(), target, sizeof target);
  return {target, size > 0 ? static_cast<std::size_t>(size) : 0};
}

Folders::Folders(const std::vector<File>& files) : root_(temporary_folder() + "/bokgi-XXXXXX") {
  checked(mkdtemp(root_.data()) == nullptr ? -1 : 0, root_.c_str());
  try {
    checked(mkdir(scratch().c_str(), S_IRWXU), "mkdir");
    checked(chdir(scratch().c_str()), "chdir");
    for (const File& file : files) write_file(std::string(kBox) + file.name, file.bytes);
  } catch (const std::system_error&) {
    remove_root();
    throw;
  }
}

Folders::~Folders() {
  remove_root();
}

void Folders::remove_root() const {
  empty_folder(root_);
  rmdir(root_.c_str());
}

void Folders::hide_root_in(std::string& text) const {
  for (std::size_t at = 0; (at = text.find(root_, at)) != std::string::npos;) text.erase(at, root_.size());
}

std::int64_t Folders::scratch_bytes() const {
  std::int64_t bytes = 0;
  const bool within_limit = walk("", [&](const std::string& path, const struct stat& status) {
    constexpr mode_t kListable = S_IRUSR | S_IXUSR;
    const bool hides = S_ISDIR(status.st_mode) && (status.st_mode & kListable) != kListable;
    bytes += bytes_taken(status);
    return !hides && path.size() < kLongestPath && bytes <= kScratchLimit;
  });
  return within_limit ? bytes : kScratchLimit + 1;
}

std::int64_t Folders::deleted_bytes_held_by(pid_t process) const {
  std::int64_t bytes = 0;
  const std::string folder = proc_folder(process) + "fd/";
  for (const std::string& number : names_in(folder)) {
    struct stat status {};
    if (stat((folder + number).c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 0 &&
        target_of(folder + number).starts_with(root_)) {
      bytes += bytes_taken(status);
    }
  }
  return bytes;
}

void Folders::place(const std::vector<File>& files) const {
  for (const File& file : files) write_file(file.name, file.bytes);
}

std::vector<File> Folders::scratch_files() const {
  std::vector<File> files;
  // Sparse files and hard links could otherwise grow past what the folder can hold.
  std::int64_t room = kScratchLimit;
  walk("", [&](const std::string& path, const struct stat& status) {
    if (S_ISREG(status.st_mode) && status.st_size <= room) {
      room -= status.st_size;
      files.push_back({path, read_all(open_to_read(path))});
    }
    return true;
  });
  return files;
}

bool Folders::empty_scratch() const {
  // Nearly every job leaves it empty.
  return (access(".", R_OK | W_OK | X_OK) == 0 && names_in(".").empty()) || empty_folder(scratch());
}

}  // namespace bokgi::process::supervisor
