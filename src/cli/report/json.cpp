#include "cli/report/views.hpp"
#include "core/catalogue.hpp"
#include "render/json_writer.hpp"

namespace bokgi::cli {
namespace {

using judge::Trial;
using render::JsonWriter;

constexpr std::size_t kMostOutputBytes = 4096;

std::string_view trimmed(std::string_view output) {
  return output.substr(0, std::min(kMostOutputBytes, output.find_last_not_of(" \t\r\n") + 1));
}

void write_trial(JsonWriter& json, const Trial* trial) {
  if (trial == nullptr) {
    json.literal("null");
    return;
  }
  json.open('{').key("input").string(trial->input).key("expected").string(trial->expected);
  json.key("actual")
      .string(trimmed(trial->run.output))
      .key("stderr")
      .string(trimmed(trial->run.errors))
      .close('}');
}

JsonWriter& open_mistake(JsonWriter& json, const Mistake& mistake) {
  return json.open('{').key("id").string(mistake.id).key("step").string(mistake.step);
}

void write_set(JsonWriter& json, const Problem& problem, MistakeSet set) {
  json.array(members(set),
             [&](std::size_t index) { open_mistake(json, problem.mistakes()[index]).close('}'); });
}

template <class Value, class Write>
void write_optional(JsonWriter& json, std::string_view key, const std::optional<Value>& value,
                    const Write& write_fields) {
  json.key(key);
  if (!value) {
    json.literal("null");
    return;
  }
  json.open('{');
  write_fields(*value);
  json.close('}');
}

judge::Finding revealed_part(const Telling& telling) {
  judge::Finding finding = telling.finding;
  if (telling.hides_mistakes()) finding.causes.clear();
  if (telling.reveal == Reveal::input) finding.location.reset();
  if (telling.reveal != Reveal::all) {
    finding.mistakes.clear();
    finding.diagnosis = {};
  }
  return finding;
}

void write_diagnosis(JsonWriter& json, const Problem& problem, const judge::Finding& finding) {
  json.key("mistakes").array(finding.mistakes, [&](const judge::NamedMistake& named) {
    open_mistake(json, problem.mistakes()[named.index]).key("counterexample");
    write_trial(json, named.exhibit ? &*named.exhibit : nullptr);
    json.close('}');
  });
  const auto write_score = [&](const judge::Fit& fit) {
    json.key("agrees").integer(fit.agrees).key("of").integer(fit.of);
  };
  write_optional(json, "evidence", finding.diagnosis.named, write_score);
  json.key("indistinguishable").array(finding.diagnosis.rivals, [&](MistakeSet rival) {
    write_set(json, problem, rival);
  });
  write_optional(json, "closest", finding.diagnosis.closest, [&](const judge::Fit& fit) {
    write_set(json.key("mistakes"), problem, fit.mistakes);
    write_score(fit);
  });
  write_optional(json, "first_difference", finding.location, [&](const judge::Location& location) {
    json.key("round").integer(location.round).key("step");
    location.step.empty() ? json.literal("null") : json.string(location.step);
  });
  json.key("first_difference_exact")
      .literal(!finding.location         ? "null"
               : finding.location->exact ? "true"
                                         : "false");
}

void write_symptoms(JsonWriter& json, const judge::Finding& finding, Language language) {
  const bool out_of_time = finding.verdict == judge::Verdict::time_limit && !finding.given_input;
  const std::pair<bool, std::string_view> symptoms[] = {
      {out_of_time && finding.slowness.hangs, "hangs"},
      {out_of_time && !finding.slowness.hangs, "slow"},
      {finding.noisy, "debug_output"},
      {finding.other_behaviour.has_value(), "nondeterministic"},
      {finding.carries_state, "state_carried_over"},
      {finding.shares_limit, "cases_share_limit"},
      {finding.wants_exam_format, "wants_multi"},
      {finding.warning.has_value(), "undefined_behaviour"}};
  json.key("symptoms").array(symptoms, [&](const auto& symptom) {
    if (symptom.first) json.string(symptom.second);
  });
  std::vector<judge::Remark> remarks = finding.causes;
  if (finding.warning) remarks.push_back(*finding.warning);
  json.key("remarks").array(remarks, [&](const judge::Remark& remark) {
    json.open('{').key("line");
    remark.line > 0 ? json.integer(remark.line) : json.literal("null");
    json.key("message").string(remark.message.in(language)).key("detail").string(remark.detail).close('}');
  });
}

}  // namespace

std::string json_report(const Telling& telling, Language language) {
  const judge::Finding finding = revealed_part(telling);
  JsonWriter json;
  json.open('{').key("problem").string(telling.problem.info().slug).key("source").string(finding.source);
  json.key("language").string(finding.language).key("verdict").string(name_of(finding.verdict));
  json.key("seed")
      .integer(static_cast<std::int64_t>(finding.seed))
      .key("inputs_tried")
      .integer(finding.inputs_tried);
  write_trial(json.key("counterexample"), finding.counterexample());
  json.key("saved");
  telling.input_file.empty() ? json.literal("null") : json.string(telling.input_file.string());
  write_diagnosis(json, telling.problem, finding);
  write_symptoms(json, finding, language);

  const auto write_usage = [&](const judge::Usage& usage) {
    json.key("seconds")
        .literal(formatted("{:.3f}", usage.cpu_seconds))
        .key("bytes")
        .integer(usage.peak_bytes);
  };
  write_optional(json, "worst", finding.failed() ? std::nullopt : std::optional(finding.usage), write_usage);
  write_optional(json, "limits",
                 std::optional(judge::Usage{finding.limits.cpu_seconds, finding.limits.memory_bytes}),
                 write_usage);
  return json.close('}').take() + '\n';
}

}  // namespace bokgi::cli
