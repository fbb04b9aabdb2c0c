/* Linked into the C++ build that looks for stray writes. `cin >> a[n]` stores inside the standard library,
 * where the sanitizer does not look, so each such call first stores to the same place here. */
#define WATCH(symbol, Number)                                              \
  extern "C" void* __real_##symbol(void* stream, volatile Number* place);  \
  extern "C" void* __wrap_##symbol(void* stream, volatile Number* place) { \
    *place = *place;                                                       \
    return __real_##symbol(stream, place);                                 \
  }

WATCH(_ZNSirsERi, int)
WATCH(_ZNSirsERl, long)
WATCH(_ZNSirsERx, long long)
