#include "core/simd.hpp"

#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
// glibc has already asked the processor. Asking again traps to the hypervisor in a virtual machine,
// which costs more than solving a contest input. Its header is C, hence _Bool.
#ifndef _Bool
#define _Bool bool
#endif
#include <sys/platform/x86.h>
#define BOKGI_HAS_AVX2 (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2))
#else
#define BOKGI_HAS_AVX2 false
#endif

namespace bokgi {

std::vector<InstructionSet> instruction_sets() {
  std::vector<InstructionSet> sets{InstructionSet::baseline};
  if (BOKGI_HAS_AVX2) sets.push_back(InstructionSet::avx2);
  return sets;
}

void use_instruction_set(InstructionSet set) {
  detail::instruction_set.store(set, std::memory_order_relaxed);
}

namespace detail {

constinit std::atomic<InstructionSet> instruction_set{InstructionSet::undecided};

InstructionSet choose_instruction_set() {
  const InstructionSet best = instruction_sets().back();
  use_instruction_set(best);
  return best;
}

}  // namespace detail
}  // namespace bokgi
