#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/step.hpp"

namespace bokgi::judge {

/// What watching the program's own variables showed.
struct Watched {
  enum class Kind {
    unwatchable,  ///< The watched program did not build, or behaved otherwise.
    no_board,
    start,       ///< It never holds the input.
    step,        ///< It holds something else where `step` ends.
    unfinished,  ///< It crashes, hangs or ends before `step` does.
    after,       ///< Every step is right.
    stray,       ///< In a search, it comes to hold a board that no choice leads to.
    no_stray     ///< In a search, it holds none.
  };
  /// Why those lines.
  enum class Grounds {
    order,        ///< They run between the last right board and the first wrong one, or lead to a crash.
    cells,        ///< And they change cells at or beside the ones that differ.
    endless,      ///< They still ran when the program was stopped.
    coverage,     ///< One of them runs on most failing inputs, and on few others.
    falls_short,  ///< They pick the choices of a search whose wrong answers are all worse than the best.
    edit_helps,   ///< An edit among them mends some failing inputs, and breaks no other.
    edit_mends    ///< An edit among them passes all the inputs tried.
  };
  struct Share {
    int some = 0;
    int all = 0;
  };
  struct Board {
    std::size_t frame = 0;  ///< Of the right run.
    Numbers numbers;
  };

  Kind kind = Kind::unwatchable;
  std::string variable;
  std::string_view step;
  std::vector<int> lines;
  std::vector<std::string> functions;  ///< That hold those lines; "" for the top level.
  Grounds grounds = Grounds::order;
  Share failing;  ///< The inputs that the grounds hold for.
  Share passing;
  bool sure = false;

  // The rest is of the counterexample, if it goes wrong at the same place as the other failing inputs.
  bool is_on_counterexample = false;
  std::int64_t round = 0;
  int right_line = 0;  ///< The board was last right just before this line.
  int wrong_line = 0;
  bool end_is_learnt = false;  ///< Else `wrong_line` is only where the board came nearest to the right one.
  std::vector<Board> boards;
  std::optional<std::size_t> wrong_board;  ///< The first of them that differs.
};

}  // namespace bokgi::judge
