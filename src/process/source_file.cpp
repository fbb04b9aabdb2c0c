#include "process/source_file.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "process/descriptor.hpp"
#include "process/job.hpp"

namespace bokgi::process {

std::string read_source_file(const std::filesystem::path& path) {
  constexpr std::uintmax_t kLargest = 64 * kMegabyte;
  const auto refuse = [&](Text pattern) { return Failure(say(pattern, printable(path.native()))); };
  std::error_code error;
  if (!std::filesystem::exists(path, error)) {
    throw refuse(
        {"There is no file {}. Check its name and folder.", "{} 파일이 없습니다. 이름과 경로를 확인하세요."});
  }
  if (std::filesystem::file_size(path, error) > kLargest) {
    throw refuse({"{} is not a source file. Name the file that holds your solution.",
                  "{}: 소스 파일이 아닙니다. 풀이가 들어 있는 파일을 지정하세요."});
  }
  const Descriptor file = open_to_read(path);
  if (!file.is_open()) {
    throw refuse(
        {"Cannot read {}. Check its permissions.", "{} 파일을 읽을 수 없습니다. 권한을 확인하세요."});
  }
  return read_all(file);
}

}  // namespace bokgi::process
