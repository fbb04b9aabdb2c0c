// C and C++, built as the original judge builds them. One executable serves for cold and warm runs.
#include "embedded/native_driver.hpp"
#include "judge/program/toolchain.hpp"
#include "process/tool.hpp"

namespace bokgi::judge {
namespace {

// A libstdc++ built for glibc before 2.34, as conda's is, refers to these weakly. A static link would leave
// them out, and a right program would crash on its first std::thread.
constexpr const char* kLinkThreads =
    "-Wl,-u,pthread_create,-u,pthread_join,-u,pthread_detach,-u,pthread_once,-u,pthread_cond_wait,"
    "-u,pthread_cond_signal,-u,pthread_cond_broadcast,-u,pthread_cond_destroy";

class NativeToolchain final : public Toolchain {
 public:
  explicit NativeToolchain(const Source& source)
      : is_c_(source.language == "c"),
        compiler_(require(is_c_ ? Requirement{"gcc", "gcc"} : Requirement{"g++", "g++"})),
        source_{is_c_ ? "main.c" : "main.cpp", source.text} {}

  Recipe recipe() const override {
    Recipe recipe = recipe_with({"-O2", "-static", kLinkThreads, "-s", in_box("driver.c"), "-o", "main"});
    recipe.files.push_back({"driver.c", std::string(embedded::native_driver())});
    return recipe;
  }

  // Unoptimised, since that builds in half the time and keeps every line apart.
  Recipe sanitized_recipe() const override {
    return recipe_with({"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                        "-D_GLIBCXX_ASSERTIONS", "-o", "main"});
  }

  RunLimits allowance(const RunLimits& base) const override { return base; }

  void prepare(process::Job& job, Start start) const override {
    job.command = {in_box("main")};
    if (start == Start::warm) job.server_command = job.command;
    if (start != Start::sanitized) return;
    job.environment.emplace_back(
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:"
        "alloc_dealloc_mismatch=0:print_legend=0:quarantine_size_mb=32");
    job.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
    // Older sanitizers fail at random under the wide address randomisation of newer kernels.
    job.fixed_addresses = true;
  }

 private:
  Recipe recipe_with(const Words& options) const {
    Recipe recipe{.files = {source_},
                  .environment = plain_environment(compiler_),
                  .installations = process::installation_of(compiler_),
                  .identity = process::identity_of(compiler_)};
    // The judge offered several standards, and code that is right under any of them is right.
    for (const std::string& standard : is_c_ ? Words{"gnu11"} : Words{"gnu++17", "gnu++20", "gnu++14"}) {
      recipe.commands.push_back(Words{compiler_, "-std=" + standard, "-DONLINE_JUDGE", "-DBOJ", "-w", "-pipe",
                                      "-fmax-errors=3", "-pthread", in_box(source_.name)} +
                                options + Words{"-lm"});
    }
    return recipe;
  }

  bool is_c_;
  std::filesystem::path compiler_;
  process::File source_;
};

}  // namespace

std::unique_ptr<Toolchain> native_toolchain(const Source& source) {
  return std::make_unique<NativeToolchain>(source);
}

}  // namespace bokgi::judge
