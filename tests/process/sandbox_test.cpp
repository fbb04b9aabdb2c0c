#include "process/sandbox.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "process/descriptor.hpp"
#include "process/scoped.hpp"

namespace bokgi::process {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::StartsWith;

Job shell(const std::string& script, const std::string& input = "") {
  return {.command = {"/bin/sh", "-c", script},
          .environment = {"PATH=/usr/bin:/bin"},
          .input = input,
          .cpu_seconds = 10,
          .idle_seconds = 60,
          .memory_bytes = 256 * kMegabyte};
}

std::shared_ptr<Contents> contents(bool confined) {
  return std::make_shared<Contents>(Contents{{{"deep/-한 글", "hello"}}, {}, confined});
}

// Counts the processes of the whole machine that have `word` on their command line.
int processes_with(const std::string& word) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    count += read_all(open_to_read(entry.path() / "cmdline")).find(word) != std::string::npos;
  }
  return count;
}

template <class Condition>
bool eventually(Condition holds) {
  for (int attempt = 0; attempt < 3000 && !holds(); ++attempt) usleep(10'000);
  return holds();
}

class EitherSandbox : public ::testing::TestWithParam<bool> {
 protected:
  testing::TemporaryFolder folder;
  testing::ScopedVariable temporary{"TMPDIR", folder.path()};
  const std::string nap = "59.0" + std::to_string(getpid());
};

INSTANTIATE_TEST_SUITE_P(ConfinedOrNot, EitherSandbox, ::testing::Bool());

TEST_P(EitherSandbox, PassesStreamsFilesAndTheExitCode) {
  Sandbox sandbox(contents(GetParam()));
  const JobResult outcome = sandbox.run(shell("cat - '../box/deep/-한 글'; echo oops >&2; exit 3", "input "));
  EXPECT_EQ(outcome.output, "input hello");
  EXPECT_EQ(outcome.errors, "oops\n");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_EQ(sandbox.run(shell("cat /dev/stdin > /dev/stdout", "x")).output, "x");
}

TEST_P(EitherSandbox, LeavesNoFileOrProcessForTheNextJob) {
  Sandbox sandbox(contents(GetParam()));
  EXPECT_TRUE(sandbox.run(shell("mkdir -p a/b; touch a/b/c .d; setsid sleep " + nap + " &")).succeeded());
  EXPECT_EQ(processes_with(nap), 0);
  EXPECT_EQ(sandbox.run(shell("ls -A")).output, "");
}

TEST_P(EitherSandbox, ReturnsFilesButNeverWhatALinkPointsAt) {
  Job job = shell("mkdir a; echo built > a/b; ln -s /bin/sh link; mkfifo pipe");
  job.returns_files = true;
  const JobResult outcome = Sandbox(contents(GetParam())).run(job);
  ASSERT_EQ(outcome.files.size(), 1U);
  EXPECT_EQ(outcome.files[0].name, "a/b");
  EXPECT_EQ(outcome.files[0].bytes, "built\n");
}

TEST_P(EitherSandbox, LimitsTheNumberOfProcesses) {
  Sandbox sandbox(contents(GetParam()));
  const JobResult outcome = sandbox.run(shell("for n in $(seq 200); do sleep " + nap + " & done; wait"));
  EXPECT_EQ(outcome.exceeded, Limit::tasks);
  EXPECT_EQ(processes_with(nap), 0);
}

TEST_P(EitherSandbox, CountsTheTimeOfChildren) {
  Job job = shell("(while :; do :; done) & wait");
  job.cpu_seconds = 0.05;
  EXPECT_EQ(Sandbox(contents(GetParam())).run(job).exceeded, Limit::cpu);
}

TEST_P(EitherSandbox, OutlivesTheThreadThatStartedIt) {
  std::optional<Sandbox> sandbox;
  std::thread([&] { sandbox.emplace(contents(GetParam())); }).join();
  EXPECT_EQ(sandbox->run(shell("sleep 0.05; echo alive")).output, "alive\n");
}

TEST_P(EitherSandbox, LeavesNothingBehindWhenItsOwnerIsKilled) {
  const pid_t owner = fork();
  if (owner == 0) {
    Sandbox(contents(GetParam())).run(shell("touch file; exec sleep " + nap));
    _exit(0);
  }
  EXPECT_TRUE(eventually([&] { return processes_with(std::string("sleep\0", 6) + nap) == 1; }));
  kill(owner, SIGKILL);
  waitpid(owner, nullptr, 0);
  EXPECT_TRUE(eventually([&] { return processes_with(nap) == 0; }));
  EXPECT_TRUE(eventually([&] { return std::filesystem::is_empty(folder.path()); }));
}

TEST(Sandbox, DoesNotCountTimeSpentWaitingForAProcessor) {
  cpu_set_t all;
  cpu_set_t one;
  sched_getaffinity(0, sizeof all, &all);
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  sched_setaffinity(0, sizeof one, &one);
  std::atomic<bool> done = false;
  std::vector<std::thread> rivals(4);
  for (std::thread& rival : rivals) {
    rival = std::thread([&] {
      while (!done) continue;
    });
  }
  Job job = shell("n=0; while [ $n -lt 50000 ]; do n=$((n+1)); done");
  job.idle_seconds = 0.001;
  const JobResult outcome = Sandbox(contents(true)).run(job);
  done = true;
  for (std::thread& rival : rivals) rival.join();
  sched_setaffinity(0, sizeof all, &all);
  EXPECT_TRUE(outcome.succeeded());
}

TEST(Sandbox, KeepsTheStartAndEndOfLongErrorsApartFromProbes) {
  const JobResult outcome = Sandbox(contents(true))
                                .run(shell("exec >&2; echo first; echo @a 1; yes debug | head -c 30000000; "
                                           "echo a@b; printf '@b 2'"));
  EXPECT_TRUE(outcome.succeeded());
  EXPECT_THAT(outcome.errors, AllOf(StartsWith("first\ndebug\n"), EndsWith("debug\na@b\n")));
  EXPECT_LT(outcome.errors.size(), 100'000U);
  EXPECT_EQ(outcome.probes, "@a 1\n@b 2\n");
}

TEST(Sandbox, CutsTooManyProbesAtTheEndOfALine) {
  const JobResult outcome =
      Sandbox(contents(true)).run(shell("yes '@step 1 2 3 4 5 6' | head -c 40000000 >&2"));
  EXPECT_TRUE(outcome.succeeded());
  EXPECT_LT(outcome.probes.size(), 40'000'000U);
  EXPECT_TRUE(outcome.probes.ends_with("\n@step 1 2 3 4 5 6\n"));
}

TEST(Sandbox, DoesNotChargeAJobForTheMemoryOfEarlierOnes) {
  Sandbox sandbox(contents(true));
  EXPECT_EQ(sandbox.run(shell("yes")).exceeded, Limit::output);
  EXPECT_LT(sandbox.run(shell("true")).peak_bytes, 8 * kMegabyte);
}

TEST(Sandbox, RunsColdWhenTheServerDoesNotStart) {
  Job job = shell("cat", "cold");
  job.server_command = {"/bin/sh", "-c", "cat; echo broken"};
  const JobResult outcome = Sandbox(contents(true)).run(job);
  EXPECT_EQ(outcome.output, "cold");
  EXPECT_FALSE(outcome.warm);
}

}  // namespace
}  // namespace bokgi::process
