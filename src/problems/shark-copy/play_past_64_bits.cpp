// In a file of its own, since Boost.Multiprecision is slow to compile.
#include <boost/multiprecision/cpp_int.hpp>

#include "problems/shark-copy/loop.hpp"

namespace bokgi::shark_copy {

Outcome play_past_64_bits(const Input& input, const Watch& watch) {
  RouteBook book;
  return outcome_of(run(Rules<boost::multiprecision::cpp_int, Fixed>{}, book, input, watch, 0), input);
}

}  // namespace bokgi::shark_copy
