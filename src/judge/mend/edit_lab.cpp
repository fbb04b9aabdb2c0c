#include "judge/mend/edit_lab.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/inputs.hpp"
#include "source/lab.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kMostEdits = 4'000;
constexpr std::size_t kMostBytesOfVersions = 10'000;
constexpr int kMostBuilds = 4;
constexpr std::int64_t kMostRoom = 64;

}  // namespace

std::unique_ptr<EditLab> EditLab::build(const Program& program) {
  auto lab = std::make_unique<EditLab>();
  const source::Code& code = *(lab->code_ = program.code());
  std::vector<source::Edit>& edits = lab->edits_ = source::small_edits(code);
  std::stable_sort(edits.begin(), edits.end(),
                   [](const auto& a, const auto& b) { return a.rarity < b.rarity; });
  // A long chain of `?:` takes a C++ compiler gigabytes.
  std::map<source::Edit::Span, std::size_t> bytes;
  std::erase_if(edits, [&](const source::Edit& edit) {
    return !edit.host_is_statement &&
           (bytes[edit.host] += edit.host.end - edit.host.start) > kMostBytesOfVersions;
  });
  edits.resize(std::min(edits.size(), kMostEdits));

  // An edit that does not compile takes the others of its line with it, the rarer ones first.
  std::map<int, int> failures;
  for (int build = 0; build < kMostBuilds; ++build) {
    lab->program_ = program.rewritten(source::editing_lab(code, edits), Purpose::lab);
    if (!lab->program_) break;
    if (!lab->program_->compile_error()) return lab;
    const std::vector<int> lines = lab->program_->lines_that_do_not_compile();
    for (const int line : std::set(lines.begin(), lines.end())) ++failures[line];
    const std::size_t dropped = std::erase_if(edits, [&](const source::Edit& edit) {
      const auto failed = failures.find(edit.host_line);
      return failed != failures.end() && (failed->second > 1 || edit.rarity > 0);
    });
    if (dropped == 0 && build > 0) break;
  }
  return nullptr;
}

void EditLab::open(const Examiner& original, std::span<const Test> finishes, bool hangs) {
  examiner_ = original.for_program(*program_);
  hangs_ = hangs;
  // Some programs walk arrays far larger than the board.
  constexpr int kMargin = 3;
  for (Test test : finishes) {
    for (; room_ < kMostRoom; room_ *= 4) {
      test.orders = source::orders_to_edit(room_ * statements_for(test) / kMargin, hangs, *code_, edits_,
                                           edits_.size());
      if (examiner_->look(test).run.exit_code != source::kOutOfStatements) break;
    }
  }
}

Trial EditLab::run(std::size_t edit, Test test, bool is_patient, std::size_t worker) const {
  test.orders = source::orders_to_edit((is_patient ? kMostRoom : room_) * statements_for(test),
                                       hangs_ && !is_patient, *code_, edits_, edit);
  return is_patient ? examiner_->look(test, worker) : examiner_->glance(test, worker);
}

}  // namespace bokgi::judge
