#include "runner/stream_use.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "source/tree.hpp"

namespace bokgi::runner {
namespace {

using source::is_one_of;
using source::Names;
using source::Node;

bool mentions(std::string_view text, Names parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return text.find(part) != text.npos; });
}

// A call, or the making of an object. It points into the source's statements.
struct Use {
  std::string_view name;
  std::string_view owner;      // `a` in `b.a.name`.
  std::string_view arguments;  // Without their brackets.
  int line = 0;
};

std::vector<Use> uses_in(const Source& source) {
  const source::Code code{source.syntax, source.statements};
  const auto lasting = [&](std::string_view text) {
    return text.empty()
               ? text
               : std::string_view(source.statements).substr(text.data() - code.text.data(), text.size());
  };
  const auto last_word = [&](std::string_view text) {
    return lasting(text.substr(text.find_last_of(".:> ") + 1));
  };
  std::vector<Use> uses;
  source::parse(code)->walk([&](const Node& node) {
    if (node.is({"identifier"}) && node.text == "cout" &&
        source::line_of(source.code, node.line).find("<<") != std::string_view::npos)
      uses.push_back({"cout", "", "", node.line});
    if (!node.is({"argument_list"}) || node.text.size() < 2) return true;
    // C++ puts a variable's name between the type and the arguments.
    const Node& call = node.parent().is({"init_declarator"}) ? node.parent().parent() : node.parent();
    const Node& callee = call["function"] ? call["function"] : call["name"] ? call["name"] : call["type"];
    const Node& owner = call["object"] ? call["object"] : callee["object"];
    uses.push_back({last_word(callee.text), last_word(owner.text),
                    lasting(node.text.substr(1, node.text.size() - 2)), node.line});
    return true;
  });
  std::stable_sort(uses.begin(), uses.end(), [](const Use& a, const Use& b) { return a.line < b.line; });
  return uses;
}

bool opens_file(const Use& use, Syntax syntax) {
  const std::string_view first = use.arguments.substr(0, use.arguments.find(','));
  if (is_one_of(first, {"", "0", "1", "2", "NULL", "nullptr"}) ||
      mentions(use.arguments, {"/dev/", "stderr", "fileno", "FileDescriptor"})) {
    return false;
  }
  const bool names_file = first.starts_with('"');
  if (syntax == Syntax::python) return is_one_of(use.name, {"open", "Path"});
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
  if (syntax == Syntax::c) {
    return is_one_of(use.name, {"cout", "printf", "puts", "putchar", "putchar_unlocked"}) ||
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
  remark.line = use->line;
  std::string_view text = line_of(source.statements, remark.line);
  text = text.substr(0, text.find_last_not_of(" \t\r") + 1).substr(text.find_first_not_of(" \t"));
  remark.detail = formatted("{}:{}: {}", source.name, remark.line, excerpt(text, 200));
  return remark;
}

std::vector<int> printing_lines(const Source& source) {
  std::vector<int> lines;
  for (const Use& use : uses_in(source)) {
    if (prints(use, source.syntax) && (lines.empty() || lines.back() != use.line)) lines.push_back(use.line);
  }
  return lines;
}

}  // namespace bokgi::runner
