#include "process/browser.hpp"

#include <filesystem>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "process/spawn.hpp"
#include "process/tool.hpp"

namespace bokgi::process {

void open_in_browser(const std::string& path) {
  const auto opener = find_tool("xdg-open");
  if (!opener) {
    throw Failure(say({"open {} in a browser yourself: xdg-open is missing (package xdg-utils)",
                       "xdg-open이 없습니다(xdg-utils 패키지). 브라우저에서 직접 열어 주세요: {}"},
                      printable(path)));
  }
  // An absolute path cannot be taken for an option or an address.
  spawn({*opener, std::filesystem::absolute(path)}, own_environment(), memory_file(""), memory_file(""));
}

}  // namespace bokgi::process
