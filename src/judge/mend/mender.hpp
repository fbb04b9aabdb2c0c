// Tries small edits on a program: briefly, to narrow the lines at fault, and then to find one that passes.
#pragma once

#include "judge/finding.hpp"
#include "judge/mend/edit_lab.hpp"
#include "source/outline.hpp"

namespace bokgi::judge {

class Mender {
 public:
  /// The fault has been watched, which showed the mistakes `known` beside it.
  Mender(Examiner& examiner, std::unique_ptr<EditLab> lab, Fault& fault, MistakeSet known,
         const SearchPlan& plan);

  /// Points the fault at the edits that do most for it. True if one of them makes every input tried pass.
  bool narrow();
  /// Gives the fault the first edit with which the program passes a full check.
  void mend();

 private:
  struct Effect {
    int mended = 0;  // Of the failing inputs, if it breaks no other.
    bool is_whole = false;
  };

  Trial sift(std::size_t rank, std::size_t most_tests, std::size_t worker);

  Examiner& examiner_;
  std::unique_ptr<EditLab> lab_;
  Fault& fault_;
  MistakeSet known_;
  const SearchPlan& plan_;
  std::vector<source::Line> outline_;
  std::vector<std::size_t> order_;  // Of the edits: suspect lines first, and then those that set them up.
  std::size_t suspect_edits_ = 0;
  std::vector<std::optional<Effect>> effects_;  // By rank.
  std::vector<Test> sieve_;
  std::vector<bool> fails_;  // For the first tests of the sieve: whether the program does.
};

}  // namespace bokgi::judge
