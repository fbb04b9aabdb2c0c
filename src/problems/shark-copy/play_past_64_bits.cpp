// In a file of its own, since Boost.Multiprecision is slow to compile.
#include <istream>

// Boost includes <iostream> without using it. Before libstdc++ 13, that alone makes every start of the
// program build the standard streams and their locale, which takes longer than solving an input.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 13
#define _GLIBCXX_IOSTREAM 1
#endif
#include <boost/multiprecision/cpp_int.hpp>

#include "problems/shark-copy/rules.hpp"

namespace bokgi::shark_copy {

Outcome play_past_64_bits(const Input& input, Run<Snapshot>& run) {
  return play(Rules<boost::multiprecision::cpp_int, Fixed>{}, input, run);
}

}  // namespace bokgi::shark_copy
