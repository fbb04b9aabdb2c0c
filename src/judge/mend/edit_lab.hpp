// One build of a program that can make any of its small edits.
#pragma once

#include <span>

#include "judge/examiner.hpp"
#include "source/edits.hpp"

namespace bokgi::judge {

class EditLab {
 public:
  /// Null if it does not build. The program must have code.
  static std::unique_ptr<EditLab> build(const Program& program);

  const std::vector<source::Edit>& edits() const { return edits_; }

  /// Before any run. Edits get a few times the statements that the program needs on tests that it `finishes`.
  void open(const Examiner& original, std::span<const Test> finishes, bool hangs);
  Examiner& examiner() const { return *examiner_; }
  /// An edit that has passed many inputs is worth more patience than one that may never end.
  Trial run(std::size_t edit, Test test, bool is_patient, std::size_t worker) const;

 private:
  const source::Code* code_ = nullptr;
  std::vector<source::Edit> edits_;
  std::unique_ptr<Program> program_;
  std::unique_ptr<Examiner> examiner_;
  std::int64_t room_ = 1;
  bool hangs_ = false;
};

}  // namespace bokgi::judge
