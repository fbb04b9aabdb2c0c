#include <exception>
#include <new>

#include "bokgi/bokgi.hpp"
#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/usage.hpp"
#include "core/simd.hpp"
#include "core/unicode.hpp"
#include "process/terminal.hpp"

namespace bokgi::cli {
namespace {

int run(const Invocation& invocation) {
  if (!process::environment("BOKGI_BASELINE").empty()) use_instruction_set(InstructionSet::baseline);
  if (invocation.has("--version")) {
    print("bokgi " BOKGI_VERSION "\n");
    return kSuccess;
  }
  if (invocation.command() != nullptr && !invocation.has("--help"))
    return invocation.command()->run(invocation);
  print_paged(
      help_page(invocation.command(), invocation.language(), process::columns(process::Stream::output)));
  return invocation.has("--help") ? kSuccess : kCannotRun;
}

}  // namespace
}  // namespace bokgi::cli

int main(int argc, char** argv) {
  using namespace bokgi;
  cli::Invocation invocation;
  Message fault;
  try {
    invocation.parse({argv, argv + argc});
    return cli::run(invocation);
  } catch (const Failure& failure) {
    fault = failure.message();
  } catch (const std::bad_alloc&) {
    fault = Text{"out of memory", "메모리가 부족합니다"};
  } catch (const std::exception& error) {
    fault = say({"{}", "{}"}, printable(error.what()));
  }
  cli::tell(fault, invocation.language());
  return cli::kCannotRun;
}
