#include "process/supervisor/meter.hpp"

#include <poll.h>

#include <algorithm>

#include "process/supervisor/process_tree.hpp"

namespace bokgi::process::supervisor {
namespace {

constexpr double kShortestTick = 0.002;
constexpr double kLongestTick = 0.010;
constexpr std::int64_t kFloodBytes = 2048;

}  // namespace

Meter::Meter(const Job& job, pid_t server, bool warm)
    : job_(job), server_(server), warm_(warm), server_cpu_before_(warm ? cpu_seconds_of(server) : 0) {
  schedule_tick();
}

void Meter::schedule_tick() {
  tick_seconds_ = std::clamp(job_.cpu_seconds - cpu_seconds_, kShortestTick, kLongestTick);
  next_tick_ = Clock::now() + std::chrono::microseconds(static_cast<std::int64_t>(tick_seconds_ * 1e6));
}

int Meter::milliseconds_to_tick() const {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(next_tick_ - Clock::now());
  return std::max(0, static_cast<int>(left.count()));
}

double Meter::wall_seconds() const {
  return std::chrono::duration<double>(Clock::now() - start_).count();
}

double Meter::server_cpu_seconds() const {
  return warm_ ? std::max(0.0, cpu_seconds_of(server_) - server_cpu_before_) : 0;
}

Limit Meter::tick(std::int64_t output_size, const Folders& folders, const Descriptor& listener) {
  double cpu_seconds = ended_cpu_seconds_ + server_cpu_seconds();
  std::int64_t resident_bytes = 0;
  std::int64_t file_bytes = folders.scratch_bytes();
  int tasks = 0;
  bool busy = false;
  for (const Member& member : descendants()) {
    if (member.id == server_ && !warm_) continue;
    if (member.id != server_) cpu_seconds += cpu_seconds_of(member.id) + member.reaped_cpu_seconds;
    resident_bytes += member.resident_bytes;
    tasks += member.tasks;
    busy |= member.busy;
    file_bytes += folders.deleted_bytes_held_by(member.id);
  }
  // A program that waits for the broker is held up by us.
  pollfd calls = {listener.number(), POLLIN, 0};
  busy |= poll(&calls, 1, 0) == 1 && (calls.revents & POLLIN) != 0;
  // A late tick counts as no longer than it was meant to be: the delay was ours.
  if (!busy) idle_seconds_ += std::max(0.0, tick_seconds_ - std::max(0.0, cpu_seconds - cpu_seconds_));
  cpu_seconds_ = std::max(cpu_seconds_, cpu_seconds);
  peak_bytes_ = std::max(peak_bytes_, resident_bytes);
  if (cpu_seconds_ <= job_.cpu_seconds / 2) output_at_half_time_ = output_size;
  schedule_tick();

  if (tasks > kTaskLimit) return Limit::tasks;
  if (peak_bytes_ > job_.memory_bytes || file_bytes > kScratchLimit) return Limit::memory;
  if (cpu_seconds_ > job_.cpu_seconds) return out_of_time(output_size);
  // The last resort is for a program that always looks busy and never gets anywhere.
  if (idle_seconds_ > job_.idle_seconds || wall_seconds() > 60 + 100 * job_.cpu_seconds) return Limit::idle;
  return Limit::none;
}

// A loop that flushes each short line runs out of time long before it fills the output limit.
Limit Meter::out_of_time(std::int64_t output_size) const {
  return output_size - output_at_half_time_ >= kFloodBytes ? Limit::output : Limit::cpu;
}

void Meter::add_ended(double cpu_seconds, std::int64_t peak_bytes) {
  ended_cpu_seconds_ += cpu_seconds;
  peak_bytes_ = std::max(peak_bytes_, peak_bytes);
}

void Meter::finish(JobResult& outcome) const {
  outcome.cpu_seconds = std::max(cpu_seconds_, ended_cpu_seconds_ + server_cpu_seconds());
  outcome.idle_seconds = idle_seconds_;
  outcome.peak_bytes = peak_bytes_;
  if (outcome.exceeded != Limit::none) return;
  if (outcome.cpu_seconds > job_.cpu_seconds) outcome.exceeded = Limit::cpu;
  if (outcome.peak_bytes > job_.memory_bytes) outcome.exceeded = Limit::memory;
}

}  // namespace bokgi::process::supervisor
