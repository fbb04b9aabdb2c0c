#include "source/edits.hpp"

#include <charconv>
#include <optional>
#include <set>

#include "core/text.hpp"
#include "source/statements.hpp"

namespace bokgi::source {
namespace {

// A larger array also hides a loop that runs too far, so sizes come after the loops have had their turn.
enum Rarity { boundary, operation, name, array_size, whole_statement };

// Each word may have been meant for any other of its group.
constexpr std::string_view kConfusions[] = {" < <= ",
                                            " > >= ",
                                            " == != ",
                                            " < > ",
                                            " <= >= ",
                                            " + - ",
                                            " += -= ",
                                            " = += ",
                                            " ++ -- ",
                                            " && || ",
                                            " and or ",
                                            " true false ",
                                            " True False ",
                                            " min max ",
                                            " break continue ",
                                            " != > ",
                                            " != < ",
                                            " == <= ",
                                            " == >= ",
                                            " / % ",
                                            " // % ",
                                            " // / ",
                                            " * + ",
                                            " append appendleft ",
                                            " pop popleft ",
                                            " push_back push_front ",
                                            " pop_back pop_front ",
                                            " front back ",
                                            " addFirst addLast ",
                                            " pollFirst pollLast ",
                                            " first second "};

std::optional<int> literal_value(const Node& node) {
  if (node.is({"unary_operator", "unary_expression"}) && node.text.starts_with('-')) {
    const std::optional<int> value = literal_value(node.part(0));
    return value ? std::optional(-*value) : std::nullopt;
  }
  int value = 0;
  const char* const end = node.text.data() + node.text.size();
  const bool is_number = node.is({"integer", "number_literal", "decimal_integer_literal"});
  return is_number && std::from_chars(node.text.data(), end, value).ptr == end && value < 100'000
             ? std::optional(value)
             : std::nullopt;
}

bool is_binary(const Node& node, Names operators) {
  return node.is({"binary_operator", "binary_expression"}) && is_one_of(node["operator"].text, operators);
}

bool is_range_call(const Node& node) {
  return node.is({"call"}) && node["function"].text == "range";
}

// An index, a bound or a starting value: where a slip by one is likely.
bool may_be_off_by_one(const Node& node) {
  const Node& parent = node.parent();
  return is_one_of(node.role, {"subscript", "index"}) ||
         parent.is({"subscript_argument_list", "slice", "dimensions_expr"}) ||
         is_range_call(parent.parent()) ||
         (node.role == "right" && is_binary(parent, {"<", "<=", ">", ">=", "==", "!=", "%"})) ||
         (parent.is({"comparison_operator"}) && &node != &parent.part(0)) ||
         (node.role == "value" && parent.is({"init_declarator", "variable_declarator"}) &&
          parent.parent()["type"].text == "int" && !node.is({"array_creation_expression"})) ||
         (node.role == "right" && node["name"].text == "parseInt") ||
         (node.role == "right" && parent.is({"assignment"}) && is_binary(node, {"+", "-"}));
}

// The first value of a least or a greatest, which may be too near.
bool may_start_an_extreme(const Node& node) {
  const Node& parent = node.parent();
  return is_one_of(node.role, {"value", "right"}) && node.text.size() > 1 &&
         node.text.find_first_not_of("-0123456789e_") == std::string_view::npos &&
         parent.is({"assignment", "init_declarator", "variable_declarator"}) &&
         (parent.is({"assignment"}) || parent.parent()["type"].text == "int" ||
          parent.parent()["type"].text.starts_with("long"));
}

bool is_in_array_size(const Node& node) {
  return node && (node.is({"dimensions_expr"}) || is_in_array_size(node.parent()));
}

bool is_plain_name(const Node& node) {
  return node.is({"identifier"}) &&
         !is_one_of(node.role, {"function", "attribute", "name", "field", "object", "array"}) &&
         !(node.parent().is({"subscript", "subscript_expression"}) &&
           is_one_of(node.role, {"value", "argument"}));
}

class Collector {
 public:
  Collector(const Code& code, const Node& root)
      : is_python_(code.syntax == Syntax::python), is_plain_c_(code.is_plain_c) {
    root.walk([&](const Node& node) {
      if (is_plain_name(node)) names_.emplace_back(node.line, node.text);
      return true;
    });
  }

  void python(const Node& root) {
    root.walk([&](const Node& node) {
      if (node.type.starts_with("import") || node.is({"parameters", "string", "global_statement"}))
        return false;
      vary(node);
      unalias(node);
      if (node.is({"expression_statement", "break_statement", "continue_statement"}))
        add(node, "pass", whole_statement);
      return true;
    });
  }

  void statement(const Node& node, const Scope& scope) {
    scope_ = &scope;
    if (node.has_error && !node["body"] && !node["consequence"]) return;
    if (node.is({"expression_statement", "return_statement", "break_statement", "continue_statement"})) {
      host(node, true);
      // Java may need the first assignment of a variable, and any return.
      const Node& action = node.part(0);
      if (!node.is({"return_statement"}) &&
          !(action["operator"].text == "=" && action["left"].is({"identifier"})))
        add(node, ";", whole_statement);
      return;
    }
    if (const Node& condition = condition_of(node)) host(condition, false);
    const Node& start = node["initializer"] ? node["initializer"] : node["init"];
    if (start.is({"assignment_expression"})) host(start["right"], false);
    starting_values(start ? start : node);
  }

  std::vector<Edit> edits;

 private:
  void starting_values(const Node& declaration) {
    const bool must_be_constant =
        is_plain_c_ && (!is_inside_function(declaration) || declaration.text.starts_with("static"));
    for (const Node& declarator : declaration.children) {
      const Node& value = declarator["value"];
      if (declarator.role != "declarator" || !value || must_be_constant) continue;
      if (value.is({"initializer_list", "array_initializer"})) {
        // `= {0}` may fill a huge array, which the compiler would then have to spell out.
        if (!value.part(1)) continue;
        value.walk([&](const Node& element) {
          const bool is_list = element.is({"initializer_list", "array_initializer"});
          if (!is_list && !element.is_token && !element.is_comment()) host(element, false);
          return is_list;
        });
      } else if (value.is({"argument_list"})) {
        for (const Node& argument : value.children) {
          if (!argument.is_token && !argument.is_comment()) host(argument, false);
        }
      } else if (!declaration.text.starts_with("const") &&
                 !value.is({"lambda_expression", "string_literal"}) &&
                 value.text.find("<>") == std::string_view::npos) {
        host(value, false);
      }
    }
  }

  void host(const Node& node, bool is_statement) {
    host_ = {.host = {node.start, node.end()}, .host_line = node.line, .host_is_statement = is_statement};
    node.walk([&](const Node& part) {
      if (part.is({"lambda_expression", "template_argument_list", "type_arguments", "class_body"}))
        return false;
      vary(part);
      return true;
    });
  }

  void add(const Node& node, std::string text, Rarity rarity) {
    if (node.line != node.last_line) return;
    Edit& edit = edits.emplace_back(host_);
    edit.line = node.line;
    edit.span = {node.start, node.end()};
    edit.text = std::move(text);
    edit.rarity = is_in_array_size(node) ? std::max(rarity, array_size) : rarity;
  }

  void vary(const Node& node) {
    if (node.children.empty() && !node.text.empty()) confuse(node);
    if (node.is_token) return;
    const Node& parent = node.parent();
    if (const std::optional<int> value = literal_value(node)) {
      if (literal_value(parent)) return;
      for (const int other : std::set{*value - 1, *value + 1, -*value}) {
        const bool is_term = node.role == "right" && is_binary(parent, {"+", "-"});
        if (is_term && other == 0) add(parent, std::string(parent["left"].text), boundary);
        if (other != *value && (!is_term || other > 0))
          add(node, std::to_string(other), other == -*value ? operation : boundary);
      }
    } else if (may_be_off_by_one(node) && !(is_binary(node, {"+", "-"}) && literal_value(node["right"])) &&
               !node.is({"slice", "argument_list"})) {
      for (const char* sign : {"+", "-"})
        add(node, formatted(is_binary(parent, {"%"}) ? "({} {} 1)" : "{} {} 1", node.text, sign), boundary);
    }
    if (may_start_an_extreme(node)) {
      for (const char* far : {"2000000000", "-2000000000"}) add(node, far, operation);
    }
    if (is_range_call(node) && !node["arguments"].part(1))
      add(node, formatted("range(1, {})", node["arguments"].part(0).text), boundary);
    if (node.is({"not_operator", "unary_operator", "unary_expression"}) && !literal_value(node))
      add(node, std::string(node.part(0).text), operation);
    if (is_plain_name(node)) rename(node);
  }

  void confuse(const Node& word) {
    if (word.parent().is({"keyword_argument", "pointer_expression", "unary_expression", "unary_operator"}))
      return;
    const std::string padded = formatted(" {} ", word.text);
    for (const std::string_view pair : kConfusions) {
      if (pair.find(padded) == std::string_view::npos || (!is_python_ && pair.starts_with(" // "))) continue;
      const std::size_t middle = pair.find(' ', 1);
      const std::string_view first = pair.substr(1, middle - 1);
      const std::string_view other =
          first == word.text ? pair.substr(middle + 1, pair.size() - middle - 2) : first;
      if (!is_python_ && !is_safe(word, other)) continue;
      add(word, std::string(other), pair == " < <= " || pair == " > >= " ? boundary : operation);
    }
  }

  // One edit that does not compile costs a whole build, so those that often would not are left out.
  static bool is_safe(const Node& word, std::string_view other) {
    const Node& parent = word.parent();
    const auto has_text = [&](std::string_view part) {
      return parent.text.find(part) != std::string_view::npos;
    };
    if (parent.type.find("expression") != std::string_view::npos &&
        (has_text("\"") || has_text("null") || has_text("begin()") || has_text("end()")))
      return false;
    if (word.is({"field_identifier"}) || word.role == "name")
      return is_one_of(other, {"min", "max", "front", "back"});
    if (word.text == "=")
      return literal_value(parent["right"]).value_or(0) > 0 || is_binary(parent["right"], {"/", "*"});
    return !is_one_of(parent["right"].text, {"true", "false"}) ||
           is_one_of(other, {"==", "!=", "true", "false"});
  }

  // To another name that the lines around it use.
  void rename(const Node& node) {
    constexpr int kNearLines = 3;
    const auto is_integer = [&](std::string_view word) {
      return is_python_ || std::any_of(scope_->begin(), scope_->end(), [&](const Variable& variable) {
               return variable.name == word && variable.kind == Variable::Kind::integer;
             });
    };
    if (!is_integer(node.text) ||
        (node.role == "left" && (!is_python_ || is_loop(node.parent())) &&
         !is_binary(node.parent(), {"+", "-", "<", "<=", ">", ">=", "==", "%"})) ||
        node.parent().is({"update_expression"}))
      return;
    std::set<std::string_view> others;
    for (const auto& [line, other] : names_) {
      // Names that go in pairs, such as n and m or x and nx, may stand further apart.
      const int reach = other.size() == 1 && node.text.size() == 1 && std::abs(other[0] - node.text[0]) <= 1
                            ? 1000
                        : is_alike(other, node.text) ? 4 * kNearLines
                                                     : 0;
      const bool is_near = reach > 0 ? std::abs(line - node.line) <= reach : std::abs(line - node.line) <= 1;
      if (other != node.text && is_near && is_integer(other)) others.insert(other);
    }
    for (const std::string_view other : others)
      add(node, std::string(other), is_alike(other, node.text) ? name : whole_statement);
  }

  static bool is_alike(std::string_view a, std::string_view b) {
    if (a.size() < b.size()) std::swap(a, b);
    if (a.size() != b.size()) return a.ends_with(b) || a.starts_with(b);
    int differences = 0;
    for (std::size_t at = 0; at < a.size(); ++at) differences += a[at] != b[at] ? 1 : 0;
    return differences == 1;
  }

  // Python shares a list where a copy was meant.
  void unalias(const Node& node) {
    if (node.role != "right" || !node.parent().is({"assignment"})) return;
    if (is_binary(node, {"*"}) && node["left"].is({"list"}))
      add(node, formatted("[{} for _ in range({})]", node["left"].part(0).text, node["right"].text),
          operation);
    const bool is_shallow_copy = node.text.ends_with("[:]") || node.text.ends_with(".copy()");
    if (!node.is({"identifier", "subscript"}) && !is_shallow_copy) return;
    const std::string_view list = node.text.substr(0, node.text.size() - (!is_shallow_copy           ? 0
                                                                          : node.text.ends_with(']') ? 3
                                                                                                     : 7));
    for (const char* copy : {"{}[:]", "[row[:] for row in {}]", "[[cell[:] for cell in row] for row in {}]"})
      add(node, formatted(copy, list), name);
  }

  bool is_python_;
  bool is_plain_c_;
  std::vector<std::pair<int, std::string_view>> names_;
  const Scope* scope_ = nullptr;
  Edit host_;
};

}  // namespace

std::vector<Edit> small_edits(const Code& code) {
  const auto root = parse(code);
  Collector collector(code, *root);
  if (code.syntax == Syntax::python) {
    collector.python(*root);
  } else {
    for_each_statement(*root,
                       [&](const Node& node, const Scope& scope) { collector.statement(node, scope); });
  }
  return std::move(collector.edits);
}

}  // namespace bokgi::source
