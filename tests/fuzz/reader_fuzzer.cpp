// Any bytes are either refused or read as an input. The result must not depend on how the bytes are split
// up, which also sets the block path against the byte-by-byte one.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/number_reader.hpp"
#include "core/registry.hpp"
#include "core/unicode.hpp"

namespace {

std::string result_of(const bokgi::Problem& problem, std::string_view text, std::size_t piece) {
  bokgi::NumberReader reader(
      [&](char* buffer, std::size_t capacity) {
        const std::size_t copied = text.copy(buffer, std::min(capacity, piece));
        text.remove_prefix(copied);
        return copied;
      },
      0);
  try {
    const bokgi::CasePtr input = problem.read(reader, bokgi::Limits::accepted);
    reader.finish();
    if (bokgi::parse(problem, input->text())->text() != input->text()) std::abort();
    return input->stated_rounds() <= 100 ? input->text() + input->solve() : input->text();
  } catch (const bokgi::InputError& error) {
    if (bokgi::printable(error.what()) != error.what()) std::abort();
    return error.what();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const bokgi::Problem* problem : bokgi::all_problems()) {
    if (result_of(*problem, text, SIZE_MAX) != result_of(*problem, text, 1)) std::abort();
  }
  return 0;
}
