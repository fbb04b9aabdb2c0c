// Every guard is tried on a file, variable or listener that the test made, and shown to matter by
// trying the same thing unconfined.
#include <netinet/in.h>

#include "process/descriptor.hpp"
#include "program/fixture.hpp"

namespace bokgi::judge {
namespace {

class Confinement : public ProgramTest {
 protected:
  bool succeeds(const std::string& statement, bool confined) {
    const std::string output = output_of(
        "a.py",
        "import os, socket\ntry:\n  " + statement + "\n  print('yes')\nexcept Exception:\n  print('no')",
        {.confined = confined});
    EXPECT_THAT(output, ::testing::AnyOf("yes\n", "no\n"));
    return output == "yes\n";
  }

  void expect_only_unconfined(const std::string& statement) {
    EXPECT_FALSE(succeeds(statement, true)) << statement;
    EXPECT_TRUE(succeeds(statement, false)) << statement;
  }
};

TEST_F(Confinement, HidesTheUsersFilesAndTheCache) {
  expect_only_unconfined("open('" + folder.write("secret", "x").string() + "')");
  expect_only_unconfined("open('" + (cache.path() / "planted").string() + "', 'w')");
}

TEST_F(Confinement, HidesTheUsersFilesFromTheCompiler) {
  const std::string source =
      "#include \"" + folder.write("secret.h", "int main() { return 0; }").string() + '"';
  EXPECT_FALSE(program("a.c", source, {.confined = false})->compile_error());
  EXPECT_TRUE(program("a.c", source)->compile_error());
}

TEST_F(Confinement, HidesTheEnvironment) {
  const testing::ScopedVariable secret("BOKGI_TEST_SECRET", "hunter2");
  const char* const script = "env; cat /proc/[0-9]*/environ 2>/dev/null";
  EXPECT_THAT(output_of("a.sh", script, {.run_command = "sh {}"}),
              AllOf(HasSubstr("PATH="), Not(HasSubstr("hunter2"))));
  EXPECT_THAT(output_of("a.sh", "env", {.run_command = "sh {}", .confined = false}), HasSubstr("hunter2"));
}

TEST_F(Confinement, HidesDescriptorsThatBokgiInherited) {
  const process::Descriptor inherited(open(folder.write("secret", "x").c_str(), O_RDONLY));
  EXPECT_FALSE(succeeds("os.fstat(" + std::to_string(inherited.number()) + ")", true));
}

TEST_F(Confinement, HasNoNetwork) {
  const process::Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.number(), 4), 0);
  getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size);
  expect_only_unconfined("socket.create_connection(('127.0.0.1', " + std::to_string(ntohs(address.sin_port)) +
                         "))");
}

TEST_F(Confinement, OnlyTheScratchFolderIsWritable) {
  EXPECT_EQ(output_of("a.py", R"(import os
mounts = [line.split() for line in open("/proc/self/mounts")]
print([m[1] for m in mounts if m[3].startswith("rw") and os.path.isdir(m[1])])
print(os.access(__file__, os.W_OK)))"),
            "['/scratch']\nFalse\n");
}

TEST_F(Confinement, StopsAProgramThatFillsTheScratchFolder) {
  const auto hoarder = program("a.py", R"(import time
for name in range(300): open(str(name), "wb").write(bytes(1 << 20))
time.sleep(1))");
  const auto runner = hoarder->new_runner();
  for (const Start start : {Start::cold, Start::warm}) {
    EXPECT_EQ(runner->run("", kRoomy, start).ending, Ending::memory_limit);
  }
}

TEST_F(Confinement, LeavesNoWayToHideMemory) {
  expect_only_unconfined("os.memfd_create('hidden')");
}

TEST_F(Confinement, KeepsTheSupervisorOutOfReach) {
  EXPECT_TRUE(succeeds("assert os.getppid() == 1; os.kill(1, 9); os.kill(1, 19)", true));
  EXPECT_FALSE(succeeds("os.readlink('/proc/1/fd/0')", true));
  EXPECT_FALSE(succeeds("import resource; resource.prlimit(1, resource.RLIMIT_NOFILE, (0, 0))", true));
}

TEST_F(Confinement, AReportForgedForTheWarmServerEndsTheRun) {
  const auto runner = program("a.py", R"(import os, time
if input() == "forge":
    with open(f"/proc/{os.getppid()}/fd/4", "wb") as reports: reports.write(bytes(12) + b"\1\0\0\0")
    time.sleep(50)
print(sum(name.isdigit() for name in os.listdir("/proc"))))")
                          ->new_runner();
  EXPECT_EQ(runner->run("forge", kRoomy, Start::warm).output, "");
  EXPECT_EQ(runner->run("count", kRoomy, Start::warm).output, "3\n") << "supervisor, server and this run";
}

}  // namespace
}  // namespace bokgi::judge
