#include "process/pager.hpp"

#include <csignal>
#include <cstdlib>

#include "process/descriptor.hpp"
#include "process/terminal.hpp"
#include "process/tool.hpp"

namespace bokgi::process {
namespace {

std::string pager_command() {
  const char* chosen = std::getenv("PAGER");
  return chosen != nullptr ? chosen : "less";
}

}  // namespace

bool Pager::is_available() {
  if (!is_terminal(Stream::output) || environment("TERM") == "dumb") return false;
  const std::string command = pager_command();
  return !command.empty() && find_tool(command.substr(0, command.find(' ')));
}

Pager::Pager() {
  // Short text is simply printed, colours are kept, and the text stays on the screen afterwards.
  setenv("LESS", "FRX", 0);
  setenv("LESSCHARSET", "utf-8", 0);
  pipe_ = popen(("exec " + pager_command()).c_str(), "we");
  checked(pipe_ == nullptr ? -1 : 0, "popen");
  // Ctrl-C is the pager's. Were we to end first, the shell would share the terminal with it.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
}

Pager::~Pager() {
  pclose(pipe_);
}

void Pager::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), pipe_) == text.size() && std::fflush(pipe_) == 0) return;
  pclose(pipe_);
  std::_Exit(0);
}

}  // namespace bokgi::process
