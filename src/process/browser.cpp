#include "process/browser.hpp"

#include <sys/wait.h>

#include <filesystem>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "process/spawn.hpp"
#include "process/terminal.hpp"
#include "process/tool.hpp"

namespace bokgi::process {

bool open_in_browser(const std::string& path) {
  const auto refusal = [&](const Message& reason) {
    return Failure(say({"the page is saved, but was not opened ({}). Open it in a browser yourself: {}",
                        "페이지는 저장했지만 열지 못했습니다({}). 브라우저에서 직접 열어 주세요: {}"},
                       reason, printable(path)));
  };
  const auto opener = find_tool("xdg-open");
  if (!opener)
    throw refusal(
        Text{"xdg-open is missing; its package is xdg-utils", "xdg-utils 패키지의 xdg-open이 없음"});

  const Descriptor log = memory_file("");
  // An absolute path cannot be taken for an option or an address.
  const pid_t child =
      spawn({*opener, std::filesystem::absolute(path)}, own_environment(), memory_file(""), log);
  constexpr int kLooks = 300;
  constexpr int kMicrosecondsBetweenLooks = 10'000;
  int status = 0;
  for (int look = 0; waitpid(child, &status, WNOHANG) == 0; ++look) {
    if (look == kLooks) return false;
    usleep(kMicrosecondsBetweenLooks);
  }
  // With no desktop, xdg-open turns to a text browser, which prints the page for nobody and succeeds.
  const bool has_desktop = !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty() ||
                           !environment("BROWSER").empty() || !environment("WSL_DISTRO_NAME").empty();
  if (status == 0 && (has_desktop || read_all(log).empty())) return true;
  throw refusal(Text{"xdg-open started no browser", "xdg-open이 브라우저를 실행하지 못함"});
}

}  // namespace bokgi::process
