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
  std::optional<Scored> found;           ///< if the rules try it.
  std::vector<Pick>* choices = nullptr;  ///< Gets every one.
  std::optional<Scored> best;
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

  /// In a search. The higher score is the better, and of equal ones the first.
  void consider(Pick choice, std::int64_t score) {
    if (!playing_.best || score > playing_.best->score) playing_.best = {choice, score};
    if (playing_.wanted == choice) playing_.found = {choice, score};
    if (playing_.choices != nullptr) playing_.choices->push_back(choice);
  }
  const std::optional<Scored>& best() const { return playing_.best; }
  /// The choice to replay: the best, unless a report is about another.
  Scored shown() const { return playing_.found.value_or(playing_.best.value_or(Scored())); }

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

}  // namespace bokgi
