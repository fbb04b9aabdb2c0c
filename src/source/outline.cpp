#include "source/outline.hpp"

#include "source/statements.hpp"

namespace bokgi::source {
namespace {

// Whether the name is the variable that is assigned, declared or changed through a method.
bool is_written(const Node& name) {
  const Node* node = &name;
  const auto is_part_of_place = [](const Node& part) {
    return is_one_of(part.role, {"argument", "object", "array", "attribute"}) ||
           (part.role == "value" && part.parent().is({"subscript"})) ||
           part.parent().is({"pattern_list", "tuple_pattern"});
  };
  const auto is_method = [](const Node& part) {
    return part.role == "attribute" && part.parent().role == "function";
  };
  while (is_part_of_place(*node) && !is_method(*node) &&
         !node->parent().is({"update_expression", "method_invocation"}))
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

bool is_bare(const Node& statement) {
  if (statement.is({"return_statement"})) return !statement.part(0) || statement.part(0).is({"identifier"});
  if (statement.type.ends_with("declaration"))
    return statement.text.find_first_of("=[(") == std::string_view::npos;
  const Node& call = statement.part(0);
  const bool is_plain_call = (call.is({"call", "call_expression"}) && call["function"].is({"identifier"})) ||
                             (call.is({"method_invocation"}) && !call["object"]);
  const bool only_prints =
      call.text.starts_with("print") || call.text.starts_with("System.out") || call.text.starts_with("cout");
  return statement.is({"expression_statement"}) &&
         ((is_plain_call && !call["arguments"].part(0)) ||
          (only_prints && call.text.find_first_of("+-") == std::string_view::npos));
}

void describe(const Node& node, Line* line, std::string function, int guard, std::vector<Line>& lines) {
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
    if (guard != node.line) line->guard = guard;
    if (is_loop(node) || node["consequence"]) guard = node.line;
    line->is_loop |= is_loop(node);
    line->is_return |= node.is({"return_statement"});
    line->jumps |= node.is({"break_statement", "continue_statement"});
    line->is_bare &= is_bare(node);
    line->is_header =
        is_function || node.type.starts_with("import") || node.is({"global_statement", "using_declaration"});
  }
  if (line != nullptr) {
    if (node.is({"identifier"}) && node.text != "self")
      (is_written(node) ? line->writes : line->reads).emplace(node.text);
    if (node.role == "function" || (node.role == "attribute" && node.parent().role == "function") ||
        (node.role == "name" && node.parent().is({"method_invocation"})))
      line->calls.emplace(node.text);
    line->makes_collection |=
        node.is({"array_declarator", "array_creation_expression", "template_type", "generic_type"}) ||
        (node.is({"list", "list_comprehension"}) && !line->is_loop &&
         node.parent().parent()["left"].type != "subscript" && node.parent()["left"].type != "subscript");
    line->is_table |= is_list_of_constants(node);
    line->is_constant |= function.empty() && line->guard == 0 && is_one_of(node.role, {"value", "right"}) &&
                         node.parent().is({"assignment", "init_declarator", "variable_declarator"}) &&
                         node.text.find_first_not_of("-0123456789e") == std::string_view::npos &&
                         node.text != "0";
  }
  for (const Node& child : node.children) describe(child, line, function, guard, lines);
}

}  // namespace

std::vector<Line> outline(const Code& code) {
  const auto root = parse(code);
  std::vector<Line> lines(std::count(code.text.begin(), code.text.end(), '\n') + 2);
  describe(*root, nullptr, "", 0, lines);
  return lines;
}

}  // namespace bokgi::source
