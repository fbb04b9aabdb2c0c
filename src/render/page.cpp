// The data's shape is declared for the player in web/types.d.ts.
#include "render/page.hpp"

#include <algorithm>
#include <array>

#include "core/catalogue.hpp"
#include "core/rule_page.hpp"
#include "embedded/player.hpp"
#include "render/comparison.hpp"
#include "render/footage.hpp"
#include "render/json_writer.hpp"
#include "render/scene_json.hpp"
#include "render/wording.hpp"

namespace bokgi::render {
namespace {

void write_run(JsonWriter& json, const Message& title, const Message& outcome, const Reel& run) {
  json.open('{').key("title").both_languages(title).key("outcome").both_languages(outcome);
  json.key("frames").array(run.frames, [&](const Frame& frame) {
    json.new_line().open('{').key("round").integer(frame.round).key("step").string(frame.step);
    write_scene_fields(json, frame.scene);
    json.close('}');
  });
  json.close('}');
}

std::vector<Spot> differing_values(const Scene& right, const Scene& seen) {
  std::vector<Spot> spots;
  for (std::size_t cell = 0; cell < right.size(); ++cell) {
    if (right.values.text(cell) != seen.values.text(cell)) spots.push_back(right.spot(cell));
  }
  return spots;
}

void write_beats(JsonWriter& json, const Footage& footage, bool is_seen) {
  const auto write_take = [&](Take take) {
    json.open('{').key("frame").integer(static_cast<std::int64_t>(take.frame));
    json.key("rests").boolean(take.rests).close('}');
  };
  json.key("beats").array(footage.beats, [&](const Beat& beat) {
    json.open('{').key("round").integer(beat.round).key("takes").open('[');
    write_take(beat.right);
    if (footage.wrong) write_take(beat.wrong);
    json.close(']');
    if (footage.wrong && !footage.unseen_beats.contains(beat.right.frame)) {
      const Scene& right = footage.right.frames[beat.right.frame].scene;
      const Scene& wrong = footage.wrong->frames[beat.wrong.frame].scene;
      write_spots(json.key("differing"),
                  is_seen ? differing_values(right, wrong) : differing_spots(right, wrong));
    }
    json.close('}');
  });
}

void write_rules(JsonWriter& json, const Trace& trace) {
  const RulePage& rules = trace.problem.rule_page();
  const auto write_rule = [&](const StepRule& step) {
    json.open('{').key("step").string(step.step).key("rule").both_languages(step.rule);
    json.key("name").both_languages(trace.problem.info().step_name(step.step)).close('}');
  };
  json.key("rules").open('[');
  write_rule({"start", rules.setting});
  for (const StepRule& step : rules.steps) write_rule(step);
  json.close(']');
}

void write_panel(JsonWriter& json, const std::vector<Block>& panel) {
  static constexpr std::array<std::string_view, 5> kKinds = {"heading", "paragraph", "plain", "preformatted",
                                                             "source"};
  json.key("panel").array(panel, [&](const Block& block) {
    json.open('{').key("kind").string(kKinds[static_cast<std::size_t>(block.kind)]);
    json.key("text").both_languages(block.text).key("label").both_languages(block.label);
    json.key("marked").array(block.marked_lines, [&](int line) { json.integer(line); }).close('}');
  });
}

}  // namespace

std::string page_data(const Trace& trace, const Report& report) {
  const Footage footage = film(trace);
  if (footage.beats.empty()) throw Failure(kNoFrames);
  const ProblemInfo& info = trace.problem.info();
  const std::size_t opening =
      footage.divergent_beat.value_or(std::min(report.opening_frame, footage.beats.size() - 1));

  JsonWriter json;
  json.open('{').key("language").string(trace.language == Language::korean ? "ko" : "en");
  json.key("title")
      .both_languages(info.title)
      .key("slug")
      .string(info.slug)
      .key("number")
      .integer(info.number);
  json.key("opening").integer(static_cast<std::int64_t>(opening));
  json.key("inputName").both_languages(report.input_name);
  write_rules(json, trace);
  write_panel(json, report.panel);
  write_beats(json, footage, trace.seen != nullptr);
  if (footage.divergent_beat) {
    json.key("divergence").integer(static_cast<std::int64_t>(opening));
    json.key("divergentStep").string(footage.divergence->step);
  }
  if (footage.wrong && (trace.seen == nullptr || footage.divergence))
    json.key("summary").both_languages(summarise(trace.problem, footage));
  json.key("runs").open('[');
  write_run(json, kRightRun, describe(footage.right.outcome), footage.right);
  if (trace.seen != nullptr) {
    write_run(json, trace.seen->title, trace.seen->outcome, *footage.wrong);
  } else if (footage.wrong) {
    write_run(json, wrong_run_title(trace.problem, trace.mistakes), describe(footage.wrong->outcome),
              *footage.wrong);
  }
  return json.close(']').close('}').take();
}

std::string page_data_that_fits(Trace trace, const Report& report) {
  for (Report shown = report;;) {
    try {
      return page_data(trace, shown);
    } catch (const TooLong& refusal) {
      trace.selection.last_round = refusal.last_round_that_fits;
      shown = report;
      shown.panel.push_back(
          {Block::Kind::paragraph, say({"The run is too long for one page, which ends at round {}.",
                                        "실행이 너무 길어서 이 페이지에는 {}라운드까지만 담았습니다."},
                                       refusal.last_round_that_fits)});
    }
  }
}

std::string page_with(std::string_view data, std::string_view empty_page) {
  constexpr std::string_view kSlot = "\"@DATA@\"";
  std::string html(empty_page.empty() ? embedded::player() : empty_page);
  return html.replace(html.find(kSlot), kSlot.size(), data);
}

}  // namespace bokgi::render
