#include "process/supervisor/system_call_filter.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>

#include <cstddef>

#include "process/supervisor/system_calls.hpp"

namespace bokgi::process::supervisor {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
#error "The system call filter knows only x86-64 and AArch64."
#endif

using Action = std::uint32_t;
constexpr Action kAllow = SECCOMP_RET_ALLOW;
constexpr Action fail_with(int error) {
  return SECCOMP_RET_ERRNO | error;
}
constexpr Action kIgnore = fail_with(0);

// Compares the low half of an argument, under the mask, with the value.
struct Exemption {
  std::size_t argument;
  std::uint32_t value;
  Action action = kAllow;
  std::uint32_t mask = ~0U;
  bool if_equal = true;
};

class Filter {
 public:
  explicit Filter(Action foreign) {
    add(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch));
    add(BPF_JMP | BPF_JEQ | BPF_K, kArchitecture, 1, 0);
    add(BPF_RET | BPF_K, foreign);
    add(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr));
  }

  /// The first exemption that holds decides the call, and else `usual` does.
  void decide(int call, Action usual, std::initializer_list<Exemption> exemptions = {}) {
    add(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 4 * exemptions.size() + 1);
    for (const Exemption& exemption : exemptions) {
      add(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args) + 8 * exemption.argument);
      add(BPF_ALU | BPF_AND | BPF_K, exemption.mask);
      add(BPF_JMP | BPF_JEQ | BPF_K, exemption.value, exemption.if_equal ? 0 : 1, exemption.if_equal ? 1 : 0);
      add(BPF_RET | BPF_K, exemption.action);
    }
    add(BPF_RET | BPF_K, usual);
  }

  int install(Action otherwise, unsigned flags) {
    add(BPF_RET | BPF_K, otherwise);
    const sock_fprog program = {static_cast<unsigned short>(code_.size()), code_.data()};
    // Without this flag, older kernels turn on speculation barriers that slow the program down.
    flags |= SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    return static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
  }

 private:
  void add(std::uint16_t code, std::uint32_t value, std::uint8_t if_true = 0, std::uint8_t if_false = 0) {
    code_.push_back({code, if_true, if_false, value});
  }

  std::vector<sock_filter> code_;
};

void confine_arguments(Filter& filter) {
  constexpr Action kRefuse = fail_with(EPERM);
  // clone3 is absent, since a filter cannot read its flags; the C library falls back to clone.
  filter.decide(SYS_clone, kRefuse, {{0, 0, kAllow, CLONE_NEWUSER}});
  filter.decide(SYS_prlimit64, kRefuse, {{0, 0}});  // Process 0 is the caller itself.
  // These would send signals to another process, or hold up its opening of a file.
  filter.decide(
      SYS_fcntl, kAllow,
      {{1, F_SETOWN, kRefuse}, {1, F_SETOWN_EX, kRefuse}, {1, F_SETLEASE, kRefuse}, {1, F_NOTIFY, kRefuse}});
  filter.decide(SYS_ioctl, fail_with(ENOTTY), {{1, FIONREAD}, {1, FIONBIO}, {1, FIOCLEX}, {1, FIONCLEX}});
  // It could fill a disk between two ticks.
  filter.decide(SYS_fallocate, fail_with(EOPNOTSUPP));
  // A datagram can be sent to any address with no connect for the broker to see.
  constexpr std::uint32_t kType = 0xF;
  for (const int call : {SYS_socket, SYS_socketpair}) {
    filter.decide(call, fail_with(EACCES),
                  {{0, AF_UNIX, fail_with(EACCES), ~0U, false},
                   {1, SOCK_STREAM, kAllow, kType},
                   {1, SOCK_SEQPACKET, kAllow, kType}});
  }
}

int install(const FilterPlan& plan, bool has_broker) {
  const auto ask = [&](Action without_broker) {
    return has_broker ? SECCOMP_RET_USER_NOTIF : without_broker;
  };
  const Action unlisted = plan.confines ? fail_with(ENOSYS) : kAllow;
  Filter filter(unlisted);

  const auto decide_open = [&](int call, std::size_t flags) {
    const Action usual = plan.watches_files ? ask(kAllow) : kAllow;
    if (!plan.confines) return filter.decide(call, usual);
    // Before its version 3, Landlock lets a file be truncated by an open that asks for no writing.
    filter.decide(call, usual,
                  {{flags, O_RDONLY | O_TRUNC, fail_with(EACCES), O_ACCMODE | O_TRUNC},
                   {flags, O_ACCMODE, fail_with(EACCES), O_ACCMODE},
                   {flags, O_CREAT, ask(kAllow), O_CREAT}});
  };
  decide_open(SYS_openat, 2);
#ifdef __x86_64__
  decide_open(SYS_open, 1);
#endif

  if (plan.confines) {
    for (const int call : kHarmlessCalls) filter.decide(call, kAllow);
    for (const int call : kIgnoredCalls) filter.decide(call, kIgnore);
    confine_arguments(filter);
    const Action signal = ask(plan.signals_are_scoped ? kAllow : fail_with(EPERM));
    for (const int call : {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo})
      filter.decide(call, signal, {{0, static_cast<std::uint32_t>(getpid())}});
    for (const int call : {SYS_bind, SYS_connect}) filter.decide(call, ask(fail_with(EACCES)));
    for (const int call : {SYS_fchmod, SYS_fchmodat}) filter.decide(call, ask(kIgnore));
    for (const int call : {SYS_linkat, SYS_unlinkat}) filter.decide(call, ask(kAllow));
#ifdef __x86_64__
    filter.decide(SYS_chmod, ask(kIgnore));
    for (const int call : {SYS_link, SYS_unlink}) filter.decide(call, ask(kAllow));
#endif
  }
  return filter.install(unlisted, has_broker ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0);
}

}  // namespace

Descriptor install_system_call_filter(const FilterPlan& plan) {
  Descriptor listener(install(plan, true));
  if (!listener.is_open() && plan.confines) checked(install(plan, false), "seccomp");
  return listener;
}

}  // namespace bokgi::process::supervisor
