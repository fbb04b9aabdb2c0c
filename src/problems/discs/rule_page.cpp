#include "core/rule_page.hpp"

#include "problems/discs/discs.hpp"

namespace bokgi::discs {

RulePage rule_page() {
  return {};
}

}  // namespace bokgi::discs
