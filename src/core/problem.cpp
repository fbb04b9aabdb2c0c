#include "core/problem.hpp"

#include "core/number_reader.hpp"

namespace bokgi {

CasePtr parse(const Problem& problem, std::string_view text, Limits limits) {
  NumberReader reader(text);
  CasePtr input = problem.read(reader, limits);
  reader.finish();
  return input;
}

}  // namespace bokgi
