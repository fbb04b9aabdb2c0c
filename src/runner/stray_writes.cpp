// The address sanitizer sees a write that leaves a whole object. One that only leaves a row, or jumps into
// another variable, is seen by the bounds check, which does not tell reads from writes: the source does.
#include "runner/stray_writes.hpp"

#include <charconv>

#include "runner/crash.hpp"
#include "runner/diagnostics.hpp"
#include "source/tree.hpp"

namespace bokgi::runner {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

constexpr Text kStrayWrite = {
    "This line writes outside an array. That overwrites other data, so another compiler or judge may crash "
    "or answer wrongly. Check the array's size and the edges of the board.",
    "이 줄에서 배열 범위 밖에 값을 씁니다. 다른 데이터를 덮어쓰므로 컴파일러나 채점기가 바뀌면 런타임 에러나 "
    "오답이 날 수 있습니다. 배열 크기와 경계 처리를 확인하세요."};

// Whether the element, of which the bracket at `offset` is a part, is assigned to or read into.
bool is_written(const source::Node& root, std::size_t offset) {
  const source::Node* place = nullptr;
  root.walk([&](const source::Node& node) {
    if (node.start == offset && node.is({"[", "]"})) place = &node.parent().parent();
    return node.start <= offset && offset < node.end();
  });
  if (place == nullptr || !place->is({"subscript_expression"})) return false;
  while ((place->role == "argument" && place->parent().is({"subscript_expression", "field_expression"}) &&
          place->parent()["operator"].text != "->") ||
         place->parent().is({"parenthesized_expression"})) {
    place = place->up;
  }
  const source::Node& user = place->parent();
  return (user.is({"assignment_expression"}) && place->role == "left") || user.is({"update_expression"}) ||
         (user["operator"].text == ">>" && place->role == "right" &&
          (user.text.starts_with("cin") || user.text.starts_with("std::cin"))) ||
         (user.text.starts_with('&') && user.parent().parent()["function"].text == "scanf");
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
      !is_written(*source::parse({Syntax::c, source.statements}),
                  line.data() - source.code.data() + column - 1))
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
