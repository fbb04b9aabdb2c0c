// The address sanitizer sees a write that leaves a whole object. One that only leaves a row, or jumps into
// another variable, is seen by the bounds check, which does not tell reads from writes: the source does.
#include "runner/stray_writes.hpp"

#include <charconv>

#include "runner/crash.hpp"
#include "runner/diagnostics.hpp"
#include "runner/lexer.hpp"

namespace bokgi::runner {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

constexpr Text kStrayWrite = {
    "This line writes outside an array. That overwrites other data, so another compiler or judge may crash "
    "or answer wrongly. Check the array's size and the edges of the board.",
    "이 줄에서 배열 범위 밖에 값을 씁니다. 다른 데이터를 덮어쓰므로 컴파일러나 채점기가 바뀌면 런타임 에러나 "
    "오답이 날 수 있습니다. 배열 크기와 경계 처리를 확인하세요."};

// The bracket that matches the one at `at`.
std::size_t partner(std::string_view code, std::size_t at) {
  const int direction = code[at] == '[' ? 1 : -1;
  for (int depth = 0; at < code.size(); at += direction) {
    depth += code[at] == '[' ? 1 : code[at] == ']' ? -1 : 0;
    if (depth == 0) return at;
  }
  return kNowhere;
}

// Whether the element, of which the bracket at `at` is a part, is assigned to or read into.
bool is_written(std::string_view code, std::size_t at) {
  if (at >= code.size() || (code[at] != '[' && code[at] != ']')) return false;
  const std::size_t open = code[at] == '[' ? at : partner(code, at);
  const std::size_t close = code[at] == ']' ? at : partner(code, at);
  if (open == kNowhere || close == kNowhere) return false;

  // On to the end of `[i][j].member`, and back to the start of `thing.name[h]`.
  std::size_t end = close + 1;
  while ((end = code.find_first_not_of(" \t", end)) != kNowhere && (code[end] == '[' || code[end] == '.')) {
    end = code[end] == '[' ? partner(code, end) : end + tokens_of(code.substr(end + 1, 80)).at(0).size();
    if (end++ == kNowhere) return false;
  }
  std::size_t start = open;
  while (start > 0 && start != kNowhere &&
         (code[start - 1] == ']' || code[start - 1] == '.' || is_word_byte(code[start - 1])))
    start = code[start - 1] == ']' ? partner(code, start - 1) : start - 1;
  if (start == kNowhere || end == kNowhere) return false;

  const std::string_view after = code.substr(end);
  for (const char* assignment :
       {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--"}) {
    if (after.starts_with(assignment)) return !after.starts_with("==");
  }
  std::string_view before = code.substr(0, start);
  before = before.substr(0, before.find_last_not_of(" \t") + 1);
  before.remove_prefix(before.find_last_of(";{}") + 1);
  return before.ends_with("++") || before.ends_with("--") ||
         (before.ends_with(">>") && before.find("cin") != kNowhere) ||
         (before.ends_with("&") && !before.ends_with("&&") && before.find("scanf") != kNowhere);
}

// `finding` is like "a.cpp:12:9: runtime error: index 4 out of bounds for type 'int [4]'".
std::optional<Remark> write_past_bounds(std::string_view finding, const Source& source) {
  const std::size_t place_end = finding.find(": runtime error: index ");
  const std::vector<int> lines = lines_named(finding, source.name);
  if (place_end == kNowhere || lines.empty()) return std::nullopt;
  std::size_t column = 0;
  std::from_chars(finding.data() + finding.rfind(':', place_end - 1) + 1, finding.data() + place_end, column);
  const std::string_view line = line_of(source.code, lines.front());
  if (column == 0 || column > line.size() ||
      !is_written(source.code, line.data() - source.code.data() + column - 1))
    return std::nullopt;
  return Remark{kStrayWrite, lines.front(), first_lines(finding, 1)};
}

}  // namespace

std::optional<Remark> find_stray_write(const Run& run, const Source& source) {
  for (std::string_view rest = run.errors; !rest.empty();) {
    const std::string_view line = line_of(rest, 1);
    if (auto remark = write_past_bounds(line, source)) return remark;
    const bool overflows = line.find("ERROR: AddressSanitizer") != kNowhere &&
                           (line.find("-buffer-") != kNowhere || line.find("container-overflow") != kNowhere);
    if (overflows && line_of(rest, 2).starts_with("WRITE")) {
      const std::string frames = own_frames(rest, source);
      const std::vector<int> lines = lines_named(frames, source.name);
      return Remark{kStrayWrite, lines.empty() ? 0 : lines.front(), first_lines(frames, 6)};
    }
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  return std::nullopt;
}

}  // namespace bokgi::runner
