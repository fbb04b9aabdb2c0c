/* Linked into every C and C++ program: the way out to the worker, and what labs and checks expect of a C
 * library. */
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wasi/api.h>
#include <wasi/libc.h>

#define EXPORTED(name) __attribute__((export_name(#name))) void name(void)

__attribute__((import_module("bokgi"), import_name("tick"))) void bokgi_look_at_limits(void);
EXPORTED(bokgi_tick) {
  bokgi_look_at_limits();
}

/* See src/source/drivers/lab.c, whose `long` has become `long long`. */
static void (*on_fault)(int);
EXPORTED(bokgi_fault) {
  if (on_fault) on_fault(0);
}
void* __sysv_signal(int number, void (*handler)(int)) {
  on_fault = handler;
  return 0;
}
int __open(const char* path, int flags, int mode) {
  int __wasilibc_open_nomode(const char*, int);
  return __wasilibc_open_nomode(path, flags ? O_WRONLY | O_CREAT : O_RDONLY);
}
long long __read(int file, void* bytes, unsigned long long size) {
  size_t done = 0;
  return __wasi_fd_read(file, &(__wasi_iovec_t){bytes, size}, 1, &done) ? -1 : done;
}
long long __write(int file, const void* bytes, unsigned long long size) {
  size_t done = 0;
  return __wasi_fd_write(file, &(__wasi_ciovec_t){bytes, size}, 1, &done) ? -1 : done;
}

/* Programs time themselves, or pause a console that is not there. */
__attribute__((weak)) clock_t clock(void) {
  return 0;
}
__attribute__((weak)) int system(const char* command) {
  return 0;
}

/* The data of each of the sanitizer's handlers begins with this. */
struct Place {
  const char* file;
  unsigned line, column;
};
#define HANDLER(name, words, ...)                                                                       \
  void __ubsan_handle_##name(const struct Place* place, ##__VA_ARGS__) {                                \
    fprintf(stderr, "\n%s:%u:%u: runtime error: " words "\n", place->file, place->line, place->column); \
    _Exit(1);                                                                                           \
  }
HANDLER(out_of_bounds_abort, "index out of bounds", long index)
HANDLER(missing_return, "the function ends without returning a value")
HANDLER(divrem_overflow_abort, "division by zero", long left, long right)
HANDLER(add_overflow_abort, "signed integer overflow", long left, long right)
HANDLER(sub_overflow_abort, "signed integer overflow", long left, long right)
HANDLER(mul_overflow_abort, "signed integer overflow", long left, long right)
HANDLER(negate_overflow_abort, "signed integer overflow", long value)

/* Only this one sees the row just past the last, and it knows no place. */
void __ubsan_handle_local_out_of_bounds_abort(void) {
  fputs("\nprogram: runtime error: index out of bounds\n", stderr);
  _Exit(1);
}

/* What comes before the last colon is the library's own file and test. */
void bokgi_library_fault(const char* format, ...) {
  char words[512];
  va_list rest;
  va_start(rest, format);
  vsnprintf(words, sizeof words, format, rest);
  const char* colon = __builtin_strrchr(words, ':');
  fprintf(stderr, "\nlibrary: runtime error: %s\n", colon ? colon + 2 : words);
  _Exit(1);
}
