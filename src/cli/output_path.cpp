#include "cli/output_path.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "cli/console.hpp"
#include "core/unicode.hpp"
#include "process/input_file.hpp"
#include "runner/solution.hpp"

namespace bokgi::cli {
namespace {

namespace fs = std::filesystem;

// Whatever bokgi writes has letters near its start, and an input, even a faulty one, has only numbers there.
bool looks_like_input(const std::string& path) {
  std::string start(256, '\0');
  start.resize(process::InputFile(path).read(start.data(), start.size()));
  const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) != 0; };
  return start.find_first_of("0123456789") != std::string::npos &&
         std::none_of(start.begin(), start.end(), is_letter);
}

}  // namespace

void protect_users_files(const std::string& path, const std::vector<std::string>& operands) {
  std::error_code error;
  if (path == "-" || !fs::is_regular_file(path, error)) return;
  const auto is_it = [&](const std::string& operand) {
    return fs::equivalent(path, operand.empty() || operand == "-" ? "/dev/stdin" : operand, error);
  };
  // By its contents too, since `cat in.txt | bokgi trace -o in.txt` names it as no operand.
  if (std::any_of(operands.begin(), operands.end(), is_it) ||
      runner::is_source_name(fs::canonical(path, error)) || looks_like_input(path)) {
    throw Failure(say({"{} is an input or a source, and would be lost; write to another file",
                       "{} 파일은 입력이나 소스 코드라서 덮어쓰지 않았습니다. 다른 파일을 지정하세요"},
                      printable(path)));
  }
}

void tell_page_written(const std::string& path, Language language) {
  tell(say({"the page is in {}", "페이지를 저장했습니다: {}"},
           printable(fs::absolute(path).lexically_normal().string())),
       language);
}

}  // namespace bokgi::cli
