// CPython and PyPy. Building only checks the syntax.
#include "embedded/python_driver.hpp"
#include "process/tool.hpp"
#include "runner/toolchain.hpp"

namespace bokgi::runner {
namespace {

constexpr const char* kSource = "main.py";
constexpr const char* kDriver = "warm-server.py";  // Not a name that `import` can reach.
constexpr const char* kCheckSyntax =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

std::filesystem::path find_interpreter(std::string_view name) {
  return require(
      {name, name, {"-I", "-S", "-c", "import sys; print('executable', sys.executable)"}, "executable "});
}

class PythonToolchain final : public Toolchain {
 public:
  explicit PythonToolchain(const Source& source)
      : is_pypy_(source.language == "pypy"),
        interpreter_(find_interpreter(is_pypy_ ? "pypy3" : "python3")),
        text_(source.text) {}

  Recipe recipe(Checks) const override {
    // A fixed hash seed makes the order of a set of strings the same in every run, warm or cold.
    const Words settings = {"PYTHONUTF8=1", "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1",
                            "OMP_NUM_THREADS=1", "PYTHONPATH=" + in_box("site")};
    // The system's sitecustomize leads into /etc, and on Ubuntu reports crashes. An empty one goes before it.
    return {.files = {{kSource, text_},
                      {kDriver, std::string(embedded::python_driver())},
                      {"site/sitecustomize.py", ""}},
            .commands = {{interpreter_, "-S", "-c", kCheckSyntax, in_box(kSource)}},
            .environment = plain_environment(interpreter_) + settings,
            .installations = process::installation_of(interpreter_),
            .identity = process::identity_of(interpreter_)};
  }

  judge::Traits traits() const override {
    if (is_pypy_) return {.allowance = {3, 2, 2, 128 * process::kMegabyte}, .pace = {0.01, 0.06, 3e-7}};
    return kPythonTraits;
  }

  void prepare(process::Job& job, Start start) const override {
    job.command = {interpreter_, in_box(kSource)};
    if (start == Start::warm) job.server_command = {interpreter_, in_box(kDriver), in_box(kSource)};
  }

 private:
  bool is_pypy_;
  std::filesystem::path interpreter_;
  std::string text_;
};

}  // namespace

bool has_pypy() {
  try {
    find_interpreter("pypy3");
    return true;
  } catch (const Failure&) {
    return false;
  }
}

std::unique_ptr<Toolchain> python_toolchain(const Source& source) {
  return std::make_unique<PythonToolchain>(source);
}

}  // namespace bokgi::runner
