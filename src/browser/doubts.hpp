// The failures that may be the browser's doing. They are told, and not judged.
#pragma once

#include "judge/finding.hpp"

namespace bokgi::browser {

struct Doubt {
  Message message;
  std::string detail;  ///< The runtime's own words.
  std::string input;
};

std::optional<Doubt> doubt_about(const judge::Finding& finding);

}  // namespace bokgi::browser
