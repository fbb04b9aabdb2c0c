#include "process/output_file.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "core/text.hpp"
#include "process/scoped.hpp"

namespace bokgi::process {
namespace {

namespace fs = std::filesystem;

class OutputFiles : public ::testing::Test {
 protected:
  static std::string content(const fs::path& file) { return read_all(open_to_read(file)); }
  static void save(const fs::path& file, std::string_view bytes) {
    OutputFile output(file);
    output.write(bytes);
    output.commit();
  }
  auto files() const { return std::distance(fs::directory_iterator(folder_.path()), {}); }

  testing::TemporaryFolder folder_;
  fs::path old_ = folder_.write("old", "before");
};

TEST_F(OutputFiles, ReplaceAFileOnlyOnCommitAndKeepItsPermissions) {
  OutputFile output(old_);
  output.write("after");
  EXPECT_EQ(content(old_), "before");
  output.commit();
  EXPECT_EQ(content(old_), "after");
  EXPECT_EQ(fs::status(old_).permissions(), fs::perms::owner_all);
  EXPECT_EQ(files(), 1);
}

TEST_F(OutputFiles, LeaveTheOldFileWhenAWriteFails) {
  const auto write_past_a_quota = [&] {
    const rlimit quota = {3, 3};
    setrlimit(RLIMIT_FSIZE, &quota);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
      save(old_, "too long");
    } catch (const Failure&) {
      _exit(2);
    }
  };
  EXPECT_EXIT(write_past_a_quota(), ::testing::ExitedWithCode(2), "");
  EXPECT_EQ(content(old_), "before");
  EXPECT_EQ(files(), 1);
}

TEST_F(OutputFiles, LeaveNoDraftWhenInterrupted) {
  const auto interrupt = [&] {
    OutputFile output(old_);
    output.write("half");
    std::raise(SIGTERM);
  };
  EXPECT_EXIT(interrupt(), ::testing::KilledBySignal(SIGTERM), "");
  EXPECT_EQ(content(old_), "before");
  EXPECT_EQ(files(), 1);
}

TEST_F(OutputFiles, WriteThroughLinksEvenToMissingFiles) {
  for (const std::string target : {"old", "missing"}) {
    const fs::path link = folder_.path() / ("to-" + target);
    fs::create_symlink(target, link);
    save(link, "after");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(content(folder_.path() / target), "after");
  }
}

TEST_F(OutputFiles, RefuseWhatCannotBeAFile) {
  fs::create_symlink("loop", folder_.path() / "loop");
  for (const char* name : {"loop", ".", "no/such/folder"})
    EXPECT_THROW(save(folder_.path() / name, "x"), Failure) << name;
}

TEST_F(OutputFiles, AppendToARedirectedStandardOutput) {
  const auto append = [&] {
    dup2(open(old_.c_str(), O_WRONLY | O_APPEND), STDOUT_FILENO);
    save("/dev/stdout", " and after");
    _exit(0);
  };
  EXPECT_EXIT(append(), ::testing::ExitedWithCode(0), "");
  EXPECT_EQ(content(old_), "before and after");
}

TEST_F(OutputFiles, EndQuietlyOnAClosedPipeEvenWhenItsSignalIsIgnored) {
  const auto write_to_nobody = [] {
    int ends[2];
    checked(pipe(ends), "pipe");
    dup2(ends[1], STDOUT_FILENO);
    close(ends[0]);
    std::signal(SIGPIPE, SIG_IGN);
    save("-", "x");
  };
  EXPECT_EXIT(write_to_nobody(), ::testing::KilledBySignal(SIGPIPE), ::testing::IsEmpty());
}

}  // namespace
}  // namespace bokgi::process
