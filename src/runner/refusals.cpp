#include "runner/refusals.hpp"

#include "source/java_layout.hpp"
#include "source/tree.hpp"

namespace bokgi::runner {
namespace {

using source::Node;

bool imports_sys(const Node& node) {
  const Node& owner = node.parent().is({"aliased_import"}) ? node.parent().parent() : node.parent();
  return node.is({"dotted_name"}) && node.text == "sys" &&
         (owner.is({"import_statement"}) || node.role == "module_name");
}

bool is_declaration_after_label(const Node& node) {
  if (!node.is({"declaration"}) || !node.parent().is({"case_statement", "labeled_statement"})) return false;
  const Node* before = &node - 1;
  while (before->is_comment()) --before;
  return before->type == ":";
}

}  // namespace

std::vector<Remark> refusals_in(const Source& source, bool exam) {
  if (source.syntax == Syntax::unknown) return {};
  const source::Code code{source.syntax, source.statements};
  const Text site =
      exam ? Text{"the exam site", "시험 사이트"} : Text{"the original judge", "원래 채점 사이트"};
  const std::string_view wanted = exam ? "Solution" : "Main";
  const source::JavaLayout layout =
      source.syntax == Syntax::java ? source::java_layout(code) : source::JavaLayout();
  const std::string_view main_class =
      std::string_view(layout.main_class).substr(layout.main_class.rfind('.') + 1);
  std::vector<Remark> refusals;
  source::parse(code)->walk([&](const Node& node) {
    const auto refuse = [&](Text pattern) { refusals.push_back({say(pattern, site, wanted), node.line}); };
    if (exam && source.syntax == Syntax::python && imports_sys(node)) {
      refuse({"Warning: {} is reported to refuse `import sys`. Read with input().",
              "경고: {}는 `import sys`를 받지 않는다고 알려져 있습니다. input()으로 읽으세요."});
    }
    if (node.is({"package_declaration"}))
      refuse({"Warning: remove the `package` line before you submit to {}.",
              "경고: {}에 제출하기 전에 `package` 줄을 지우세요."});
    if (source.syntax == Syntax::java && main_class != wanted && node.is({"class_declaration"}) &&
        node["name"].text == main_class.substr(0, main_class.find('$'))) {
      refuse({"Warning: {} runs the class `{}`, so give this one that name.",
              "경고: {}는 `{}` 클래스를 실행하므로 클래스 이름을 바꿔서 제출하세요."});
    }
    if (!exam && source.language == "c" && is_declaration_after_label(node)) {
      refuse({"Warning: {} has GCC 10, which refuses a declaration right after a label. Put braces round it.",
              "경고: {}의 GCC 10은 레이블 바로 뒤의 선언을 컴파일하지 못합니다. 중괄호로 감싸세요."});
    }
    return true;
  });
  return refusals;
}

}  // namespace bokgi::runner
