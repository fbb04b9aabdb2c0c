#include "runner/diagnostics.hpp"

#include <algorithm>
#include <charconv>

#include "core/unicode.hpp"

namespace bokgi::runner {
namespace {

constexpr std::string_view kBeforePath = " \t\n\"'(";

bool starts_path(std::string_view text, std::size_t offset) {
  return offset == 0 || kBeforePath.find(text[offset - 1]) != std::string_view::npos;
}

Message advice_for(std::string_view log) {
  const auto mentions = [&](std::string_view part) { return log.find(part) != std::string_view::npos; };
  if (mentions("undefined reference to `main'") || mentions("undefined symbol: main")) {
    return Text{" It has no main function.", " main 함수가 없습니다."};
  }
  if (mentions("relocation truncated")) {
    return Text{" Its global arrays take more than 2 GB: make them smaller.",
                " 전역 배열이 2GB를 넘습니다. 크기를 줄이세요."};
  }
  if (mentions("scanf_s") || mentions("freopen_s")) {
    return Text{" Functions that end in _s exist only in Visual Studio: use scanf and its like.",
                " _s로 끝나는 함수는 Visual Studio에만 있습니다. scanf 같은 표준 함수를 쓰세요."};
  }
  if (mentions("No such file or directory") || mentions("file not found")) {
    return Text{" A solution is one file, and can include only standard headers.",
                " 풀이는 파일 하나여야 하고, 표준 헤더만 include할 수 있습니다."};
  }
  return {};
}

}  // namespace

std::string with_own_name(std::string_view text, std::string_view stored_name, std::string_view own_name) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(stored_name)) != std::string_view::npos;) {
    result += text.substr(0, at);
    text.remove_prefix(at + stored_name.size());
    if (result.ends_with("/box/")) result.resize(result.find_last_of(kBeforePath) + 1);
    result += starts_path(result, result.size()) ? own_name : stored_name;
  }
  return result += text;
}

std::vector<int> lines_named(std::string_view text, std::string_view name) {
  std::vector<int> lines;
  for (std::size_t at = 0; (at = text.find(name, at)) != std::string_view::npos; at += name.size()) {
    if (!starts_path(text, at) && text[at - 1] != '/') continue;
    const std::string_view rest = text.substr(at + name.size());
    for (const std::string_view joint : {":", "\", line "}) {
      int line = 0;
      if (rest.starts_with(joint))
        std::from_chars(rest.data() + joint.size(), rest.data() + rest.size(), line);
      if (line > 0) lines.push_back(line);
    }
  }
  return lines;
}

std::string first_lines(std::string_view text, int count) {
  constexpr std::size_t kLongestLine = 300;
  std::string result;
  for (; count > 0 && !text.empty(); --count) {
    const std::string_view line = line_of(text, 1);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    result += line.size() > kLongestLine ? excerpt(line, kLongestLine) : line;
    result += '\n';
  }
  result = printable(result);
  return result.erase(result.find_last_not_of('\n') + 1);
}

Remark explain_compile_error(std::string_view stored_log, const Source& source,
                             std::string_view stored_name) {
  const std::string log = with_own_name(stored_log, stored_name, source.name);
  // An error inside a library's template is followed or preceded by the user's line that led there.
  const std::size_t first_error = log.find(": error");
  const std::size_t start = first_error == std::string::npos ? 0 : log.rfind('\n', first_error) + 1;
  const std::vector<int> before = lines_named(std::string_view(log).substr(0, start), source.name);
  const std::vector<int> after = lines_named(std::string_view(log).substr(start), source.name);
  const bool is_direct = log.compare(start, source.name.size(), source.name) == 0;
  const int line = !before.empty() && !is_direct ? before.back() : !after.empty() ? after.front() : 0;

  const std::string_view statement = line_of(source.statements, line);
  if (source.lossy &&
      std::any_of(statement.begin(), statement.end(), [](char byte) { return byte & 0x80; })) {
    throw not_utf8(source, line);
  }
  Message message = line > 0 ? say({"{} does not compile. Start with the error on line {}.",
                                    "{}: 컴파일되지 않습니다. {}번째 줄의 오류부터 고쳐 보세요."},
                                   source.name, line)
                             : say({"{} does not compile.", "{}: 컴파일되지 않습니다."}, source.name);
  message += advice_for(log);
  return {message, line, first_lines(log, 20)};
}

}  // namespace bokgi::runner
