// Goes before every C++ program: what GCC's library has and libc++ lacks. It includes nothing, so as to take no name.
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#ifdef BOKGI_CHECKED
extern "C" [[noreturn]] void bokgi_library_fault(const char* format, ...);
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#define _LIBCPP_VERBOSE_ABORT(...) bokgi_library_fault(__VA_ARGS__)
#endif

using bokgi_long = long long;  // For the cast `long(x)`.

namespace std {
template <class Number>
constexpr Number bokgi_gcd(Number one, Number other) {
  return other == 0 ? one : bokgi_gcd(other, static_cast<Number>(one % other));
}
constexpr int bokgi_lg(unsigned long long number) {
  return 63 - __builtin_clzll(number);
}
}  // namespace std
