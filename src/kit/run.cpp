#include "kit/run.hpp"

#include "kit/kit_problem.hpp"

namespace bokgi {

Outcome answer_lines(std::span<const std::int64_t> numbers) {
  Outcome outcome;
  for (const std::int64_t number : numbers) outcome.answer.append(std::to_string(number)).push_back('\n');
  if (!numbers.empty()) outcome.answer.pop_back();
  return outcome;
}

Scene detail::scene_of(const KitProblem& problem, std::string_view step, State now, State before,
                       const std::function<void(const Section& words, Scene& scene)>& draw) {
  Scene scene = grid_scene(now.rows, now.columns, std::move(now.numbers));
  if (step != "start") scene.before = std::move(before.numbers);
  draw(problem.phrases(), scene);
  // Cells that only moved have not changed.
  if (!scene.origins.empty() || !scene.shifts.empty()) scene.before = {};
  if (!scene.caption.empty()) return scene;
  scene.caption = problem.rule_page().setting;
  for (const StepRule& rule : problem.rule_page().steps) {
    if (rule.step == step) scene.caption = rule.rule;
  }
  return scene;
}

}  // namespace bokgi
