#include "judge/explain/probe_lines.hpp"

#include <algorithm>
#include <charconv>

#include "judge/output.hpp"

namespace bokgi::judge {
namespace {

std::int64_t whole(std::string_view digits) {
  std::int64_t value = INT64_MAX;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

}  // namespace

std::vector<Probe> parse_probes(std::string_view lines) {
  std::vector<Probe> probes;
  while (!lines.empty()) {
    std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(lines.size(), line.size() + 1));
    const std::size_t name_start = line.find_first_not_of("@ \t0123456789");
    if (name_start == std::string_view::npos) continue;
    Probe probe{.bytes = line.size() + 1};
    if (const auto round = numbers_in(line.substr(0, name_start)); !round.empty())
      probe.round = whole(round.front());
    line.remove_prefix(name_start);
    const std::string_view name = line.substr(0, line.find_first_of(" \t\r:[("));
    probe.step = name.substr(0, name.find('.'));
    probe.part = name.substr(std::min(name.size(), probe.step.size() + 1));
    probe.text = line.substr(name.size());
    for (const std::string_view number : numbers_in(probe.text))
      probe.numbers.values.push_back(whole(number));
    probes.push_back(std::move(probe));
  }
  return probes;
}

bool can_be_probed(const ProblemInfo& info, std::string_view step) {
  const auto known = info.find_step(step);
  return step == "start" || (known != info.steps.end() && known->occurs != StepInfo::Occurs::unseen);
}

std::size_t probe_bytes(const ProblemInfo& info, std::string_view lines) {
  std::size_t bytes = 0;
  for (const Probe& probe : parse_probes(lines)) {
    if (can_be_probed(info, probe.step) && probe.numbers.size() > 0) bytes += probe.bytes;
  }
  return bytes;
}

}  // namespace bokgi::judge
