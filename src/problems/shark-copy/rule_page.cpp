#include "core/rule_page.hpp"

#include "problems/shark-copy/shark_copy.hpp"

namespace bokgi::shark_copy {

RulePage rule_page() {
  return {};
}

}  // namespace bokgi::shark_copy
