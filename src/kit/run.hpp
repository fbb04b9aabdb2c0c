// What a problem's loop reports to: its rounds, its cost, its frames and, in a search, its choices.
#pragma once

#include <concepts>
#include <optional>
#include <span>

#include "core/problem.hpp"
#include "kit/document.hpp"
#include "kit/grid.hpp"

namespace bokgi {

class KitProblem;

/// One choice of a search, packed as its problem likes.
using Pick = std::uint64_t;

struct Scored {
  Pick choice = 0;
  std::int64_t score = 0;
};

/// All of a run that does not depend on its problem's types.
struct Playing {
  const Observer* observer = nullptr;  ///< Null once it has seen enough.
  const Progress* progress = nullptr;
  std::int64_t most_rounds = INT64_MAX;
  std::optional<Pick> wanted;            ///< To be shown in place of the best,
  bool tried_wanted = false;             ///< if the rules try it.
  std::vector<Pick>* choices = nullptr;  ///< Gets every one,
  std::size_t most_choices = 0;          ///< and past this many the run ends.
  Boards* boards = nullptr;
  std::optional<Scored> highest;
  std::optional<Scored> lowest;
  bool seeks_lowest = false;
  std::int64_t work = 0;
};

/// Thrown to end a run with mistakes.
struct NoAnswer {
  Outcome::Kind kind = Outcome::Kind::unknown;
};

inline Outcome answer(std::int64_t number) {
  return {Outcome::Kind::answer, std::to_string(number)};
}

/// A number on each line, and perhaps no line.
Outcome answer_lines(std::span<const std::int64_t> numbers);

inline State grid_state(const Grid& grid, std::vector<StatePart> parts = {}) {
  return {{{grid.cells.begin(), grid.cells.end()}}, std::move(parts), grid.rows, grid.columns};
}

/// The state of a board of one row.
inline State row_state(const std::vector<std::int32_t>& row, std::vector<StatePart> parts = {}) {
  return {{{row.begin(), row.end()}}, std::move(parts), 1, static_cast<int>(row.size())};
}

/// What a problem draws a frame from. At "start", `before` is `now`.
template <class World>
struct Shot {
  std::int64_t round = 0;
  std::string_view step;
  const World& before;
  const World& now;
  const Section& words;  ///< The document's phrases.
};

namespace detail {

/// The state as a plain grid, with what changed. `draw` adds to it; the caption is else the step's rule.
Scene scene_of(const KitProblem& problem, std::string_view step, State now, State before,
               const std::function<void(const Section& words, Scene& scene)>& draw);

}  // namespace detail

/// `World` is plain data, and `state_of(world)` gives the numbers that runs are compared on.
template <class World>
class Run {
 public:
  using Draw = void (*)(const Shot<World>& shot, Scene& scene);

  /// With no problem, nobody may be looking.
  explicit Run(Playing& playing, const KitProblem* problem = nullptr, Draw draw = nullptr)
      : playing_(playing), problem_(problem), draw_(draw) {}

  std::int64_t round() const { return round_; }
  /// Also ends a run with mistakes that goes on and on.
  void next_round() {
    if (++round_ > playing_.most_rounds) throw NoAnswer{};
    if (playing_.progress != nullptr) (*playing_.progress)(round_);
  }
  /// Steps that a plain solution takes, about one for each cell or piece that it visits.
  void count(std::int64_t steps) { playing_.work += steps; }

  bool is_observed() const { return playing_.observer != nullptr; }
  /// The first is "start". The world, or a function that makes it, is used only if someone is looking.
  void step(std::string_view name, const World& world) {
    if (is_observed()) show(name, world);
  }
  template <std::invocable Make>
  void step(std::string_view name, const Make& make) {
    if (is_observed()) [[unlikely]]
      show(name, make());
  }

  /// In a search: a choice that the rules try, and that has no score.
  void reject(Pick choice) {
    playing_.tried_wanted |= playing_.wanted == choice;
    if (playing_.choices == nullptr) return;
    if (playing_.choices->size() == playing_.most_choices) throw NoAnswer{};
    playing_.choices->push_back(choice);
  }
  /// Of equal scores, the first is the better.
  void consider(Pick choice, std::int64_t score) {
    if (!playing_.highest || score > playing_.highest->score) playing_.highest = {choice, score};
    if (!playing_.lowest || score < playing_.lowest->score) playing_.lowest = {choice, score};
    reject(choice);
  }
  /// Whether a search may leave out choices that cannot be the best.
  bool may_prune() const { return !playing_.wanted && playing_.choices == nullptr; }
  const std::optional<Scored>& best() const {
    return playing_.seeks_lowest ? playing_.lowest : playing_.highest;
  }
  std::int64_t best_score(std::int64_t otherwise = 0) const { return best() ? best()->score : otherwise; }
  const std::optional<Scored>& lowest() const { return playing_.lowest; }
  /// For a search that leaves choices out regardless, and can replay any as far as its rules allow. It has
  /// too many to list.
  void admit_any_choice() {
    if (playing_.choices != nullptr) throw NoAnswer{};
    playing_.tried_wanted = true;
  }
  /// Such a search may offer each world that it comes to. True if they are wanted, and it must leave none
  /// out.
  bool pass_through(const World& world) {
    if (playing_.boards != nullptr) playing_.boards->insert(state_of(world).numbers.values);
    return playing_.boards != nullptr;
  }
  /// The choice that a report is about, if these rules tried it.
  std::optional<Pick> asked() const { return playing_.tried_wanted ? playing_.wanted : std::nullopt; }
  /// The choice to replay: that one, or else the best, or else `otherwise`.
  Pick shown(Pick otherwise = 0) const { return asked().value_or(best() ? best()->choice : otherwise); }

 private:
  class Seen final : public Moment {
   public:
    Seen(const Run& run, std::string_view name) : Moment(run.round_, name), run_(run) {}
    State state() const override { return state_of(*run_.now_); }
    Scene scene() const override {
      const World& before = run_.before_ ? *run_.before_ : *run_.now_;
      return detail::scene_of(*run_.problem_, step, state(), state_of(before),
                              [&](const Section& words, Scene& drawn) {
                                if (run_.draw_ != nullptr)
                                  run_.draw_({round, step, before, *run_.now_, words}, drawn);
                              });
    }

   private:
    const Run& run_;
  };

  // Out of line, which keeps the tuned loops small.
  __attribute__((noinline)) void show(std::string_view name, World world) {
    before_ = std::move(now_);
    now_ = std::make_unique<World>(std::move(world));
    if (!(*playing_.observer)(Seen(*this, name))) playing_.observer = nullptr;
  }

  Playing& playing_;
  const KitProblem* problem_;
  Draw draw_;
  std::int64_t round_ = 0;
  std::unique_ptr<const World> before_;
  std::unique_ptr<const World> now_;
};

/// A run that nobody looks at, for a generator or a promise that has to play.
template <class World>
struct Rehearsal : private Playing, Run<World> {
  Rehearsal() : Run<World>(static_cast<Playing&>(*this)) {}
  using Playing::work;
};

}  // namespace bokgi
