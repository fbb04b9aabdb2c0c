#include "process/supervisor/landlock.hpp"

#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "process/descriptor.hpp"

namespace bokgi::process::supervisor {
namespace {

// The build machine's headers may be older than the user's kernel.
struct RulesetAttributes {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};
constexpr std::uint64_t kFirstRights = (1U << 13) - 1;
constexpr std::uint64_t kMoveBetweenFolders = 1U << 13;  // Version 2. Before it, never allowed.
constexpr std::uint64_t kTruncate = 1U << 14;            // Version 3. Before it, left to the filter.
constexpr std::uint64_t kScopeSocketsAndSignals = 3;

constexpr std::uint64_t kRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kRightsOfAFile =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
constexpr std::uint64_t kMakeDevices = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;

void allow(const Descriptor& ruleset, const std::string& path, std::uint64_t rights) {
  const Descriptor place = open_path(path);
  struct stat status {};
  if (fstat(place.number(), &status) != 0) return;
  const landlock_path_beneath_attr rule = {S_ISDIR(status.st_mode) ? rights : rights & kRightsOfAFile,
                                           place.number()};
  checked(syscall(SYS_landlock_add_rule, ruleset.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0), "Landlock");
}

}  // namespace

int landlock_version() {
  return static_cast<int>(
      checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION), "Landlock"));
}

// Not the whole folder, which also lists the machine's connections and mounts.
Words own_proc_files(pid_t process) {
  Words paths = {"maps", "stat", "statm", "status", "cmdline", "environ"};
  for (std::string& path : paths) path.insert(0, proc_folder(process));
  return paths;
}

void restrict_files(int version, const Words& readable, const std::string& writable) {
  const RulesetAttributes handled = {
      .files = kFirstRights | (version >= 2 ? kMoveBetweenFolders : 0) | (version >= 3 ? kTruncate : 0),
      .scopes = version >= kLandlockScopesSignals ? kScopeSocketsAndSignals : 0};
  const Descriptor ruleset(static_cast<int>(
      checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "Landlock")));
  for (const std::string& path : readable) allow(ruleset, path, kRead);
  for (const std::string& path : own_proc_files(getpid())) allow(ruleset, path, kRead);
  allow(ruleset, "/dev/null", handled.files);
  allow(ruleset, writable, handled.files & ~kMakeDevices);
  checked(syscall(SYS_landlock_restrict_self, ruleset.number(), 0), "Landlock");
}

}  // namespace bokgi::process::supervisor
