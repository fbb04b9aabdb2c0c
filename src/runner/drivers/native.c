/* Linked into every C and C++ solution, and so valid in both languages. It runs before the solution's
 * static initialisers. Started as a warm server, it forks there once per input; either way it names a
 * stack overflow when there is one.
 *
 * A solution may well have a global called `read`, `fork` or `syscall`, which would replace the C library's
 * function at link time. So only names reserved for the library are used here. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

extern int bokgi_fork(void) __asm__("__fork");
extern int bokgi_sigaction(int, const struct sigaction*, struct sigaction*) __asm__("__sigaction");

static long system_call(long number, long a, long b, long c, long d) {
#ifdef __aarch64__
  register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b;
  register long x2 __asm__("x2") = c, x3 __asm__("x3") = d;
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3) : "memory");
  return x0;
#else
  register long r10 __asm__("r10") = d;
  __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10) : "rcx", "r11", "memory");
  return number;
#endif
}
#define CALL_WITH(number, a, b, c, d, ...) system_call(number, (long)(a), (long)(b), (long)(c), (long)(d))
#define CALL(...) CALL_WITH(__VA_ARGS__, 0, 0, 0, 0, 0)

enum { REQUESTS = 3, REPORTS = 4 };

static uintptr_t stack_floor;

static void on_fault(int number, siginfo_t* details, void* raw_context) {
  static const char message[] = "\nSegmentation fault: stack overflow\n";
  const ucontext_t* context = (const ucontext_t*)raw_context;
#ifdef __aarch64__
  const uintptr_t stack_pointer = context->uc_mcontext.sp;
#else
  const uintptr_t stack_pointer = context->uc_mcontext.gregs[REG_RSP];
#endif
  const long process = CALL(SYS_getpid);
  (void)details;
  if (CALL(SYS_gettid) == process && stack_pointer < stack_floor) {
    CALL(SYS_write, STDERR_FILENO, message, sizeof message - 1);
  }
  CALL(SYS_kill, process, number);
}

static void watch_stack(void) {
  static char spare_stack[1 << 16];
  static stack_t spare;
  static struct sigaction action;
  /* Covers the arguments and environment, which lie above this frame and count against the limit. */
  const uintptr_t margin = 1 << 16;
  struct rlimit limit;
  CALL(SYS_prlimit64, 0, RLIMIT_STACK, NULL, &limit);
  stack_floor = (uintptr_t)&limit - limit.rlim_cur + margin;

  spare.ss_sp = spare_stack;
  spare.ss_size = sizeof spare_stack;
  CALL(SYS_sigaltstack, &spare, NULL);
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  bokgi_sigaction(SIGSEGV, &action, NULL);
}

/* Returns only in a child, which goes on to run the solution. */
static void serve(void) {
  int32_t report[4] = {0, 0, 0, 1};
  char request;
  while (CALL(SYS_write, REPORTS, report, sizeof report) > 0 && CALL(SYS_read, REQUESTS, &request, 1) == 1) {
    struct rusage usage;
    const int child = bokgi_fork();
    if (child == 0) {
      CALL(SYS_close, REQUESTS);
      CALL(SYS_close, REPORTS);
      return;
    }
    if (child < 0 || CALL(SYS_wait4, child, &report[0], 0, &usage) != child) break;
    report[1] = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec +
                usage.ru_stime.tv_usec;
    report[2] = usage.ru_maxrss;
  }
  CALL(SYS_exit_group, 0);
}

static void before_initialisers(void) {
#ifndef BOKGI_SANITIZED
  watch_stack();
#endif
  if (CALL(SYS_fcntl, REPORTS, F_GETFD) >= 0) serve();
}

__attribute__((section(".preinit_array"), used)) static void (*hook)(void) = before_initialisers;
