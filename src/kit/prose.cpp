// All that a problem's document says, joined to what its code declares.
#include "kit/kit_problem.hpp"
#include "kit/text_formats.hpp"

namespace bokgi {
namespace {

using enum Shape::Size;

constexpr Shape kStandardShapes[] = {
    {"tiny", tiny, {"Small enough for paper", "손으로 풀어 볼 만큼 작은 입력"}},
    {"modest", small, {"A little larger, and still quick", "조금 더 크지만 금방 끝나는 입력"}},
    {"any", large, {"Any legal size", "제한 안의 임의 크기"}},
    {"max", large, {"Every size at its limit", "모든 크기가 최대인 입력"}}};

// "meaning; condition".
void explain_fields(const Section& input, std::vector<Field>& fields) {
  for (Field& field : fields) {
    const Text whole = input.text(field.name);
    const auto before = [](std::string_view text) { return text.substr(0, text.find("; ")); };
    const auto after = [&](std::string_view text) {
      return text.substr(std::min(text.size(), before(text).size() + 2));
    };
    field.meaning = {before(whole.english), before(whole.korean)};
    field.condition = {after(whole.english), after(whole.korean)};
  }
}

StepInfo::Occurs occurrence(std::string_view note) {
  using enum StepInfo::Occurs;
  if (note.empty()) return always;
  if (note == "sometimes") return sometimes;
  if (note == "in waves") return in_waves;
  if (note == "unseen") return unseen;
  throw std::out_of_range(formatted("problem.md has a step that occurs \"{}\"", note));
}

RulePage page_of(const Section& document) {
  RulePage page{.setting = document.entries.at(1).text(),
                .input = document["Input"].text(),
                .output = document["Output"].text(),
                .round = document["A round"].text(),
                .state = document["State"].text(),
                .example = document["Example"].code};
  for (const Section& step : document["A round"].sections) {
    const Entry* const picture = step.find("picture");
    page.steps.push_back({step.name, step.text(),
                          picture != nullptr      ? std::stoi(picture->english)
                          : step.note == "unseen" ? 0
                                                  : 1,
                          step.code});
  }
  for (const Entry& pitfall : document["Easy to miss"].entries) page.pitfalls.push_back(pitfall.text());
  for (const Entry& part : document["State"].entries) {
    if (part.is_item) page.parts.push_back({part.key, part.text()});
  }
  return page;
}

// A mistake that lacks a rule, or words on its code, has those of the one before.
Mistake mistake_of(const Section& section, const Mistake& previous) {
  const auto text_or = [&](std::string_view key, Text earlier) {
    return section.find(key) != nullptr ? section.text(key) : earlier;
  };
  return {.id = section.name,
          .step = section.note,
          .does = section.text(),
          .rule = text_or("rule", previous.rule),
          .in_code = text_or("code", previous.in_code),
          .original_judge_may_accept = section.find("tolerated") != nullptr,
          .is_rare = section.find("rare") != nullptr,
          .kind = section.second_note};
}

}  // namespace

const KitProblem::Prose& KitProblem::prose() const {
  std::call_once(has_prose_, [&] {
    auto made = std::make_unique<Prose>(Prose{read_document(document_), {facts_}});
    const Section& document = made->document;
    made->page = page_of(document);

    ProblemInfo& info = made->info;
    info.title = document.text();
    list_limits(*this, info);
    explain_fields(document["Input"], info.fields);
    for (const Section& step : document["A round"].sections)
      info.steps.push_back({step.name, occurrence(step.note), step.korean_name});
    if (!facts_.is_search()) info.probed_steps = document["Phrases"].text("probed-steps").english;

    for (Replacement& replacement : replacements()) {
      const Section& section = document["Mistakes"][Mistake{replacement.id}.family()];
      Mistake& mistake = made->mistakes.emplace_back(
          mistake_of(section, made->mistakes.empty() ? Mistake() : made->mistakes.back()));
      mistake.id = replacement.id;
      mistake.replaces = std::move(replacement.rule);
      if (mistake.variant().empty()) continue;
      const Message& does = made->variants.emplace_back(
          section.find(mistake.variant()) != nullptr ? say(mistake.does, section.text(mistake.variant()))
                                                     : say(mistake.does, mistake.variant()));
      mistake.does = {does.english, does.korean};
    }

    std::vector<Recipe>& recipes = made->recipes = own_recipes();
    for (const Recipe& recipe : recipes)
      made->shapes.push_back({recipe.name, recipe.size, document["Shapes"].text(recipe.name)});
    made->has_standard_shapes = recipes.empty() || recipes.front().name != "tiny";
    const bool has_own_max = !recipes.empty() && recipes.back().name == "max";
    for (std::ptrdiff_t at = 0;
         made->has_standard_shapes && at < std::ssize(kStandardShapes) - (has_own_max ? 1 : 0); ++at) {
      const Shape& shape = kStandardShapes[at];
      const std::ptrdiff_t place = shape.size != large ? at : std::ssize(recipes) - (has_own_max ? 1 : 0);
      made->shapes.insert(made->shapes.begin() + place, shape);
      recipes.insert(recipes.begin() + place, {shape.name, shape.size});
    }
    prose_ = std::move(made);
  });
  return *prose_;
}

CasePtr KitProblem::read(NumberReader& reader, Limits limits) const {
  std::shared_ptr<KitCase> input = blank();
  read_into(*input, reader, limits);
  return input;
}

}  // namespace bokgi
