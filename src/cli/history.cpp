#include "cli/history.hpp"

#include <charconv>

#include "core/catalogue.hpp"
#include "core/names.hpp"
#include "core/unicode.hpp"
#include "process/folders.hpp"
#include "render/wrap.hpp"

namespace bokgi::cli {
namespace {

constexpr std::string_view kFile = "history.txt";
constexpr std::string_view kHeading = "bokgi history 1";

// "discs tried truncated-mean 2 now !crash 1 gone"
std::optional<Record> record_of(const std::vector<std::string_view>& words) {
  if (words.size() % 3 != 2 || (words[1] != "solved" && words[1] != "tried")) return std::nullopt;
  Record record{words[1] == "solved"};
  for (std::size_t at = 2; at < words.size(); at += 3) {
    Record::Fault& fault = record.faults[std::string(words[at])];
    fault.remains = words[at + 2] == "now";
    std::from_chars(words[at + 1].data(), words[at + 1].data() + words[at + 1].size(), fault.times);
    if (fault.times <= 0) return std::nullopt;
  }
  return record;
}

std::string text_of(const History& history) {
  std::string text = formatted("{}\n", kHeading);
  for (const auto& [slug, record] : history.records) {
    text += formatted("{} {}", slug, record.is_solved ? "solved" : "tried");
    for (const auto& [id, fault] : record.faults)
      text += formatted(" {} {} {}", id, fault.times, fault.remains ? "now" : "gone");
    text += '\n';
  }
  return text + render::joined(history.other_lines);
}

// A name that --reveal held back must not come out through `list`.
std::set<std::string> faults_in(const report::Telling& telling) {
  using enum judge::Verdict;
  const judge::Finding& finding = telling.finding;
  std::set<std::string> faults;
  const MistakeSet named = finding.named() | finding.blemishes.mistakes;
  for (const std::size_t index : members(telling.reveal == report::Reveal::all ? named : 0))
    faults.emplace(telling.problem.mistakes()[index].family());
  judge::Blemishes of_streams = finding.blemishes;
  of_streams.mistakes = 0;
  if (of_streams.any()) faults.emplace("!streams");
  if (!finding.fault || finding.named() != 0) return faults;
  const judge::Cause cause = finding.fault->cause;
  if (cause == judge::Cause::carries_state) faults.emplace("!leftover");
  if (cause != judge::Cause::logic && cause != judge::Cause::stray_write) return faults;
  if (finding.verdict() == runtime_error) faults.emplace("!crash");
  if (finding.verdict() == time_limit || finding.verdict() == memory_limit)
    faults.emplace(finding.fault->slowness.hangs ? "!hang" : "!too-costly");
  return faults;
}

}  // namespace

History read_history() {
  History history;
  const std::filesystem::path file = process::data_folder() / kFile;
  std::error_code ignored;
  if (process::data_folder().empty() || !std::filesystem::exists(file, ignored)) return history;
  const std::optional<std::string> text = process::contents_of(file);
  const render::Lines lines = render::split_lines(text.value_or("unreadable"));
  if (lines.empty()) return history;
  if (loosely(lines.front()) != loosely(kHeading)) {
    throw Failure(
        say({"{} is unreadable, damaged or from a newer bokgi, and was left as it is",
             "{} 파일을 읽을 수 없거나, 손상되었거나, 더 새로운 bokgi가 만든 것이라 그대로 두었습니다"},
            printable(file.string())));
  }
  for (const std::string& line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> words = judge::words_in(line);
    std::optional<Record> record = record_of(words);
    if (!record || !history.records.emplace(words[0], std::move(*record)).second)
      history.other_lines.push_back(line);
  }
  return history;
}

void add_to_history(const report::Telling& telling) {
  const std::filesystem::path folder = process::data_folder();
  if (folder.empty()) return;
  const process::Descriptor lock = process::lock_folder(folder);
  History history = read_history();
  Record& record = history.records[std::string(telling.problem.facts().slug)];
  record.is_solved |= !telling.finding.failed();
  const std::set<std::string> faults = faults_in(telling);
  // A fault that hides behind another one has not gone, so only a pass, or other names, show that it has.
  const bool shows_all =
      !telling.finding.failed() || (telling.finding.named() != 0 && telling.reveal == report::Reveal::all);
  for (auto& [id, fault] : record.faults) fault.remains &= faults.contains(id) || !shows_all;
  for (const std::string& id : faults) {
    Record::Fault& fault = record.faults[id];
    if (!std::exchange(fault.remains, true)) ++fault.times;
  }
  process::write_file(folder / kFile, text_of(history));
}

}  // namespace bokgi::cli
