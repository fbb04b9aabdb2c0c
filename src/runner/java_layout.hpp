#pragma once

#include <string>
#include <string_view>

namespace bokgi::runner {

struct JavaLayout {
  std::string file_name;   ///< What javac insists on: the name of the public class, if there is one.
  std::string main_class;  ///< With its package, and with $ before a nested class.
};

/// `code` has its comments and literals blanked out.
JavaLayout java_layout(std::string_view code);

}  // namespace bokgi::runner
