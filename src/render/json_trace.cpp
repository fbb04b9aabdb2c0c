#include "core/catalogue.hpp"
#include "render/footage.hpp"
#include "render/json_writer.hpp"
#include "render/trace.hpp"
#include "render/wording.hpp"

namespace bokgi::render {
namespace {

void write_frame(JsonWriter& json, const Moment& moment, Language language, bool explained) {
  const State state = moment.state();
  const Scene scene = moment.scene();
  json.new_line().open('{').key("round").integer(moment.round).key("step").string(moment.step);
  json.key("state").numbers(state.numbers);
  for (const StatePart& part : state.parts) json.key(part.name).numbers(part.numbers);
  for (const Detail& detail : scene.details) json.key(detail.name).numbers(detail.numbers);
  if (explained) json.key("why").string(scene.caption.in(language));
  json.close('}');
}

Outcome write_frames(JsonWriter& json, const Trace& trace, MistakeSet mistakes, const Selection& selection,
                     const Sink& sink) {
  json.key("frames").open('[');
  Outcome outcome = replay_up_to(trace.input, mistakes, selection.last_round, [&](const Moment& moment) {
    if (selection.takes(moment.round, moment.step)) {
      write_frame(json, moment, trace.language, mistakes == 0);
      sink(json.take());
    }
    return moment.round <= selection.last_round;
  });
  json.close(']');
  return outcome;
}

void write_mistaken_run(JsonWriter& json, const Trace& trace, const Footage& footage, const Sink& sink) {
  json.new_line().key("first_difference");
  if (const std::optional<Divergence>& first = footage.divergence) {
    json.open('{').key("round").integer(first->round).key("step").string(first->step).close('}');
  } else {
    json.literal("null");
  }
  json.new_line().key("mistaken").open('{').key("mistakes");
  json.array(members(trace.mistakes),
             [&](std::size_t index) { json.string(trace.problem.mistakes()[index].id); });
  Selection selection = trace.selection;
  selection.last_round = last_wrong_round(selection, footage.right.frames.back().round);
  const Outcome outcome = write_frames(json, trace, trace.mistakes, selection, sink);
  json.key("cut_short").boolean(footage.cut_short).key("outcome").string(name_of(outcome.kind)).key("answer");
  if (outcome.kind == Outcome::Kind::answer) {
    json.string(outcome.answer);
  } else {
    json.literal("null");
  }
  json.close('}');
}

}  // namespace

void write_json(const Trace& trace, const Sink& sink) {
  // Filmed first, so that a refusal comes before any output.
  const std::optional<Footage> footage = trace.mistakes == 0 ? std::nullopt : std::optional(film(trace));
  JsonWriter json;
  json.open('{').key("problem").string(trace.problem.info().slug);
  const Outcome outcome = write_frames(json, trace, 0, trace.selection, sink);
  json.key("answer").string(outcome.answer);
  if (footage) write_mistaken_run(json, trace, *footage, sink);
  sink(json.close('}').take() + "\n");
}

}  // namespace bokgi::render
