#include "source/masks.hpp"

#include <map>
#include <optional>

#include "source/tree.hpp"

namespace bokgi::source {
namespace {

using Macros = std::map<std::string_view, bool>;  // Whether each is other than 0.

// Empty for what cannot be told, such as the compiler's own macros.
std::optional<bool> holds(const Node& test, const Macros& macros, bool asks_defined) {
  if (test.is({"number_literal"})) return test.text != "0";
  if (test.is({"parenthesized_expression", "preproc_defined"}))
    return holds(test.part(0), macros, test.is({"preproc_defined"}));
  if (test.is({"unary_expression"}) && test.text.starts_with('!')) {
    const std::optional<bool> inner = holds(test.part(0), macros, false);
    return inner ? std::optional(!*inner) : std::nullopt;
  }
  if (!test.is({"identifier"}) || test.text.starts_with("__")) return std::nullopt;
  const auto macro = macros.find(test.text);
  return macro != macros.end() && (asks_defined || macro->second);
}

}  // namespace

Masks mask(const Code& code) {
  Masks masks{code.text, code.text};
  const auto drop = [&](std::size_t start, std::size_t end) {
    blank(masks.statements, start, end);
    blank(masks.code, start, end);
  };
  Macros macros = {{"ONLINE_JUDGE", true}, {"BOJ", true}, {"true", true}};
  parse(code)->walk([&](const Node& node) {
    if (node.is_comment()) drop(node.start, node.end());
    if (node.is({"string", "string_literal", "char_literal", "character_literal", "raw_string_literal"})) {
      const std::size_t quote = node.text.find_first_of("\"'");
      if (quote != std::string_view::npos && node.text.size() > quote + 1)
        blank(masks.code, node.start + quote + 1, node.end() - 1);
      return false;
    }
    // A macro's body is not parsed, and may end in a comment.
    if (const std::size_t comment = node.text.find("//");
        node.is({"preproc_arg"}) && comment != std::string_view::npos)
      drop(node.start + comment, node.end());
    if (node.is({"preproc_def"}) && masks.code[node.start] == '#')
      macros[node["name"].text] = node["value"].text != "0";
    if (!node.is({"preproc_if", "preproc_ifdef", "preproc_elif"})) return true;
    std::optional<bool> taken =
        node["name"] ? holds(node["name"], macros, true) : holds(node["condition"], macros, false);
    if (taken && node.children.front().type == "#ifndef") taken = !*taken;
    const Node& otherwise = node["alternative"];
    if (taken == true && otherwise) drop(otherwise.start, otherwise.end());
    if (taken == false) drop(node.start, otherwise ? otherwise.start : node.end());
    return true;
  });
  return masks;
}

}  // namespace bokgi::source
