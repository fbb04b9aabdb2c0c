#include "browser/browser_solution.hpp"

#include "browser/host.hpp"
#include "runner/crash_causes.hpp"
#include "runner/diagnostics.hpp"

namespace bokgi::browser {
namespace {

using judge::Run;
using source::Syntax;

class HostRunner final : public judge::Runner {
 public:
  explicit HostRunner(const BrowserSolution& solution) : solution_(solution) {}
  Run run(std::string_view input, const judge::RunLimits& limits, judge::Start start,
          judge::Staging staging) override {
    return solution_.run(input, limits, start, staging);
  }

 private:
  const BrowserSolution& solution_;
};

Run::Ending ending_of(const std::string& exceeded, const Run& run) {
  using enum Run::Ending;
  if (exceeded == "time") return time_limit;
  if (exceeded == "output") return output_limit;
  if (exceeded == "memory") return memory_limit;
  if (run.exit_code == 0 && run.signal == 0) return finished;
  return runner::names_lack_of_memory(run.errors) ? memory_limit : crashed;
}

void split_probes(std::string_view errors, Run& run) {
  while (!errors.empty()) {
    const std::string_view line = errors.substr(0, std::min(errors.find('\n'), errors.size() - 1) + 1);
    (line.starts_with('@') ? run.probes : run.errors) += line;
    errors.remove_prefix(line.size());
  }
}

}  // namespace

runner::Source pasted_source(const std::string& name, std::string code) {
  runner::Source source = runner::source_of({name}, std::move(code));
  // Two different names or literals may have become the same.
  if (const std::size_t lost = source.statements.find("\uFFFD"); lost != std::string::npos)
    throw runner::not_utf8(source, runner::line_at(source.statements, lost));
  return source;
}

BrowserSolution::BrowserSolution(runner::Source source, std::shared_ptr<Session> session, bool is_original)
    : SourceSolution(std::move(source)), session_(std::move(session)), is_original_(is_original) {
  if (is_original_ && source_.syntax == Syntax::c) builds_[false] = find_dialect(source_, session_->dialect);
  if (const Built& plain = built(false); plain.id < 0)
    compile_error_ = runner::explain_compile_error(plain.log, source_, stored_name());
}

std::string BrowserSolution::stored_name() const {
  return source_.syntax == Syntax::python ? "main.py" : clang_file(source_);
}

const Built& BrowserSolution::built(bool is_checked) const {
  if (!builds_.contains(is_checked)) {
    builds_[is_checked] = source_.syntax == Syntax::python
                              ? build({{"call", "build"}, {"text", source_.text}})
                              : build_with_clang(source_, session_->dialect, is_checked);
  }
  return builds_[is_checked].id < 0 && is_checked ? built(false) : builds_[is_checked];
}

judge::Traits BrowserSolution::traits() const {
  judge::Traits traits = source_.syntax == Syntax::python ? runner::kPythonTraits : runner::kNativeTraits;
  traits.language = source_.language;
  return traits;
}

std::unique_ptr<judge::Runner> BrowserSolution::new_runner() const {
  return std::make_unique<HostRunner>(*this);
}

std::unique_ptr<judge::Program> BrowserSolution::rewritten(const std::string& text,
                                                           judge::Purpose purpose) const {
  if (!session_->has_labs) return nullptr;
  runner::Source changed = with_text(source_, text);
  changed.is_lab = purpose == judge::Purpose::lab;
  return std::make_unique<BrowserSolution>(std::move(changed), session_, false);
}

std::vector<int> BrowserSolution::lines_that_do_not_compile() const {
  return runner::lines_named(built(false).log, stored_name());
}

Run BrowserSolution::run(std::string_view input, judge::RunLimits limits, judge::Start start,
                         judge::Staging staging) const {
  if (session_->hangs_on == input) return {.ending = Run::Ending::time_limit};
  // Only undefined behaviour can be checked for: WebAssembly has no address sanitizer here.
  const bool is_checked = staging.checks == judge::Checks::undefined_behaviour;
  // libc++ reads far more slowly than a judge's library.
  constexpr double kSecondsPerByte = 1e-6;
  limits.cpu_seconds += kSecondsPerByte * static_cast<double>(input.size());
  const Json reply = call_host({{"call", "run"},
                                {"id", built(is_checked).id},
                                {"isOriginal", is_original_},
                                {"input", input},
                                {"seconds", limits.cpu_seconds * (is_checked ? 4 : 1)},
                                {"wholeSeconds", session_->time_limit},
                                {"bytes", limits.memory_bytes},
                                {"isCold", start == judge::Start::cold},
                                {"lendsStreams", staging.lends_streams},
                                {"orders", staging.orders}});
  Run run{.exit_code = reply.at("exitCode"),
          .signal = reply.at("signal"),
          .output = reply.at("output"),
          .notes = reply.at("notes"),
          .read_input = reply.at("readInput"),
          .wanted_file = reply.at("wantedFile"),
          .written_file = reply.at("writtenFile"),
          .output_is_from_file = reply.at("outputIsFromFile"),
          .cpu_seconds = reply.at("seconds"),
          .warm = start == judge::Start::warm};
  split_probes(runner::with_own_name(reply.at("errors").get<std::string>(), stored_name(), source_.name),
               run);
  run.ending = ending_of(reply.at("exceeded"), run);
  session_->seconds_used += run.cpu_seconds;
  return run;
}

}  // namespace bokgi::browser
