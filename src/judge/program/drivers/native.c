/* Linked into every C and C++ solution, and so valid in both languages. It runs before the solution's
 * static initialisers. Started as a warm server, it forks there once per input; either way it names a
 * stack overflow when there is one.
 *
 * A solution may well have a global called `read`, `wait` or `fork`, which would replace the C library's
 * function at link time. Hence the raw system calls. */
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
  const long process = syscall(SYS_getpid);
  (void)details;
  if (syscall(SYS_gettid) == process && stack_pointer < stack_floor) {
    syscall(SYS_write, STDERR_FILENO, message, sizeof message - 1);
  }
  syscall(SYS_kill, process, number);
}

static void watch_stack(void) {
  static char spare_stack[1 << 16];
  static stack_t spare;
  static struct sigaction action;
  /* Covers the arguments and environment, which lie above this frame and count against the limit. */
  const uintptr_t margin = 1 << 16;
  struct rlimit limit;
  syscall(SYS_prlimit64, 0, RLIMIT_STACK, NULL, &limit);
  stack_floor = (uintptr_t)&limit - limit.rlim_cur + margin;

  spare.ss_sp = spare_stack;
  spare.ss_size = sizeof spare_stack;
  syscall(SYS_sigaltstack, &spare, NULL);
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  sigaction(SIGSEGV, &action, NULL);
}

/* Returns only in a child, which goes on to run the solution. */
static void serve(void) {
  int32_t report[4] = {0, 0, 0, 1};
  char request;
  while (syscall(SYS_write, REPORTS, report, sizeof report) > 0 &&
         syscall(SYS_read, REQUESTS, &request, 1) == 1) {
    struct rusage usage;
    const int child = bokgi_fork();
    if (child == 0) {
      syscall(SYS_close, REQUESTS);
      syscall(SYS_close, REPORTS);
      return;
    }
    if (child < 0 || syscall(SYS_wait4, child, &report[0], 0, &usage) != child) break;
    report[1] = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec +
                usage.ru_stime.tv_usec;
    report[2] = usage.ru_maxrss;
  }
  syscall(SYS_exit_group, 0);
}

static void before_initialisers(void) {
  watch_stack();
  if (syscall(SYS_fcntl, REPORTS, F_GETFD) >= 0) serve();
}

__attribute__((section(".preinit_array"), used)) static void (*hook)(void) = before_initialisers;
