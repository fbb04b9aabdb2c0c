#include "runner/stream_use.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "runner/lexer.hpp"

namespace bokgi::runner {
namespace {

using Names = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view word, Names names) {
  return std::find(names.begin(), names.end(), word) != names.end();
}

bool mentions(std::string_view text, Names parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return text.find(part) != text.npos; });
}

// A name in the source, with what stands around it.
struct Use {
  std::string_view name;
  std::string_view owner;   // `a` in `a.name`.
  std::string_view before;  // The previous token.
  bool is_call = false;
  std::string_view arguments;  // With their literals.
  std::size_t offset = 0;
};

std::vector<Use> uses_in(const Source& source) {
  constexpr std::size_t kLongestCall = 200;
  const std::vector<std::string_view> tokens = tokens_of(source.code);
  const auto token = [&](std::size_t index) { return index < tokens.size() ? tokens[index] : ""; };
  const auto offset = [&](std::size_t index) -> std::size_t {
    return tokens[index].data() - source.code.data();
  };
  std::vector<Use> uses;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].size() < 2) continue;
    Use use{tokens[index], token(index - 1) == "." ? token(index - 2) : "", token(index - 1)};
    use.offset = offset(index);
    // C++ puts a variable's name between the type and the arguments.
    const std::size_t open = index + (use.name.ends_with("fstream") && token(index + 1) != "(" ? 2 : 1);
    use.is_call = token(open) == "(";
    if (use.is_call) {
      std::size_t close = open;
      for (int depth = 1; depth > 0 && close + 1 < std::min(tokens.size(), open + kLongestCall);) {
        ++close;
        depth += tokens[close] == "(" ? 1 : tokens[close] == ")" ? -1 : 0;
      }
      use.arguments = std::string_view(source.statements).substr(offset(open), offset(close) - offset(open));
    }
    uses.push_back(use);
  }
  return uses;
}

bool opens_file(const Use& use, Syntax syntax) {
  const std::vector<std::string_view> arguments = tokens_of(use.arguments);
  if (arguments.size() < 2 || is_one_of(arguments[1], {"0", "1", "2", "NULL", "nullptr"}) ||
      mentions(use.arguments, {"/dev/", "stderr", "fileno", "FileDescriptor"})) {
    return false;
  }
  const bool names_file = arguments[1] == "\"";
  if (syntax == Syntax::python) return is_one_of(use.name, {"open", "Path"}) && use.before != "def";
  if (syntax == Syntax::c) {
    return is_one_of(use.name, {"freopen", "freopen_s", "fopen", "ifstream", "ofstream", "fstream"}) ||
           (use.name == "open" && names_file);
  }
  return is_one_of(use.name, {"FileInputStream", "FileReader", "FileOutputStream", "FileWriter", "File"}) ||
         (is_one_of(use.name, {"PrintStream", "PrintWriter"}) && names_file) ||
         (is_one_of(use.owner, {"Paths", "Path"}) && names_file);
}

bool writes_file(const Use& use) {
  return mentions(use.name, {"Output", "Writer", "Print", "ofstream"}) ||
         mentions(use.arguments, {"stdout", "\"w", "'w"});
}

bool prints(const Use& use, Syntax syntax) {
  if (syntax == Syntax::c && use.name == "cout") return use.before != "." && use.owner.empty();
  if (!use.is_call || is_one_of(use.before, {"def", "void"})) return false;
  if (syntax == Syntax::c) {
    return is_one_of(use.name, {"printf", "puts", "putchar", "putchar_unlocked"}) ||
           (is_one_of(use.name, {"fprintf", "fputs", "fputc", "putc", "fwrite"}) &&
            mentions(use.arguments, {"stdout"}));
  }
  if (syntax == Syntax::python) {
    return (is_one_of(use.name, {"print", "pprint"}) && !mentions(use.arguments, {"stderr"})) ||
           (use.name.starts_with("write") && is_one_of(use.owner, {"stdout", "buffer"}));
  }
  return (is_one_of(use.name, {"print", "println", "printf", "write"}) && !use.owner.empty() &&
          use.owner != "err") ||
         (use.name == "format" && use.owner == "out");
}

constexpr Text kReads = {"The program reads {}, but a judge gives the input on standard input.",
                         "채점할 때 입력은 표준 입력으로 들어오는데, {} 파일을 읽고 있습니다."};
constexpr Text kReadsSomeFile = {
    "The program never reads standard input, where a judge gives the input, and this line opens a file.",
    "채점할 때 입력은 표준 입력으로 들어오는데, 표준 입력은 읽지 않고 이 줄에서 파일을 엽니다."};
constexpr Text kWrites = {"The program writes its answer to {}, but a judge reads only standard output.",
                          "채점할 때는 표준 출력만 읽는데, 답을 {} 파일에 쓰고 있습니다."};
constexpr Text kRemove = {" Remove that and use the standard stream.",
                          " 이 부분을 지우고 표준 입출력을 쓰세요."};
constexpr Text kGuard = {" Remove it, or put it between #ifndef ONLINE_JUDGE and #endif.",
                         " 이 줄을 지우거나 #ifndef ONLINE_JUDGE와 #endif로 감싸세요."};

}  // namespace

std::optional<Remark> find_file_use(const Source& source, std::string_view name, bool writes) {
  std::vector<Use> opens = uses_in(source);
  std::erase_if(
      opens, [&](const Use& use) { return !opens_file(use, source.syntax) || writes_file(use) != writes; });
  const std::string_view last_part = name.substr(name.find_last_of("/\\") + 1);
  auto use = std::find_if(opens.begin(), opens.end(),
                          [&](const Use& each) { return mentions(each.arguments, {last_part}); });
  // A name that is worked out elsewhere can be tied only to a lone opening.
  if (use == opens.end() && opens.size() == 1) use = opens.begin();
  if (use == opens.end() && name.empty()) return std::nullopt;

  Remark remark{name.empty() ? kReadsSomeFile : say(writes ? kWrites : kReads, excerpt(name, 80))};
  remark.message += use != opens.end() && use->name == "freopen" ? kGuard : kRemove;
  if (use == opens.end()) return remark;
  remark.line = line_at(source.code, use->offset);
  std::string_view text = line_of(source.statements, remark.line);
  text = text.substr(0, text.find_last_not_of(" \t\r") + 1).substr(text.find_first_not_of(" \t"));
  remark.detail = formatted("{}:{}: {}", source.name, remark.line, excerpt(text, 200));
  return remark;
}

std::vector<int> printing_lines(const Source& source) {
  std::vector<int> lines;
  for (const Use& use : uses_in(source)) {
    if (!prints(use, source.syntax)) continue;
    const int line = line_at(source.code, use.offset);
    // Leaves out `cout.tie(0)` and `using std::cout`.
    if (use.name == "cout" && !mentions(line_of(source.code, line), {"<<"})) continue;
    if (lines.empty() || lines.back() != line) lines.push_back(line);
  }
  return lines;
}

}  // namespace bokgi::runner
