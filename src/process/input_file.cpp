#include "process/input_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace bokgi::process {

InputFile::InputFile(std::string path) : path_(path.empty() ? "-" : std::move(path)) {
  if (path_ != "-") descriptor_ = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
  struct stat status {};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) fail();
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::size_t>(status.st_size);
  is_terminal_ = S_ISCHR(status.st_mode) && isatty(descriptor_) == 1;
}

InputFile::~InputFile() {
  if (path_ != "-") close(descriptor_);
}

std::size_t InputFile::read(char* buffer, std::size_t capacity) {
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer, capacity);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail();
  }
}

void InputFile::fail() const {
  const char* reason = std::strerror(errno);
  throw Failure(say({"cannot read {}: {}", "{} 파일을 읽을 수 없습니다: {}"}, printable(path_), reason));
}

}  // namespace bokgi::process
