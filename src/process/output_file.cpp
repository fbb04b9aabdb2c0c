#include "process/output_file.hpp"

#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace bokgi::process {
namespace {

constinit std::atomic<const char*> unfinished_draft = nullptr;

void end_by(int signal) {
  if (const char* draft = unfinished_draft.load()) unlink(draft);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// With no draft the handler acts as the default does, so it can stay.
void remove_draft_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) {
    struct sigaction current {};
    if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_DFL)
      std::signal(signal, end_by);
  }
}

bool is_our_output(const struct stat& file) {
  struct stat output {};
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev && output.st_ino == file.st_ino;
}

// Unlike canonical(), this also follows a link to a file that does not exist yet.
std::filesystem::path behind_links(std::filesystem::path path) {
  while (std::filesystem::is_symlink(path)) path = path.parent_path() / std::filesystem::read_symlink(path);
  return path;
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path) {
  struct stat existing {};
  const bool named = !path.empty() && path != "-";
  const bool exists = named && stat(path.c_str(), &existing) == 0;
  if (named && !exists && errno != ENOENT) fail();
  is_standard_output_ = !named || (exists && is_our_output(existing));
  if (is_standard_output_) {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && !S_ISREG(existing.st_mode)) {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    // Renaming would get round the file's own protection.
    if (exists && access(path.c_str(), W_OK) != 0) fail();
    open_draft();
    if (exists) fchmod(file_.number(), existing.st_mode & ACCESSPERMS);
  }
  if (!file_.is_open()) fail();
}

OutputFile::~OutputFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
  unfinished_draft = nullptr;
}

void OutputFile::open_draft() {
  target_ = behind_links(name_);
  draft_ = target_.parent_path() / formatted(".bokgi-{}.part", getpid());
  remove_draft_on_signals();
  unlink(draft_.c_str());  // Left by a killed process that had our id.
  file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE));
  if (!file_.is_open()) fail();
  unfinished_draft = draft_.c_str();
}

void OutputFile::write(std::string_view bytes) {
  if (write_all(file_, bytes)) return;
  // Reached only when whoever started us ignores SIGPIPE.
  if (errno == EPIPE) end_by(SIGPIPE);
  fail();
}

void OutputFile::commit() {
  if (draft_.empty()) return;
  // Network file systems report a failed write only when a descriptor is closed.
  if (close(dup(file_.number())) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  unfinished_draft = nullptr;
  draft_.clear();
}

void OutputFile::fail() const {
  const char* reason = std::strerror(errno);
  const Message name =
      is_standard_output_ ? Message{"standard output", "표준 출력"} : say({"{}", "{}"}, printable(name_));
  throw Failure(say({"cannot write to {}: {}", "{}에 쓸 수 없습니다: {}"}, name, reason));
}

}  // namespace bokgi::process
