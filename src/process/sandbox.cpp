#include "process/sandbox.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "embedded/supervisor.hpp"
#include "process/spawn.hpp"
#include "process/terminal.hpp"

namespace bokgi::process {
namespace {

constexpr Text kCannotConfine = {
    "Programs cannot be confined on this machine: {}\n"
    "It takes Linux 5.13 or newer, with Landlock switched on. If you trust the source, add --unconfined to "
    "run it with your own permissions.",
    "이 컴퓨터에서는 프로그램을 격리할 수 없습니다: {}\n"
    "Landlock이 켜진 Linux 5.13 이상이 필요합니다. 믿을 수 있는 코드라면 --unconfined를 붙여 격리 없이 "
    "실행하세요."};
constexpr Text kCannotStart = {"Could not start the process that runs programs: {}",
                               "프로그램을 실행해 줄 프로세스를 시작하지 못했습니다: {}"};
constexpr Text kLost = {"The process that runs programs ended unexpectedly. Try again. {}",
                        "프로그램을 실행하던 프로세스가 갑자기 종료되었습니다. 다시 시도해 보세요. {}"};

}  // namespace

class Sandbox::Connection {
 public:
  explicit Connection(const Contents& contents) {
    try {
      start();
    } catch (const std::system_error& error) {
      throw Failure(say(kCannotStart, printable(error.what())));
    }
    if (!send_message(socket_, contents) || !receive_message<bool>(socket_)) {
      const std::string reason = last_words();
      throw Failure(say(reason.starts_with("Landlock") ? kCannotConfine : kCannotStart, reason));
    }
  }
  Connection(const Connection&) = delete;
  ~Connection() { stop(); }

  JobResult run(const Job& job) {
    auto outcome = send_message(socket_, job) ? receive_message<JobResult>(socket_) : std::nullopt;
    if (!outcome) throw Failure(say(kLost, last_words()));
    return std::move(*outcome);
  }

 private:
  void start() {
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "socketpair");
    socket_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    log_ = memory_file("");

    std::vector<Descriptor> inherited;
    const Words command = {inherited.emplace_back(memory_file(embedded::supervisor())).path()};
    child_ = spawn(command, {"TMPDIR=" + std::string(environment("TMPDIR"))}, far_end, log_, inherited);
  }

  // The supervisor takes the end of its socket as the order to clean up and exit.
  void stop() {
    socket_ = Descriptor();
    if (child_ > 0) wait_for(std::exchange(child_, 0));
  }

  std::string last_words() {
    stop();
    const std::string log = printable(read_all(log_));
    return log.substr(0, log.find_last_not_of('\n') + 1);
  }

  Descriptor socket_;
  Descriptor log_;
  pid_t child_ = 0;
};

Sandbox::Sandbox(std::shared_ptr<const Contents> contents)
    : contents_(std::move(contents)), connection_(std::make_unique<Connection>(*contents_)) {}

Sandbox::~Sandbox() = default;

JobResult Sandbox::run(const Job& job) {
  JobResult outcome = connection_->run(job);
  if (outcome.spoiled) connection_ = std::make_unique<Connection>(*contents_);
  return outcome;
}

}  // namespace bokgi::process
