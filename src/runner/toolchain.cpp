#include "runner/toolchain.hpp"

#include "process/tool.hpp"

namespace bokgi::runner {
namespace {

constexpr Text kMissing = {
    "This solution needs {0}, which was not found. On Debian or Ubuntu: sudo apt install {1}",
    "이 풀이를 실행하려면 {0} 명령이 필요한데 찾을 수 없습니다. Debian이나 Ubuntu에서는 다음과 같이 "
    "설치하세요: sudo apt install {1}"};

}  // namespace

std::optional<std::filesystem::path> ask_for_tool(const std::filesystem::path& shim,
                                                  const Requirement& needed) {
  // The remembered reply may name a version that has since been removed.
  for (const bool afresh : {false, true}) {
    const std::string reply = process::ask_shim(shim, needed.question, afresh);
    const std::size_t marker = reply.find(needed.marker);
    if (marker == std::string::npos) continue;
    const std::string path(line_of(std::string_view(reply).substr(marker + needed.marker.size()), 1));
    if (auto tool = process::find_tool(path + std::string(needed.suffix))) return tool;
  }
  return process::find_tool("/usr/bin/" + std::string(needed.program));
}

std::filesystem::path require(const Requirement& requirement) {
  auto tool = process::find_tool(requirement.program);
  if (tool && !requirement.question.empty() && process::is_shim(*tool))
    tool = ask_for_tool(*tool, requirement);
  if (!tool) throw Failure(say(kMissing, requirement.program, requirement.package));
  return *tool;
}

Words plain_environment(const std::filesystem::path& tool) {
  const std::string own_folder = tool.empty() ? "" : tool.parent_path().string() + ':';
  return {"PATH=" + own_folder + "/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8"};
}

std::string in_box(std::string_view name) {
  return std::string(process::kBox).append(name);
}

}  // namespace bokgi::runner
