// C and C++, built as the original judge builds them. One executable serves for cold and warm runs.
#include "embedded/extraction_driver.hpp"
#include "embedded/native_driver.hpp"
#include "process/tool.hpp"
#include "runner/toolchain.hpp"

namespace bokgi::runner {
namespace {

// A libstdc++ built for glibc before 2.34, as conda's is, refers to these weakly. A static link would leave
// them out, and a right program would crash on its first std::thread.
constexpr const char* kLinkThreads =
    "-Wl,-u,pthread_create,-u,pthread_join,-u,pthread_detach,-u,pthread_once,-u,pthread_cond_wait,"
    "-u,pthread_cond_signal,-u,pthread_cond_broadcast,-u,pthread_cond_destroy";

constexpr const char* kWrapExtraction = "-Wl,--wrap=_ZNSirsERi,--wrap=_ZNSirsERl,--wrap=_ZNSirsERx";

// A build that cannot recover from a fault stops at it whatever halt_on_error says.
constexpr const char* kAddressOptions =
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:"
    "alloc_dealloc_mismatch=0:print_legend=0:quarantine_size_mb=32:halt_on_error=0";

// The original judge has GCC 10, and what builds there is right. Later versions refuse C that leaves a
// function undeclared, and their C++ headers include fewer others in passing.
std::vector<Words> dialects_for(const Source& source) {
  if (source.language == "c") return {{"-std=gnu11", "-fpermissive"}};
  const auto includes = [&](const char* header) {
    return source.statements.find(header) != std::string::npos;
  };
  Words headers = {"cstdint", "exception", "typeinfo"};
  if (includes("<algorithm>") || includes("<map>") || includes("<set>"))
    headers = headers + Words{"array", "optional", "utility"};
  if (includes("<algorithm>"))
    headers = headers + Words{"functional", "limits", "tuple", "unordered_map", "vector"};
  Words with_headers = {"-std=gnu++17"};
  for (const std::string& header : headers) with_headers = with_headers + Words{"-include", header};
  // It offered several standards, and code that is right under any of them is right.
  std::vector<Words> dialects = {{"-std=gnu++17"}, {"-std=gnu++20"}, {"-std=gnu++14"}};
  if (!includes("bits/stdc++.h")) dialects.insert(dialects.begin() + 1, with_headers);
  return dialects;
}

class NativeToolchain final : public Toolchain {
 public:
  explicit NativeToolchain(const Source& source)
      : is_c_(source.language == "c"),
        compiler_(require(is_c_ ? Requirement{"gcc", "gcc"} : Requirement{"g++", "g++"})),
        source_{is_c_ ? "main.c" : "main.cpp", source.text},
        dialects_(dialects_for(source)),
        is_lab_(source.is_lab) {}

  Recipe recipe(Checks checks) const override {
    Recipe recipe{.files = {source_, {"driver.c", std::string(embedded::native_driver())}},
                  .environment = plain_environment(compiler_),
                  .installations = process::installation_of(compiler_),
                  .identity = process::identity_of(compiler_)};
    // Unoptimised, since that builds in half the time and keeps every line apart. Not position-independent,
    // or older sanitizers fail at random on newer kernels. Hidden, or a global could replace a function of
    // theirs.
    const Words checked = {"-O0", "-g1", "-no-pie", "-fvisibility=hidden", "-DBOKGI_SANITIZED"};
    Words options = {"-O2", "-static", kLinkThreads, "-s"};
    if (is_lab_) options = options + Words{"-O0", "-fmax-errors=0", "-fno-diagnostics-show-caret"};
    if (checks == Checks::undefined_behaviour) {
      options = checked +
                Words{"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"};
    } else if (checks == Checks::stray_writes) {
      // With reads left out, the store of `a[i]++` is checked too.
      options = checked + Words{"-fsanitize=address,bounds", "-fsanitize-recover=all",
                                "--param=asan-instrument-reads=0", "-D_GLIBCXX_SANITIZE_VECTOR"};
      recipe.files.push_back({"extraction.c", std::string(embedded::extraction_driver())});
      if (!is_c_) options = options + Words{in_box("extraction.c"), kWrapExtraction};
    }
    if (checks != Checks::none) {
      // PWD keeps the name of this build's folder out of the program.
      recipe.environment = recipe.environment + Words{kAddressOptions, "PWD=/proc/self/cwd"};
      if (checks == Checks::undefined_behaviour)
        recipe.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
    }
    for (const Words& dialect : dialects_) {
      recipe.commands.push_back(Words{compiler_} + dialect +
                                Words{"-DONLINE_JUDGE", "-DBOJ", "-w", "-pipe", "-fmax-errors=3", "-pthread",
                                      in_box(source_.name), in_box("driver.c")} +
                                options + Words{"-o", "main", "-lm"});
    }
    return recipe;
  }

  judge::Traits traits() const override { return kNativeTraits; }

  void prepare(process::Job& job, Start start) const override {
    job.command = {in_box("main")};
    if (start == Start::warm) job.server_command = job.command;
  }

 private:
  bool is_c_;
  std::filesystem::path compiler_;
  process::File source_;
  std::vector<Words> dialects_;
  bool is_lab_;
};

}  // namespace

std::unique_ptr<Toolchain> native_toolchain(const Source& source) {
  return std::make_unique<NativeToolchain>(source);
}

}  // namespace bokgi::runner
