#include "process/supervisor/error_log.hpp"

namespace bokgi::process::supervisor {
namespace {

constexpr std::size_t kHead = 16 << 10;
constexpr std::size_t kTail = 64 << 10;  // Room for a whole stack trace after any amount of debug output.
constexpr std::size_t kProbeLimit = 32 * kMegabyte;

}  // namespace

void ErrorLog::add(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t newline = bytes.find('\n');
    const std::string_view part = newline == std::string_view::npos ? bytes : bytes.substr(0, newline + 1);
    if (at_line_start_) in_probe_ = part.front() == '@';
    in_probe_ ? add_probe(part) : add_ordinary(part);
    at_line_start_ = part.back() == '\n';
    bytes.remove_prefix(part.size());
  }
}

void ErrorLog::add_probe(std::string_view part) {
  if (probes_cut_) return;
  probes_cut_ = probes_.size() + part.size() > kProbeLimit;
  if (probes_cut_) {
    probes_.resize(probes_.rfind('\n') + 1);
  } else {
    probes_ += part;
  }
}

void ErrorLog::add_ordinary(std::string_view part) {
  ordinary_ += part;
  if (ordinary_.size() > kHead + 2 * kTail) shorten_to(kTail);
}

void ErrorLog::shorten_to(std::size_t tail) {
  ordinary_.erase(kHead, ordinary_.size() - kHead - tail);
  shortened_ = true;
}

void ErrorLog::move_into(JobResult& outcome) {
  if (ordinary_.size() > kHead + kTail) shorten_to(kTail);
  if (shortened_) ordinary_.insert(kHead, "\n…\n");
  if (in_probe_ && !at_line_start_) {
    // A program that was stopped may have got only half way through its last probe.
    if (outcome.succeeded()) {
      add_probe("\n");
    } else {
      probes_.resize(probes_.rfind('\n') + 1);
    }
  }
  outcome.errors = std::move(ordinary_);
  outcome.probes = std::move(probes_);
  *this = {};
}

}  // namespace bokgi::process::supervisor
