// Turns a problem's own types and functions into the Problem that everything else uses.
#pragma once

#include "core/random.hpp"
#include "kit/format.hpp"
#include "kit/kit_problem.hpp"
#include "kit/rule.hpp"

namespace bokgi {

/// A kind of input. `make` starts from nothing. `aim` changes a random input of this size, and is tried again
/// until the result is legal.
template <class Input>
struct Generator {
  Generator(std::string_view called, Shape::Size of_size, Input (*maker)(Random&))
      : name(called), size(of_size), make(maker) {}
  Generator(std::string_view called, Shape::Size of_size, void (*aimer)(Input&, Random&))
      : name(called), size(of_size), aim(aimer) {}

  std::string_view name;
  Shape::Size size;
  Input (*make)(Random& random) = nullptr;
  void (*aim)(Input& input, Random& random) = nullptr;
};

template <class Input>
using Generators = std::vector<Generator<Input>>;

template <class Input, class World, class Rules>
struct Definition {
  Facts facts;
  std::string_view document;
  void (*format)(Format& format, Input& input) = nullptr;
  Outcome (*play)(const Rules& rules, const Input& input, Run<World>& run) = nullptr;
  Mistakes<Input, Rules> (*mistakes)() = nullptr;
  // The rest may be left out.
  typename Run<World>::Draw draw = nullptr;
  /// Makes a random input keep the promises, or more likely to.
  void (*repair)(Input& input, Random& random) = nullptr;
  /// Beside the standard ones, which a list with its own "tiny" does without.
  Generators<Input> (*generators)() = nullptr;
  /// Fixed inputs for every check, among them the one with the most work.
  std::vector<Input> (*corners)() = nullptr;
  /// Inputs with a part removed, where the format's own cuts would break a promise. Illegal ones are dropped.
  std::vector<Input> (*smaller)(const Input& input) = nullptr;
  /// A faster way to play the right rules.
  Outcome (*tuned)(const Input& input, Run<World>& run) = nullptr;
};

template <class Input, class World, class Rules>
class Defined final : public KitProblem {
 public:
  explicit Defined(const Definition<Input, World, Rules>& definition)
      : KitProblem(definition.facts, definition.document), is_(definition) {}

  /// For a typed entry to the library. The input must outlive the result.
  auto view_of(const Input& input) const {
    return View(*this, const_cast<Input&>(input));
  }  // NOLINT(*-const-cast)

 private:
  class View : public KitCase {
   public:
    View(const Defined& problem, Input& viewed) : KitCase(problem), input(viewed) {}
    void describe(Format& format) const final { defined().is_.format(format, input); }

    Input& input;

   private:
    const Defined& defined() const { return static_cast<const Defined&>(problem()); }
    Outcome play(MistakeSet mistakes, Playing& playing) const final {
      return defined().play(input, mistakes, playing);
    }
    std::vector<std::shared_ptr<KitCase>> own_smaller() const final {
      std::vector<std::shared_ptr<KitCase>> cases;
      if (defined().is_.smaller == nullptr) return cases;
      for (Input& smaller : defined().is_.smaller(input)) cases.push_back(defined().keep(std::move(smaller)));
      return cases;
    }
  };
  struct Kept {
    Input kept;
  };
  struct Owner final : Kept, View {
    Owner(const Defined& problem, Input own) : Kept{std::move(own)}, View(problem, this->kept) {}
  };

  const Mistakes<Input, Rules>& wrongs() const {
    std::call_once(has_wrongs_, [&] { wrongs_ = is_.mistakes(); });
    return wrongs_;
  }

  Outcome play(const Input& input, MistakeSet mistakes, Playing& playing) const {
    Run<World> run(playing, this, is_.draw);
    if (mistakes == 0 && is_.tuned != nullptr) return is_.tuned(input, run);
    Rules rules;
    if (mistakes == 0) return is_.play(rules, input, run);
    std::optional<Input> misread;
    for (const bool wraps : {false, true}) {
      MistakeSet left = mistakes;
      for (auto wrong = wrongs().begin(); wrong != wrongs_.end(); ++wrong, left >>= 1U) {
        if ((left & 1U) == 0) continue;
        if (const auto& change = wraps ? wrong->wrap : wrong->replace) change(rules);
        if (wraps && wrong->misread != nullptr) wrong->misread(misread ? *misread : misread.emplace(input));
      }
    }
    return is_.play(rules, misread ? *misread : input, run);
  }

  std::shared_ptr<KitCase> keep(Input input) const {
    return std::make_shared<Owner>(*this, std::move(input));
  }
  std::shared_ptr<KitCase> blank() const override { return keep({}); }

  std::vector<Replacement> replacements() const override {
    std::vector<Replacement> list;
    for (const Wrong<Input, Rules>& wrong : wrongs()) list.push_back({wrong.id, wrong.group});
    return list;
  }

  std::vector<Recipe> own_recipes() const override {
    std::vector<Recipe> recipes;
    for (const Generator<Input>& own : is_.generators != nullptr ? is_.generators() : Generators<Input>()) {
      Recipe& recipe = recipes.emplace_back(Recipe{own.name, own.size});
      if (own.make != nullptr) {
        recipe.make = [this, make = own.make](Random& random) { return keep(make(random)); };
      } else {
        recipe.aim = [aim = own.aim](KitCase& drawn_case, Random& random) {
          aim(static_cast<View&>(drawn_case).input, random);
        };
      }
    }
    return recipes;
  }

  std::vector<CasePtr> own_corners() const override {
    std::vector<CasePtr> cases;
    for (Input& input : is_.corners != nullptr ? is_.corners() : std::vector<Input>())
      cases.push_back(keep(std::move(input)));
    return cases;
  }

  void repair(KitCase& input, Random& random) const override {
    if (is_.repair != nullptr) is_.repair(static_cast<View&>(input).input, random);
  }

  Definition<Input, World, Rules> is_;
  mutable std::once_flag has_wrongs_;
  mutable Mistakes<Input, Rules> wrongs_;
};

}  // namespace bokgi
