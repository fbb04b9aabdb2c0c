#pragma once

#include <string>

#include "source/code.hpp"

namespace bokgi::source {

struct JavaLayout {
  std::string file_name;   ///< What javac insists on: the name of the public class, if there is one.
  std::string main_class;  ///< With its package, and with $ before a nested class.
};

JavaLayout java_layout(const Code& code);

}  // namespace bokgi::source
