// Every guard is tried on a file, process or listener that the test made, and shown to matter by trying the
// same thing unconfined. All of it runs with namespaces denied, as in a container.
#include <gmock/gmock.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/shm.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>

#include <csignal>

#include "core/text.hpp"
#include "process/sandbox.hpp"
#include "process/scoped.hpp"
#include "process/spawn.hpp"

namespace bokgi::process {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct Machine {
  const char* name;
  bool drops_root = false;
  int landlock = INT_MAX;
  bool listener_is_taken = false;  // As under WSL with mirrored networking.
};

void deny_calls(int denied, bool takes_listener) {
  constexpr std::uint32_t kNamespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
  sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(denied), 5, 0),
                        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3, 4, 0),
                        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 2),
                        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, kNamespaces, 1, 0),
                        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
                        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)};
  const sock_fprog program = {std::size(code), code};
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
  const long result = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                              takes_listener ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0, &program);
  if (errno != EBUSY) checked(result, "seccomp");
}

// What `body` does to its process stays in a child.
template <class Body>
void in_child(const Body& body) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    EXPECT_NO_THROW(body());
    std::fflush(stdout);
    _exit(::testing::Test::HasFailure() ? 1 : 0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

class Confinement : public ::testing::TestWithParam<Machine> {
 protected:
  // `body` gets a folder of the user's own.
  template <class Body>
  void on_machine(const Body& body) {
    in_child([&] {
      if (constexpr int kNobody = 65534; GetParam().drops_root && getuid() == 0) {
        ASSERT_EQ(setgroups(0, nullptr) + setgid(kNobody) + setuid(kNobody) + prctl(PR_SET_DUMPABLE, 1), 0);
        unsetenv("TMPDIR");
      }
      deny_calls(SYS_unshare, GetParam().listener_is_taken);
      ASSERT_NE(unshare(CLONE_NEWUSER), 0);
      const testing::TemporaryFolder folder;
      installation_ = folder.write("tool/library", "code").parent_path();
      body(folder);
    });
  }

  JobResult python(const std::string& script, bool confined = true) const {
    Sandbox sandbox(
        std::make_shared<Contents>(Contents{{{"own", "x"}}, {installation_}, confined, GetParam().landlock}));
    return sandbox.run({.command = {"/usr/bin/python3", "-S", "-c", script},
                        .cpu_seconds = 60,
                        .idle_seconds = 60,
                        .memory_bytes = 256 * kMegabyte,
                        .watches_files = true});
  }

  bool succeeds(const std::string& statement, bool confined = true) const {
    const JobResult result = python("import ctypes, fcntl, os, resource, socket\ntry:\n  " + statement +
                                        "\n  print('yes')\nexcept (OSError, AssertionError):\n  print('no')",
                                    confined);
    EXPECT_THAT(result.output, ::testing::AnyOf("yes\n", "no\n")) << statement << result.errors;
    return result.output == "yes\n";
  }

  template <class... Arguments>
  void expect_only_unconfined(std::string_view pattern, const Arguments&... arguments) const {
    const std::string statement = formatted(pattern, arguments...);
    EXPECT_FALSE(succeeds(statement, true)) << statement;
    EXPECT_TRUE(succeeds(statement, false)) << statement;
  }

  std::string installation_;
};

INSTANTIATE_TEST_SUITE_P(Machines, Confinement,
                         ::testing::Values(Machine{"AsStarted"}, Machine{"NotRoot", true},
                                           Machine{"OldestLandlock", false, 1},
                                           Machine{"Ubuntu2404NotRoot", true, 4},
                                           Machine{"OldestWithNoBroker", false, 1, true}),
                         [](const auto& given) { return given.param.name; });

TEST_P(Confinement, KeepsTheUsersFilesFromBeingReadOrChanged) {
  on_machine([&](const testing::TemporaryFolder& folder) {
    const std::string secret = folder.write("secret", "x");
    expect_only_unconfined("open('{}')", secret);
    expect_only_unconfined("os.listdir('{}')", folder.path().string());
    expect_only_unconfined("open('{}.new', 'w')", secret);
    expect_only_unconfined("os.symlink('{}', 'link'); open('link')", secret);
    expect_only_unconfined("os.link('{}', 'link')", secret);
    expect_only_unconfined("os.chmod('{0}', 0o777); assert os.stat('{0}').st_mode & 7", secret);
    expect_only_unconfined(
        "os.symlink('{}', 'l'); os.chmod('l', 0o600); assert os.stat('l').st_mode & 7 == 0", secret);
    expect_only_unconfined("os.utime('{0}', (5, 5)); assert os.stat('{0}').st_mtime == 5", secret);
    expect_only_unconfined("os.truncate('{}', 0)", secret);
    expect_only_unconfined("os.open('{}', 3 | os.O_TRUNC)", secret);
    expect_only_unconfined("os.remove('{}')", secret);
  });
}

TEST_P(Confinement, ToolsAndItsOwnFilesCanOnlyBeRead) {
  on_machine([&](const auto&) {
    const std::string library = installation_ + "/library";
    EXPECT_TRUE(succeeds("assert open('" + library + "').read() + open('../box/own').read() == 'codex'"));
    expect_only_unconfined("f = os.open('{}', 0); os.fchmod(f, 0o777); assert os.stat(f).st_mode & 7",
                           library);
    expect_only_unconfined("os.open('{}', os.O_RDONLY | os.O_TRUNC)", library);
    expect_only_unconfined("os.remove('../box/own')");
    expect_only_unconfined("open('../beside', 'w')");
  });
}

TEST_P(Confinement, HasNoNetworkAndNoLocalServices) {
  on_machine([&](const testing::TemporaryFolder& folder) {
    const Descriptor tcp(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(tcp.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(listen(tcp.number(), 4), 0);
    getsockname(tcp.number(), reinterpret_cast<sockaddr*>(&address), &size);
    expect_only_unconfined("socket.socket().connect(('127.0.0.1', {}))", ntohs(address.sin_port));
    expect_only_unconfined("socket.socket(type=socket.SOCK_DGRAM).bind(('127.0.0.1', 0))");

    const auto serve = [](const std::string& name, int type) {
      sockaddr_un local = {.sun_family = AF_UNIX};
      const socklen_t length = sizeof local.sun_family + name.copy(local.sun_path, sizeof local.sun_path - 1);
      Descriptor server(socket(AF_UNIX, type | SOCK_CLOEXEC, 0));
      EXPECT_EQ(bind(server.number(), reinterpret_cast<sockaddr*>(&local), length), 0);
      listen(server.number(), 4);
      return server;
    };
    const std::string path = folder.path() / "socket";
    const Descriptor servers[] = {serve(path, SOCK_STREAM), serve('\0' + path, SOCK_STREAM),
                                  serve(path + "2", SOCK_DGRAM)};
    expect_only_unconfined("socket.socket(socket.AF_UNIX).connect('{}')", path);
    expect_only_unconfined("os.symlink('{}', 'link'); socket.socket(socket.AF_UNIX).connect('link')", path);
    expect_only_unconfined("socket.socket(socket.AF_UNIX).connect('\\0{}')", path);
    expect_only_unconfined("socket.socket(socket.AF_UNIX).bind('\\0{}3')", path);
    expect_only_unconfined("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{}2')", path);
  });
}

TEST_P(Confinement, CannotReachOtherProcesses) {
  on_machine([&](const auto&) {
    const pid_t other = spawn({"/bin/sleep", "300"}, {"SECRET=1"}, memory_file(""), memory_file(""));
    for (const std::string& target : {std::to_string(other), std::string("os.getppid()")}) {
      expect_only_unconfined("os.kill({}, 0)", target);
      expect_only_unconfined("os.killpg({}, 0)", target);
      expect_only_unconfined("os.pidfd_open({})", target);
      expect_only_unconfined("fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {})", target);
      expect_only_unconfined("resource.prlimit({}, resource.RLIMIT_NOFILE)", target);
      expect_only_unconfined("os.sched_setaffinity({}, os.sched_getaffinity(0))", target);
      expect_only_unconfined("open('/proc/%d/cmdline' % {})", target);
      expect_only_unconfined("open('/proc/%d/environ' % {})", target);
      expect_only_unconfined("os.readlink('/proc/%d/fd/0' % {})", target);
    }
    expect_only_unconfined("os.listdir('/proc')");
    expect_only_unconfined("open('/proc/self/net/unix')");
    EXPECT_TRUE(succeeds("os.kill(os.getpid(), 0); open('/proc/self/maps')"));
    kill(other, SIGKILL);
    wait_for(other);
  });
}

TEST_P(Confinement, SharesNoMemoryWithOtherPrograms) {
  on_machine([&](const testing::TemporaryFolder& folder) {
    expect_only_unconfined("os.memfd_create('hidden')");
    const int segment = shmget(IPC_PRIVATE, 4096, 0600);
    expect_only_unconfined("assert ctypes.CDLL(None).shmat({}, None, 0) != -1", segment);
    shmctl(segment, IPC_RMID, nullptr);
    for (const char* shared : {"/dev/shm/", "/tmp/"}) {
      const std::string path = shared + folder.path().filename().string() + ".shared";
      succeeds("open('" + path + "', 'w')");
      EXPECT_FALSE(std::filesystem::exists(path));
      std::ofstream(path) << "theirs";
      expect_only_unconfined("assert open('{}', 'a+').seek(0, 2) == 6", path);
      expect_only_unconfined("open('{}')", path);
      expect_only_unconfined("os.remove('{}')", path);
    }
  });
}

TEST_P(Confinement, InheritsNoDescriptorAndNoPrivilege) {
  on_machine([&](const testing::TemporaryFolder& folder) {
    const Descriptor inherited(open(folder.write("secret", "x").c_str(), O_RDONLY));
    EXPECT_EQ(
        python("import os\nprint([n for n in range(99) if os.path.exists(f'/proc/self/fd/{n}')])").output,
        "[0, 1, 2]\n");
    EXPECT_THAT(python("print(open('/proc/self/status').read())").output,
                HasSubstr("CapPrm:\t0000000000000000"));
  });
}

TEST_P(Confinement, LetsAJobsOwnProcessesWorkTogether) {
  on_machine([&](const auto&) {
    if (GetParam().listener_is_taken) return;
    const JobResult result = python(R"(import multiprocessing as m, os, subprocess
for method in "fork", "forkserver":
    with m.get_context(method).Pool(2) as pool: print(pool.map(abs, [-1, -2]))
with m.Manager() as manager: print(manager.list([3]))
open("/tmp/script", "w").write("#!/bin/sh\necho 4"); os.chmod("script", 0o700)
print(subprocess.check_output("./script"), open("/tmp/script").read(2)))");
    EXPECT_EQ(result.output, "[1, 2]\n[1, 2]\n[3]\nb'4\\n' #!\n") << result.errors;
  });
}

TEST_P(Confinement, LeavesNothingBehindHoweverItIsHidden) {
  on_machine([&](const testing::TemporaryFolder& folder) {
    std::filesystem::create_directory(folder.path() / "tmp");
    const testing::ScopedVariable temporary("TMPDIR", folder.path() / "tmp");
    python("import os\nos.mkdir('shut', 0o300); open('shut/file', 'w')");
    python("import os\nfor _ in range(40): os.mkdir('d' * 200); os.chdir('d' * 200)");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "tmp"));
  });
}

TEST(Sandbox, NamesTheOptionWhenConfinementIsUnavailable) {
  in_child([] {
    deny_calls(SYS_landlock_create_ruleset, false);
    const auto start = [] { Sandbox sandbox(std::make_shared<Contents>()); };
    EXPECT_THAT(start,
                ::testing::ThrowsMessage<Failure>(AllOf(HasSubstr("--unconfined"), HasSubstr("Landlock"))));
    EXPECT_NO_THROW(Sandbox(std::make_shared<Contents>(Contents{.confined = false})));
  });
}

TEST(Sandbox, StartsNoProgramThatItCouldNotConfine) {
  in_child([] {
    deny_calls(SYS_landlock_restrict_self, false);
    const testing::TemporaryFolder folder;
    Sandbox sandbox(std::make_shared<Contents>());
    EXPECT_THROW(sandbox.run({.command = {"/bin/mkdir", folder.path() / "ran"}, .cpu_seconds = 10}), Failure);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  });
}

}  // namespace
}  // namespace bokgi::process
