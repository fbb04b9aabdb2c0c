#include "source/outline.hpp"

#include "source/statements.hpp"

namespace bokgi::source {
namespace {

// Whether the name is the variable that is assigned, declared or changed through a method.
bool is_written(const Node& name) {
  const Node* node = &name;
  const auto is_part_of_place = [](const Node& part) {
    return is_one_of(part.role, {"argument", "object", "array"}) ||
           (part.role == "value" && part.parent().is({"subscript"})) ||
           part.parent().is({"pattern_list", "tuple_pattern"});
  };
  while (is_part_of_place(*node) && !node->parent().is({"update_expression", "method_invocation"}))
    node = node->up;
  const Node& parent = node->parent();
  if (node->role == "left")
    return parent.type.find("assignment") != std::string_view::npos || is_loop(parent) ||
           parent.is({"for_in_clause"});
  if (parent.is({"parameters", "typed_parameter"}) ||
      (node->role == "name" && parent.is({"formal_parameter"})))
    return true;
  if (node->role == "declarator") return !parent.is({"function_declarator"});
  if (parent.is({"update_expression"}) ||
      (node->role == "name" && parent.is({"variable_declarator", "enhanced_for_statement"})))
    return true;
  const std::string_view method = node->role == "object" ? parent["name"].text
                                  : (*node)["field"]     ? (*node)["field"].text
                                                         : (*node)["attribute"].text;
  return is_one_of(method, {"append", "extend", "add", "addAll", "offer", "push", "push_back", "emplace_back",
                            "insert", "clear", "put"});
}

bool is_list_of_constants(const Node& node) {
  if (!node.is({"list", "tuple", "dictionary", "initializer_list", "array_initializer"}) || !node.part(1))
    return false;
  bool has_name = false;
  node.walk([&](const Node& part) { return !(has_name |= part.is({"identifier"})); });
  return !has_name;
}

void describe(const Node& node, Line* line, std::string function, std::vector<Line>& lines) {
  const bool is_function = node.is({"function_definition", "method_declaration", "constructor_declaration"});
  if (is_function) {
    const Node* name = &node;
    while ((*name)["declarator"]) name = &(*name)["declarator"];
    function = (node["name"] ? node["name"] : *name).text;
  }
  const bool is_statement = (node.type.ends_with("_statement") || node.type.ends_with("declaration") ||
                             node.is({"elif_clause", "for_range_loop"})) &&
                            !node.is({"compound_statement", "parameter_declaration", "class_declaration"});
  if (is_function || is_statement) {
    line = &lines[node.line];
    line->function = function;
    const Node& body = node["body"] ? node["body"] : node["consequence"];
    const int last = !body ? node.last_line : node.is({"do_statement"}) ? node.line : (&body - 1)->last_line;
    line->last = std::max(line->last, node.is({"case_statement", "labeled_statement"}) ? node.line : last);
    line->is_branch |= is_loop(node) || static_cast<bool>(node["consequence"]);
    line->is_header =
        is_function || node.type.starts_with("import") || node.is({"global_statement", "using_declaration"});
  }
  if (line != nullptr) {
    if (node.is({"identifier"})) (is_written(node) ? line->writes : line->reads).emplace(node.text);
    line->is_table |= is_list_of_constants(node);
  }
  for (const Node& child : node.children) describe(child, line, function, lines);
}

}  // namespace

std::vector<Line> outline(const Code& code) {
  const auto root = parse(code);
  std::vector<Line> lines(std::count(code.text.begin(), code.text.end(), '\n') + 2);
  describe(*root, nullptr, "", lines);
  return lines;
}

}  // namespace bokgi::source
