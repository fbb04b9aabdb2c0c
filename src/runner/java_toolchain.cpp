// Java, whatever the class and package are called.
#include <algorithm>

#include "embedded/java_class_reader.hpp"
#include "embedded/java_driver.hpp"
#include "process/tool.hpp"
#include "runner/toolchain.hpp"
#include "source/java_layout.hpp"

namespace bokgi::runner {
namespace {

using process::kMegabyte;

// Not java.home, which in Java 8 is the jre folder and has no compiler.
std::filesystem::path find_compiler() {
  return require({"javac",
                  "default-jdk-headless",
                  {"-J-XshowSettings:properties", "-version"},
                  "application.home = ",
                  "/bin/javac"});
}

// The JVM's own warnings would go to standard output, and its statistics to a file in /tmp.
Words quiet_machine() {
  return {
      "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC",          "-XX:-UsePerfData", "-Xlog:disable",
      "-XX:+DisplayVMOutputToStderr",     "-XX:ActiveProcessorCount=2"};
}

class JavaToolchain final : public Toolchain {
 public:
  explicit JavaToolchain(const Source& source)
      : compiler_(find_compiler()),
        layout_(source::java_layout({Syntax::java, source.text})),
        text_(source.text),
        is_lab_(source.is_lab) {}

  Recipe recipe(Checks checks) const override {
    Recipe recipe{.files = {{layout_.file_name, text_},
                            {"bokgi/Server.java", std::string(embedded::java_driver())},
                            {"bokgi/ClassFile.java", std::string(embedded::java_class_reader())}},
                  .environment = plain_environment(compiler_),
                  .installations = process::installation_of(compiler_) + process::system_settings("java"),
                  .identity = process::identity_of(compiler_)};
    // Joining strings inline spares every run the 30 ms that it takes to link the newer way.
    Words command = {compiler_,
                     "-encoding",
                     "UTF-8",
                     "-proc:none",
                     "-nowarn",
                     "-Xmaxerrs",
                     is_lab_ ? "999" : "3",
                     "-XDstringConcat=inline",
                     "-d",
                     "."};
    for (const std::string& option : quiet_machine() + Words{"-XX:TieredStopAtLevel=1", "-Xss64m"}) {
      command.push_back("-J" + option);
    }
    if (checks == Checks::old_release) {
      command = command + Words{"--release", "11"};
      recipe.files.resize(1);
    }
    for (const process::File& file : recipe.files) command.push_back(in_box(file.name));
    recipe.commands = {command};
    return recipe;
  }

  judge::Traits traits() const override {
    return {.allowance = {2, 1, 2, 16 * kMegabyte}, .pace = {0.0015, 0.06, 2e-7, 0.15}};
  }

  void prepare(process::Job& job, Start start) const override {
    const std::int64_t heap = std::max<std::int64_t>(job.memory_bytes / kMegabyte, 16);
    // Left alone, the first heap grows with the machine's memory, and the reported peak with it.
    // With reserved pages, a deep stack overflow takes more memory to report than the stack itself.
    const Words machine = Words{compiler_.parent_path() / "java"} + quiet_machine() +
                          Words{formatted("-Xss{}k", job.stack_bytes >> 10),
                                formatted("-Xmx{}m", heap),
                                formatted("-Xms{}m", std::min<std::int64_t>(heap, 64)),
                                "-XX:StackReservedPages=0",
                                "-XX:MaxJavaStackTraceDepth=64",
                                "-XX:-OmitStackTraceInFastThrow",
                                "-Dfile.encoding=UTF-8",
                                "-DONLINE_JUDGE=1",
                                "-DBOJ=1",
                                "-cp",
                                in_box("")};
    job.command = machine + Words{layout_.main_class};
    // Each input gets new classes, which never live long enough to repay the optimising compiler.
    if (start == Start::warm) {
      job.server_command =
          machine + Words{"-XX:TieredStopAtLevel=1", "bokgi.warm.Server", in_box(""), layout_.main_class};
    }
    job.stack_bytes = process::Job().stack_bytes;  // Java code runs on stacks that -Xss sizes.
  }

 private:
  std::filesystem::path compiler_;
  source::JavaLayout layout_;
  std::string text_;
  bool is_lab_;
};

}  // namespace

std::unique_ptr<Toolchain> java_toolchain(const Source& source) {
  return std::make_unique<JavaToolchain>(source);
}

}  // namespace bokgi::runner
