#include "core/rule_page.hpp"

#include "problems/fishbowls/fishbowls.hpp"

namespace bokgi::fishbowls {

RulePage rule_page() {
  return {};
}

}  // namespace bokgi::fishbowls
