// What a solution and its compiler get to see. The guards themselves are tested in tests/process.
#include "runner/fixture.hpp"

namespace bokgi::runner {
namespace {

using Privacy = ProgramTest;

TEST_F(Privacy, TheCompilerCannotReadTheUsersFiles) {
  const std::string source =
      "#include \"" + folder.write("secret.h", "int main() { return 0; }").string() + '"';
  EXPECT_FALSE(program("a.c", source, {.confined = false})->compile_error());
  EXPECT_TRUE(program("a.c", source)->compile_error());
}

TEST_F(Privacy, TheEnvironmentIsHidden) {
  const testing::ScopedVariable secret("BOKGI_TEST_SECRET", "hunter2");
  EXPECT_THAT(output_of("a.sh", "env", {.run_command = "sh {}"}),
              AllOf(HasSubstr("PATH="), Not(HasSubstr("hunter2"))));
  EXPECT_THAT(output_of("a.sh", "env", {.run_command = "sh {}", .confined = false}), HasSubstr("hunter2"));
}

TEST_F(Privacy, AReportForgedForTheWarmServerEndsTheRun) {
  const auto forger = program("a.py", R"(import os, time
if input() == "forge":
    with open(f"/proc/{os.getppid()}/fd/4", "wb") as reports: reports.write(bytes(12) + b"\1\0\0\0")
    time.sleep(50)
print("next"))");
  const auto runner = forger->new_runner();
  EXPECT_EQ(runner->run("forge", kRoomy, Start::warm, {}).output, "");
  EXPECT_EQ(runner->run("go on", kRoomy, Start::warm, {}).output, "next\n");
}

}  // namespace
}  // namespace bokgi::runner
