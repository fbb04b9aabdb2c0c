#include "process/supervisor/executor.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>
#include <stdexcept>

namespace bokgi::process::supervisor {
namespace {

// After this many runs in a row that cost their server, cold runs are the quicker way for a while.
constexpr int kMostServerFailures = 3;
constexpr int kColdSpell = 20;

double seconds(const timeval& time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

}  // namespace

Executor::Executor(const Descriptor& socket, const Folders& folders, const Contents& contents)
    : socket_(socket),
      folders_(folders),
      launcher_(streams_, folders, contents),
      broker_(streams_, folders, contents) {
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  child_signals_ = Descriptor(checked(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "signalfd"));
}

Executor::~Executor() {
  end_descendants();
}

JobResult Executor::run(Job& job) {
  streams_.set_input(std::exchange(job.input, {}));
  if (!job.server_command.empty() && ready_server(job)) {
    if (std::optional<JobResult> outcome = run_warm(job)) return std::move(*outcome);
  }
  return run_cold(job);
}

JobResult Executor::run_cold(const Job& job) {
  streams_.rewind();
  Meter meter(job, server_.id, false);
  const Child program = launcher_.start_program(job);
  const Event event = watch(job, meter, program);
  // Ended on its own where that is enough, so that the server lives on.
  if (!event.report && event.exceeded != Limit::tasks) {
    kill(-program.id, SIGKILL);
    waitpid(program.id, nullptr, __WALL);
  }
  return conclude(meter, event);
}

std::optional<JobResult> Executor::run_warm(const Job& job) {
  streams_.rewind();
  Meter meter(job, server_.id, true);
  const Event event = write_all(server_.requests, "r") ? watch(job, meter, server_) : Event{};
  // A server's own memory counts in a warm run, so only a cold one can prove that there was too little.
  if (!event.report && (event.exceeded == Limit::none || event.exceeded == Limit::memory)) {
    ++server_failures_;
    end_everything();
    discard_output();
    return std::nullopt;
  }
  bool reusable = false;
  if (event.report) {
    meter.add_ended(1e-6 * event.report->cpu_microseconds, std::int64_t{1024} * event.report->peak_kilobytes);
    reusable = event.report->reusable != 0;
    server_failures_ = reusable ? 0 : server_failures_ + 1;
  } else if (event.exceeded != Limit::tasks) {
    reusable = stop_warm_child();
  }
  if (!reusable || !server_.children.read().empty()) end_everything();
  JobResult outcome = conclude(meter, event);
  outcome.warm = true;
  return outcome;
}

bool Executor::ready_server(const Job& job) {
  if (std::string settings = wire::encode(job.server_command, job.stack_bytes);
      settings != server_settings_) {
    end_everything();
    server_settings_ = std::move(settings);
    server_declined_ = false;
  }
  if (server_.id != 0) return true;
  if (server_declined_) return false;
  if (server_failures_ >= kMostServerFailures && ++cold_runs_ % kColdSpell != 0) return false;

  streams_.rewind();
  {
    Pipe requests = Pipe::open();
    Pipe reports = Pipe::open();
    Child child = launcher_.start_server(job, requests.reader, reports.writer);
    const pid_t id = child.id;
    server_ = {std::move(child), std::move(requests.writer), std::move(reports.reader), ChildList(id)};
  }
  fcntl(server_.requests.number(), F_SETFL, O_NONBLOCK);
  fcntl(server_.reports.number(), F_SETFL, O_NONBLOCK);
  // The start has limits of its own, and is never charged to the program.
  const Job limits = {.cpu_seconds = 10, .idle_seconds = 10, .memory_bytes = job.memory_bytes};
  Meter meter(limits, server_.id, true);
  if (!watch(limits, meter, server_).report) {
    end_everything();
    server_declined_ = true;
  }
  discard_output();
  return server_.id != 0;
}

// True when the server forks, and so lives through the end of its child.
bool Executor::stop_warm_child() const {
  const std::vector<pid_t> children = server_.children.read();
  if (children.size() != 1) return false;
  kill(children[0], SIGKILL);
  constexpr int kPatienceMilliseconds = 200;
  pollfd reports = {server_.reports.number(), POLLIN, 0};
  return poll(&reports, 1, kPatienceMilliseconds) == 1 && read_exactly(server_.reports, sizeof(Report));
}

Executor::Event Executor::watch(const Job& job, Meter& meter, const Child& child) {
  const pid_t program = &child == &server_ ? 0 : child.id;
  enum { hang_up, output, errors, child_ended, reported, called };
  pollfd sources[] = {{socket_.number(), POLLIN, 0},
                      {streams_.output_descriptor(), POLLIN, 0},
                      {streams_.errors_descriptor(), POLLIN, 0},
                      {child_signals_.number(), POLLIN, 0},
                      {program == 0 ? server_.reports.number() : -1, POLLIN, 0},
                      {child.listener.number(), POLLIN, 0}};
  for (;;) {
    checked(TEMP_FAILURE_RETRY(poll(sources, std::size(sources), meter.milliseconds_to_tick())), "poll");
    if (sources[hang_up].revents != 0) throw std::runtime_error("bokgi has gone");
    if (sources[output].revents != 0) streams_.read_output();
    if (sources[errors].revents != 0) streams_.read_errors();
    if ((sources[called].revents & POLLIN) != 0) broker_.answer(job, child.listener, child.id);
    if ((sources[called].revents & POLLHUP) != 0) sources[called].fd = -1;
    if (sources[reported].revents != 0) {
      Report report;
      if (read(server_.reports.number(), &report, sizeof report) != sizeof report) return {};
      return {.report = report};
    }
    if (sources[child_ended].revents != 0) {
      if (const std::optional<Report> report = reap(meter, program)) return {.report = report};
      if (program == 0 && server_.id == 0) return {};
    }
    if (sources[output].revents != 0 && streams_.output_size() > kOutputLimit) return {Limit::output};
    if (meter.milliseconds_to_tick() == 0) {
      const Limit limit = meter.tick(streams_.output_size(), folders_, child.listener);
      if (limit != Limit::none) return {limit};
    }
  }
}

std::optional<Executor::Report> Executor::reap(Meter& meter, pid_t program) {
  read_exactly(child_signals_, sizeof(signalfd_siginfo));
  std::optional<Report> report;
  int status = 0;
  rusage usage{};
  for (pid_t child = 0; (child = wait4(-1, &status, WNOHANG | __WALL, &usage)) > 0;) {
    if (child == server_.id) {
      server_ = {};
      continue;
    }
    meter.add_ended(seconds(usage.ru_utime) + seconds(usage.ru_stime), std::int64_t{1024} * usage.ru_maxrss);
    if (child == program) report = Report{.wait_status = status};
  }
  return report;
}

JobResult Executor::conclude(const Meter& meter, const Event& event) {
  JobResult outcome{.exceeded = event.exceeded};
  const int status = event.report ? event.report->wait_status : SIGKILL;
  if (WIFSIGNALED(status)) outcome.signal = WTERMSIG(status);
  if (WIFEXITED(status)) outcome.exit_code = WEXITSTATUS(status);
  meter.finish(outcome);
  if (children_.read().size() > (server_.id != 0 ? 1U : 0U)) end_everything();
  streams_.move_into(outcome);
  broker_.move_into(outcome);
  folders_.hide_root_in(outcome.errors);
  return outcome;
}

void Executor::discard_output() {
  JobResult unwanted;
  streams_.move_into(unwanted);
  broker_.move_into(unwanted);
}

void Executor::end_everything() {
  end_descendants();
  server_ = {};
}

}  // namespace bokgi::process::supervisor
