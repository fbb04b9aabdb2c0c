// Kernels are plain loops that the compiler vectorises. Each is compiled once per instruction set, and
// the processor's best is chosen at run time.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

#if defined(__x86_64__)
#include <emmintrin.h>
#endif

/// Marks the lambda given to `vectorised`, so that its body is compiled for each instruction set.
#define BOKGI_KERNEL __attribute__((always_inline))

namespace bokgi {

static_assert(std::endian::native == std::endian::little);

enum class InstructionSet { undecided, baseline, avx2 };

/// What this processor can run, best last.
std::vector<InstructionSet> instruction_sets();

/// For tests and benchmarks; `set` must be one of instruction_sets().
void use_instruction_set(InstructionSet set);

namespace detail {

extern std::atomic<InstructionSet> instruction_set;
InstructionSet choose_instruction_set();

#if defined(__x86_64__)
template <class Kernel>
__attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) auto with_avx2(const Kernel& kernel) {
  return kernel();
}
#endif

}  // namespace detail

template <class Kernel>
auto vectorised(const Kernel& kernel) {
#if defined(__x86_64__)
  InstructionSet set = detail::instruction_set.load(std::memory_order_relaxed);
  if (set == InstructionSet::undecided) set = detail::choose_instruction_set();
  if (set == InstructionSet::avx2) return detail::with_avx2(kernel);
#endif
  return kernel();
}

/// Whether a narrow signed type holds all these values, none of which is negative.
template <class Narrow>
bool fits(const std::vector<std::int32_t>& values) {
  std::int32_t all_bits = 0;
  for (const std::int32_t value : values) all_bits |= value;
  return all_bits <= std::numeric_limits<Narrow>::max();
}

/// 0xFF or 0. Written with `?:`, several of these in one loop become branches, and it is not vectorised.
constexpr std::uint8_t flag(bool set) {
  return static_cast<std::uint8_t>(-static_cast<int>(set));
}

/// Bit i is set when flags[i] is 0xFF; every flag is 0 or 0xFF.
template <int Count = 64>
std::uint64_t pack_flags(const std::uint8_t* flags) {
  static_assert(Count % 16 == 0 && Count <= 64);
  std::uint64_t bits = 0;
#if defined(__x86_64__)
  for (int at = 0; at < Count; at += 16) {
    const __m128i lanes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(flags + at));
    bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(lanes)) << at;
  }
#else
  for (int at = 0; at < Count; at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, flags + at, sizeof word);
    bits |= ((word & 0x8040201008040201U) * 0x0101010101010101U >> 56) << at;
  }
#endif
  return bits;
}

/// Calls `visit` with the index of each set bit, lowest first.
template <class Visit>
BOKGI_KERNEL inline void for_each_bit(std::uint64_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace bokgi
