#include "process/supervisor/launcher.hpp"

#include <linux/capability.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "process/supervisor/landlock.hpp"
#include "process/supervisor/system_call_filter.hpp"

namespace bokgi::process::supervisor {
namespace {

// Node.js does not start if OpenSSL's settings are there and cannot be read.
constexpr const char* kSystem[] = {"/usr",
                                   "/bin",
                                   "/lib",
                                   "/lib64",
                                   "/dev/zero",
                                   "/dev/random",
                                   "/dev/urandom",
                                   "/proc/cpuinfo",
                                   "/proc/meminfo",
                                   "/etc/ld.so.cache",
                                   "/etc/ssl/openssl.cnf",
                                   "/etc/pki/tls/openssl.cnf",
                                   "/etc/crypto-policies"};

void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

// A child's word to the supervisor: an error number or 0, and its listener if it has one.
class Greeting {
 public:
  void send(const Descriptor& socket, int error, const Descriptor& listener) {
    error_ = error;
    cmsghdr* const header = CMSG_FIRSTHDR(&message_);
    header->cmsg_len = CMSG_LEN(sizeof(int));
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    const int number = listener.number();
    std::memcpy(CMSG_DATA(header), &number, sizeof number);
    if (!listener.is_open()) message_.msg_controllen = 0;
    sendmsg(socket.number(), &message_, 0);
  }

  Descriptor receive(const Descriptor& socket) {
    checked(recvmsg(socket.number(), &message_, MSG_CMSG_CLOEXEC), "recvmsg");
    if (error_ != 0) throw std::system_error(error_, std::generic_category(), "confinement");
    int number = -1;
    if (const cmsghdr* header = CMSG_FIRSTHDR(&message_))
      std::memcpy(&number, CMSG_DATA(header), sizeof number);
    return Descriptor(number);
  }

 private:
  int error_ = ECHILD;
  iovec data_ = {&error_, sizeof error_};
  alignas(cmsghdr) char control_[CMSG_SPACE(sizeof(int))] = {};
  msghdr message_ = {
      .msg_iov = &data_, .msg_iovlen = 1, .msg_control = control_, .msg_controllen = sizeof control_};
};

}  // namespace

Launcher::Launcher(const Streams& streams, const Folders& folders, const Contents& contents)
    : streams_(streams),
      scratch_(folders.scratch()),
      landlock_(contents.confined ? std::min(landlock_version(), contents.newest_landlock) : 0),
      readable_(contents.installations) {
  readable_.insert(readable_.end(), std::begin(kSystem), std::end(kSystem));
  readable_.emplace_back(kBox);
}

// Not vfork: the child would inherit the highest memory use that the supervisor ever had.
Child Launcher::start(const Job& job, const Words& command, const std::vector<int>& inherited) const {
  int ends[2];
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "socketpair");
  const Descriptor ours(ends[0]);
  Descriptor theirs(ends[1]);
  Child child{checked(fork(), "fork")};
  if (child.id == 0) {
    setsid();
    streams_.attach();
    // The streams were opened first and hold the numbers from 3, so nothing that is needed is in the way.
    for (std::size_t at = 0; at < inherited.size(); ++at) dup2(inherited[at], static_cast<int>(3 + at));
    try {
      Greeting().send(theirs, 0, confine(job));
    } catch (const std::system_error& error) {
      Greeting().send(theirs, error.code().value(), {});
      _exit(1);
    }
    become(job, command);
  }
  theirs = Descriptor();
  for (const std::string& path : own_proc_files(child.id)) child.proc_files.push_back(open_path(path));
  child.listener = Greeting().receive(ours);
  return child;
}

Descriptor Launcher::confine(const Job& job) const {
  if (landlock_ == 0 && !job.watches_files) return {};
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
  if (landlock_ != 0) {
    // A second line behind the meter. The kernel counts all the user's tasks, so those alive are added.
    struct sysinfo machine {};
    sysinfo(&machine);
    set_limit(RLIMIT_NPROC, machine.procs + 8 * kTaskLimit);
    restrict_files(landlock_, readable_, scratch_);
    // With no new privileges, not even root gets them back from exec.
    __user_cap_header_struct version = {_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {};
    checked(syscall(SYS_capset, &version, none), "capset");
  }
  return install_system_call_filter({landlock_ != 0, job.watches_files, landlock_ >= kLandlockScopesSignals});
}

void Launcher::become(const Job& job, const Words& command) const {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  set_limit(RLIMIT_STACK, job.stack_bytes);
  set_limit(RLIMIT_FSIZE, kScratchLimit);
  set_limit(RLIMIT_NOFILE, 1024);
  // Too small for any core file and, unlike 0, it also keeps the kernel from calling a crash reporter.
  set_limit(RLIMIT_CORE, 1);
  if (job.fixed_addresses) personality(ADDR_NO_RANDOMIZE);

  Words environment = job.environment;
  for (const std::string name : {"HOME=", "TMPDIR="}) {
    const auto sets_it = [&](const std::string& variable) { return variable.starts_with(name); };
    if (std::none_of(environment.begin(), environment.end(), sets_it)) environment.push_back(name + scratch_);
  }
  if (!job.starts_in_box || chdir(std::string(kBox).c_str()) == 0) {
    execve(command[0].c_str(), c_strings(command).data(), c_strings(environment).data());
  }
  std::perror(command[0].c_str());
  _exit(127);
}

}  // namespace bokgi::process::supervisor
