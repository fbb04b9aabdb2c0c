#include "process/bubblewrap.hpp"

#include <filesystem>

#include "core/text.hpp"
#include "process/spawn.hpp"
#include "process/tool.hpp"

namespace bokgi::process {
namespace {

constexpr Text kMissing = {
    "bubblewrap, which keeps a checked program away from your files and the network, is not installed. "
    "Install it (sudo apt install bubblewrap) or, if you trust the source, add --unconfined.",
    "채점할 프로그램을 내 파일과 네트워크로부터 격리해 주는 bubblewrap이 설치되어 있지 않습니다. "
    "설치하거나(sudo apt install bubblewrap), 믿을 수 있는 코드라면 --unconfined를 붙이세요."};

void add(Words& command, std::initializer_list<std::string> words) {
  command.insert(command.end(), words);
}

void add_system(Words& command) {
  for (const char* path : {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
    std::error_code error;
    if (const auto target = std::filesystem::read_symlink(path, error); !error) {
      add(command, {"--symlink", target, path});
    } else {
      add(command, {"--ro-bind-try", path, path});
    }
  }
}

// Not --dev, whose /dev and /dev/shm are writable and have no size limit.
void add_devices(Words& command) {
  for (const char* path : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"}) {
    add(command, {"--dev-bind", path, path});
  }
  add(command, {"--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "fd/0", "/dev/stdin"});
  add(command, {"--symlink", "fd/1", "/dev/stdout", "--symlink", "fd/2", "/dev/stderr"});
}

}  // namespace

Words bubblewrap_command(const Contents& contents, std::vector<Descriptor>& inherited) {
  const auto bubblewrap = find_tool("bwrap");
  if (!bubblewrap) throw Failure(kMissing);

  // No --die-with-parent: it follows the thread that started the sandbox, which may end first.
  Words command = {*bubblewrap, "--unshare-all", "--unshare-user", "--as-pid-1", "--cap-drop", "ALL"};
  add(command, {"--hostname", "bokgi"});
  add_system(command);
  add_devices(command);
  // Read-only, or a program could write its neighbours' memory and, under root, the kernel's settings.
  add(command, {"--proc", "/proc", "--remount-ro", "/proc"});
  // No --size, which bubblewrap lacks before 0.8: the supervisor watches the folder.
  add(command, {"--tmpfs", "/scratch", "--dir", "/box"});
  for (const std::string& path : contents.installations) add(command, {"--ro-bind-try", path, path});
  // Some runtimes ignore TMPDIR. The link has to give way to a tool that is installed under /tmp.
  bool uses_tmp = false;
  for (const std::string& path : contents.installations) uses_tmp |= path.starts_with("/tmp/");
  if (!uses_tmp) add(command, {"--symlink", "scratch", "/tmp"});
  for (const File& file : contents.files) {
    const int number = inherited.emplace_back(memory_file(file.bytes)).number();
    add(command, {"--perms", "0555", "--file", std::to_string(number), "/box/" + file.name});
  }
  add(command, {"--remount-ro", "/", "--chdir", "/scratch", "--"});
  return command;
}

}  // namespace bokgi::process
