#include "process/supervisor/system_call_filter.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/syscall.h>

#include <cstddef>

#include "process/descriptor.hpp"

namespace bokgi::process::supervisor {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
#error "The system call filter knows only x86-64 and AArch64."
#endif

// Calls newer than those reviewed here, and x32's numbering, look absent. Libraries cope with that.
constexpr std::uint32_t kNewestReviewed = SYS_faccessat2;

// clang-format off
constexpr int kAbsent[] = {
    // Reaching into another process.
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_pidfd_getfd,
    // Memory that no process owns, and objects that outlive a job.
    SYS_memfd_create, SYS_shmget, SYS_msgget, SYS_semget, SYS_mq_open, SYS_add_key, SYS_request_key,
    SYS_keyctl, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr,
    // New namespaces. A filter cannot read the flags of clone3; the C library falls back to clone.
    SYS_unshare, SYS_setns, SYS_clone3,
    // Parts of the kernel that no solution needs.
    SYS_io_uring_setup, SYS_bpf, SYS_perf_event_open, SYS_userfaultfd, SYS_syslog,
    // Slowing the supervisor, or the jobs that inherit from it.
    SYS_setpriority, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setattr, SYS_ioprio_set};

constexpr int kModeChanges[] = {
#ifdef SYS_chmod
    SYS_chmod,
#endif
    SYS_fchmod, SYS_fchmodat};
// clang-format on

class Filter {
 public:
  void load(std::uint32_t offset) { code_.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, offset}); }
  void allow() { finish(SECCOMP_RET_ALLOW); }

  void fail_if(std::uint16_t test, std::uint32_t value, int error) {
    jump(test, value, 0, 1);
    finish(SECCOMP_RET_ERRNO | error);
  }

  void fail_unless(std::uint32_t value, int error) {
    jump(BPF_JEQ, value, 1, 0);
    finish(SECCOMP_RET_ERRNO | error);
  }

  /// Decides `call` by whether the low half of its first argument has any of `bits`.
  void refuse_by_argument(int call, std::uint32_t bits) {
    jump(BPF_JEQ, call, 0, 4);
    load(offsetof(seccomp_data, args));
    fail_if(BPF_JSET, bits, EPERM);
    allow();
  }

  void install() {
    const sock_fprog program = {static_cast<unsigned short>(code_.size()), code_.data()};
    // Without the flag, older kernels turn on speculation barriers that slow the program down.
    checked(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program),
            "seccomp");
  }

 private:
  void finish(std::uint32_t action) { code_.push_back({BPF_RET | BPF_K, 0, 0, action}); }
  void jump(std::uint16_t test, std::uint32_t value, std::uint8_t if_true, std::uint8_t if_false) {
    code_.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), if_true, if_false, value});
  }

  std::vector<sock_filter> code_;
};

}  // namespace

void install_system_call_filter() {
  Filter filter;
  filter.load(offsetof(seccomp_data, arch));
  filter.fail_unless(kArchitecture, ENOSYS);
  filter.load(offsetof(seccomp_data, nr));
  filter.fail_if(BPF_JGT, kNewestReviewed, ENOSYS);
  for (const int call : kAbsent) filter.fail_if(BPF_JEQ, call, ENOSYS);
  // Root owns the machine's own /dev/null, which is shared with the sandbox. Error 0 is a silent success.
  if (getuid() == 0) {
    for (const int call : kModeChanges) filter.fail_if(BPF_JEQ, call, 0);
  }
  filter.refuse_by_argument(SYS_clone, CLONE_NEWUSER);
  filter.refuse_by_argument(SYS_prlimit64, ~0U);  // Process 0 is the caller itself.
  filter.allow();
  filter.install();
}

}  // namespace bokgi::process::supervisor
