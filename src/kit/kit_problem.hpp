// A Problem and its Cases, made of a format, rules and a document. Only definition.hpp knows their types.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "core/problem.hpp"
#include "core/rule_page.hpp"
#include "kit/document.hpp"
#include "kit/run.hpp"

namespace bokgi {

class Format;
class KitProblem;

class KitCase : public Case {
 public:
  explicit KitCase(const KitProblem& problem) : problem_(problem) {}

  std::string text() const final;
  Message size() const final;
  std::int64_t work() const final;
  std::int64_t own_work() const final;
  std::string solve(const Progress& progress) const final;
  Outcome replay(MistakeSet mistakes, const Observer& observer) const final;
  std::int64_t stated_rounds() const final;
  CasePtr first_rounds(std::int64_t rounds) const final;
  bool offer_smaller(const std::function<bool(const CasePtr&)>& take) const final;
  std::vector<std::int32_t> numbers() const final;
  CasePtr with_numbers(std::span<const std::int32_t> numbers) const final;
  CasePtr contested(MistakeSet mistakes) const final;
  std::optional<std::vector<CasePtr>> choices(std::size_t most) const final;
  Boards boards(std::size_t most) const final;

  const KitProblem& problem() const { return problem_; }
  /// A format that fills the input may be given only a case that is not yet shared.
  virtual void describe(Format& format) const = 0;

 private:
  virtual Outcome play(MistakeSet mistakes, Playing& playing) const = 0;
  virtual std::vector<std::shared_ptr<KitCase>> own_smaller() const = 0;
  Outcome play_out(MistakeSet mistakes, Playing& playing) const;
  CasePtr showing(Pick choice) const;

  const KitProblem& problem_;
  std::optional<Pick> shown_;
  mutable std::atomic<std::int64_t> work_{-1};
};

class KitProblem : public Problem {
 public:
  /// What the code says of a shape or a mistake; the document has the rest.
  struct Recipe {
    std::string_view name;
    Shape::Size size = Shape::Size::small;
    /// Makes an input by itself; or else `aim`, if any, changes one that was drawn from the format.
    std::function<CasePtr(Random& random)> make;
    std::function<void(KitCase& input, Random& random)> aim;
  };
  struct Replacement {
    std::string_view id;
    std::string rule;
  };

  KitProblem(const Facts& facts, std::string_view document) : facts_(facts), document_(document) {}

  const Facts& facts() const final { return facts_; }
  const ProblemInfo& info() const final { return prose().info; }
  std::span<const Mistake> mistakes() const final { return prose().mistakes; }
  std::span<const CasePtr> mistake_examples() const final;
  std::span<const Shape> shapes() const final { return prose().shapes; }
  const RulePage& rule_page() const final { return prose().page; }
  CasePtr read(NumberReader& reader, Limits limits) const final;
  CasePtr generate(std::size_t shape, Random& random) const final;
  std::vector<CasePtr> corners() const final;

  const Section& phrases() const { return prose().document["Phrases"]; }
  virtual std::shared_ptr<KitCase> blank() const = 0;
  virtual std::vector<CasePtr> own_corners() const = 0;

 private:
  struct Prose {
    Section document;
    ProblemInfo info;
    RulePage page;
    std::vector<Mistake> mistakes;
    std::deque<Message> variants;  ///< What such a program does, for the mistakes that have them.
    std::vector<Recipe> recipes;
    std::vector<Shape> shapes;
    bool has_standard_shapes = false;
  };

  virtual std::vector<Replacement> replacements() const = 0;
  virtual std::vector<Recipe> own_recipes() const = 0;
  /// Makes a random input keep the promises, or more likely to.
  virtual void repair(KitCase& input, Random& random) const = 0;

  /// Read when first needed, which `solve` never does.
  const Prose& prose() const;
  CasePtr drawn(const Recipe& recipe, Random& random, std::pair<int, double> pinned) const;

  Facts facts_;
  std::string_view document_;
  mutable std::once_flag has_prose_;
  mutable std::unique_ptr<const Prose> prose_;
  mutable std::once_flag has_examples_;
  mutable std::vector<CasePtr> examples_;
};

}  // namespace bokgi
