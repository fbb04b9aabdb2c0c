#include "source/lab.hpp"

#include <map>

#include "core/text.hpp"
#include "embedded/lab_c.hpp"
#include "embedded/lab_cpp.hpp"
#include "embedded/lab_java.hpp"
#include "embedded/lab_python.hpp"
#include "source/statements.hpp"

namespace bokgi::source {
namespace {

using Kind = Variable::Kind;

class Rewriter {
 public:
  explicit Rewriter(const Code& code)
      : root(parse(code)), plain(without_comments(*root, code.text)), code_(code) {}

  /// Inner nodes must be surrounded after outer ones.
  void surround(Edit::Span span, const std::string& before, const std::string& after) {
    openings_[span.start] += before;
    closings_[span.end].insert(0, after);
  }

  void put_before(const Node& statement, const std::string& text) {
    const Node& parent = statement.parent();
    const bool is_in_block =
        parent.is({"compound_statement", "block", "case_statement", "switch_block_statement_group"}) ||
        parent.type.starts_with("preproc");
    surround({statement.start, statement.end()}, (is_in_block ? "" : "{") + text, is_in_block ? "" : "}");
  }

  std::string lab_name(std::string_view name) const {
    return formatted(is_java() ? "BokgiLab.{}" : "bokgi_{}", name);
  }
  bool is_java() const { return code_.syntax == Syntax::java; }

  std::string result() {
    std::string text;
    for (std::size_t at = 0; at <= plain.size(); ++at) {
      if (closings_.contains(at)) text += closings_[at];
      if (openings_.contains(at)) text += openings_[at];
      if (at < plain.size()) text += plain[at];
    }
    if (is_java()) return formatted("{}\n{}", text, embedded::lab_java());
    return formatted("{}{}\n#line 1\n{}", embedded::lab_c(), code_.is_plain_c ? "" : embedded::lab_cpp(),
                     text);
  }

  const std::unique_ptr<const Node> root;
  const std::string plain;

 private:
  const Code& code_;
  std::map<std::size_t, std::string> openings_;
  std::map<std::size_t, std::string> closings_;
};

std::string hexadecimal(std::string_view bytes) {
  std::string digits;
  for (const unsigned char byte : bytes) digits += formatted("{:02x}", byte);
  return digits;
}

// Python can watch and edit a program as it is.
std::string python_lab(const Code& code) {
  return formatted("{}\nrun(bytes.fromhex('{}'))\n", embedded::lab_python(), hexadecimal(code.text));
}

std::string note_of(const Variable& variable, const Code& code) {
  const std::string label = formatted("{}, \"{}\"", variable.declared_at, variable.name);
  if (variable.kind == Kind::integer || variable.kind == Kind::unusable) return "";
  if (code.syntax == Syntax::java) return formatted("BokgiLab.note({}, {});", label, variable.name);
  if (variable.kind == Kind::other && !code.is_plain_c)
    return formatted("bokgi_note({}, {});", label, variable.name);
  if (variable.rank == 0) return "";
  // C cannot look into a struct, so it is taken for a row of ints.
  std::string element(variable.name);
  std::string sizes;
  for (int depth = 0; depth <= variable.rank; ++depth, element += "[0]")
    sizes += formatted("sizeof {}, ", element);
  return formatted("{{ unsigned long bokgi_sizes[] = {{{}{}0}}; bokgi_array({}, {}, bokgi_sizes); }}", sizes,
                   variable.kind == Kind::other ? "4, " : "", label, variable.name);
}

// C++ has no reflection, so each struct is given a function that lists its fields.
void open_structs(Rewriter& rewriter) {
  rewriter.root->walk([&](const Node& body) {
    if (!body.is({"field_declaration_list"}) || body.has_error || body.parent().is({"union_specifier"}))
      return true;
    std::string fields;
    for (const Node& member : body.children) {
      for (const Variable& field : variables_of(member)) {
        if (field.needs_instance && field.kind != Kind::unusable)
          fields += formatted("bokgi_value({});", field.name);
      }
    }
    rewriter.surround({body.end() - 1, body.end() - 1},
                      formatted(" public: void bokgi_fields() const {{{}}}", fields), "");
    return true;
  });
}

}  // namespace

std::string watching_lab(const Code& code) {
  if (code.syntax == Syntax::python) return python_lab(code);
  Rewriter rewriter(code);
  rewriter.root->walk([&](const Node& node) {
    if (node.is({"method_declaration"}) && node["name"].text == "main" && node["body"])
      rewriter.surround({node["body"].start, node["body"].end()}, "{ try ",
                        " finally { BokgiLab.end(0); } }");
    return rewriter.is_java();
  });
  for_each_statement(*rewriter.root, [&](const Node& statement, const Scope& scope) {
    if (!is_inside_function(statement)) return;
    std::string notes;
    for (const Variable& variable : scope) {
      // A loop's own variables do not exist yet.
      if (variable.declared_at < statement.start || variable.declared_at >= statement.end())
        notes += note_of(variable, code);
    }
    rewriter.put_before(statement,
                        formatted("if ({}({})) {{{}}} ", rewriter.lab_name("at"), statement.line, notes));
    // A loop's line runs again at each test, and stops only on the way in.
    const Node& test = condition_of(statement);
    if (is_loop(statement) && test && !test.has_error)
      rewriter.surround({test.start, test.end()},
                        formatted("!{}({}) && (", rewriter.lab_name("at"), -test.line), ")");
  });
  if (code.syntax == Syntax::c && !code.is_plain_c) open_structs(rewriter);
  return rewriter.result();
}

std::string orders_to_watch(std::int64_t statements, int stops_per_line, const std::vector<int>& lines,
                            bool variables) {
  std::string orders = formatted("{} 0 {}{}", statements, stops_per_line, variables ? " 0" : "");
  for (const int line : lines) orders += formatted(" {}", line);
  return orders + '\n';
}

std::string editing_lab(const Code& code, std::span<const Edit> edits) {
  if (code.syntax == Syntax::python) return python_lab(code);
  Rewriter rewriter(code);
  // Many edits never end, and it is far quicker to count than to be killed.
  for_each_statement(*rewriter.root, [&](const Node& statement, const Scope& /*scope*/) {
    const Node& parent = statement.parent();
    const bool opens_body = is_loop(parent) || (&parent.part(0) == &statement && parent.role == "body");
    if (opens_body && is_inside_function(statement))
      rewriter.put_before(statement, rewriter.lab_name("at(0); "));
  });
  std::map<Edit::Span, std::pair<std::string, bool>> versions;
  for (std::size_t index = 0; index < edits.size(); ++index) {
    const Edit& edit = edits[index];
    std::string version = rewriter.plain.substr(edit.host.start, edit.host.end - edit.host.start);
    version.replace(edit.span.start - edit.host.start, edit.span.end - edit.span.start, edit.text);
    std::replace_if(
        version.begin(), version.end(), [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    auto& [text, is_statement] = versions[edit.host];
    is_statement = edit.host_is_statement;
    text += formatted(is_statement ? "if ({} == {}) {{ {} }} else " : "{} == {} ? ({}) : ",
                      rewriter.lab_name("edit"), index + 1, version);
  }
  for (const auto& [host, version] : versions)
    rewriter.surround(host, version.second ? '{' + version.first : '(' + version.first + '(',
                      version.second ? "}" : "))");
  return rewriter.result();
}

// Python's orders carry the edit itself, on a second line.
std::string orders_to_edit(std::int64_t statements, bool may_hang, const Code& code,
                           std::span<const Edit> edits, std::size_t index) {
  const Edit edit = index < edits.size() ? edits[index] : Edit();
  const std::string orders =
      formatted("{} {} 0\n", may_hang || code.syntax != Syntax::python ? statements : 0, index + 1);
  return code.syntax != Syntax::python
             ? orders
             : formatted("{}{} {} {}", orders, edit.span.start, edit.span.end, edit.text);
}

}  // namespace bokgi::source
