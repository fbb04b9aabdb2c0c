// The usual reasons for a crash, known by the runtime's words or by the signal.
#pragma once

#include <string_view>

#include "runner/source.hpp"

namespace bokgi::runner {

struct CrashCause {
  Text advice;
  bool is_stack_overflow = false;
};

/// Null when neither the runtime's report nor the signal names one.
const CrashCause* usual_cause(std::string_view report, int signal, Syntax syntax);

bool names_lack_of_memory(std::string_view errors);

/// Whether Python's multiprocessing was refused something that the sandbox could not provide.
bool names_refusal_of_multiprocessing(std::string_view errors);

}  // namespace bokgi::runner
