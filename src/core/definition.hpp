// Turns a problem's typed functions into the Problem that everything else uses.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bokgi/result.hpp"
#include "core/format.hpp"
#include "core/problem.hpp"
#include "core/rule_page.hpp"
#include "core/search_inputs.hpp"

namespace bokgi {

/// `Format` has the type `Input` and `static void describe(auto& format, auto& input)`: see format.hpp.
template <class Format>
struct Definition {
  using Input = typename Format::Input;

  ProblemInfo info;
  Outcome (*play)(const Input& input, const Watch& watch);
  Outcome (*play_mistaken)(const Input& input, MistakeSet mistakes, const Watch& watch);
  std::span<const Mistake> (*mistakes)();
  std::span<const Generator<Input>> (*generators)();
  std::vector<Input> (*corners)();
  bool (*offer_smaller)(const Input& input, const Offer<Input>& offer);
  RulePage (*rule_page)();
  Message (*size)(const Input& input);
  std::int64_t (*work)(const Input& input);
  // These two only where the input states the number of rounds.
  std::int64_t (*stated_rounds)(const Input& input) = nullptr;
  void (*keep_rounds)(Input& input, std::int32_t rounds) = nullptr;
};

template <class Format, const Definition<Format>& Defined>
class DefinedProblem final : public Problem {
 public:
  using Input = typename Format::Input;

  static const Problem& instance() {
    static const DefinedProblem only_one;
    return only_one;
  }

  /// The library's entry. `Answer` is std::int64_t, or std::string for decimal digits.
  template <class Answer>
  static Result<Answer> answer(const Input& input, const StepObserver& observer) {
    if (std::optional<Error> error = check(input, Limits::accepted)) return std::move(*error);
    Watch watch;
    if (observer) {
      watch.observer = [&](const Moment& moment) {
        observer({moment.round, moment.step, moment.state().numbers});
        return true;
      };
    }
    std::string digits = Defined.play(input, watch).answer;
    if constexpr (std::is_integral_v<Answer>) {
      return static_cast<Answer>(std::stoll(digits));
    } else {
      return digits;
    }
  }

  static std::optional<Error> check(const Input& input, Limits limits) {
    try {
      FormatChecker checker(limits);
      Format::describe(checker, input);
      return std::nullopt;
    } catch (const InputError& refusal) {
      return refusal.error();
    }
  }

  const ProblemInfo& info() const override { return Defined.info; }
  std::span<const Mistake> mistakes() const override { return Defined.mistakes(); }
  RulePage rule_page() const override { return Defined.rule_page(); }

  std::span<const Shape> shapes() const override {
    static const std::vector<Shape> listed = [] {
      std::vector<Shape> list;
      for (const Generator<Input>& generator : Defined.generators()) list.push_back(generator.shape);
      return list;
    }();
    return listed;
  }

  CasePtr read(NumberReader& reader, Limits limits) const override {
    Input input;
    FormatReader format(reader, limits);
    Format::describe(format, input);
    return wrap(std::move(input));
  }

  CasePtr generate(std::size_t shape, Random& random) const override {
    return wrap(Defined.generators()[shape].make(random));
  }

  std::vector<CasePtr> corners() const override {
    std::vector<CasePtr> cases;
    for (Input& input : Defined.corners()) cases.push_back(wrap(std::move(input)));
    return cases;
  }

 private:
  class DefinedCase final : public Case {
   public:
    explicit DefinedCase(Input input) : input_(std::move(input)) {}

    std::string text() const override {
      FormatWriter writer;
      Format::describe(writer, input_);
      return writer.take();
    }
    Message size() const override { return Defined.size(input_); }
    std::int64_t work() const override { return Defined.work(input_); }
    std::string solve(const Progress& progress) const override {
      return Defined.play(input_, {{}, progress}).answer;
    }
    Outcome replay(MistakeSet mistakes, const Observer& observer) const override {
      const Watch watch{observer, {}};
      return mistakes == 0 ? Defined.play(input_, watch) : Defined.play_mistaken(input_, mistakes, watch);
    }
    std::int64_t stated_rounds() const override {
      if constexpr (kStatesRounds) return Defined.stated_rounds(input_);
      return 0;
    }
    CasePtr first_rounds([[maybe_unused]] std::int64_t rounds) const override {
      Input cut = input_;
      if constexpr (kStatesRounds) Defined.keep_rounds(cut, static_cast<std::int32_t>(rounds));
      return wrap(std::move(cut));
    }
    bool offer_smaller(const std::function<bool(const CasePtr&)>& take) const override {
      return Defined.offer_smaller(input_, [&](Input smaller) {
        return !check(smaller, Limits::contest) && take(wrap(std::move(smaller)));
      });
    }

   private:
    static constexpr bool kStatesRounds = Defined.stated_rounds != nullptr;
    Input input_;
  };

  static CasePtr wrap(Input input) { return std::make_shared<const DefinedCase>(std::move(input)); }
};

}  // namespace bokgi
