#include "core/catalogue.hpp"
#include "render/json_writer.hpp"
#include "report/views.hpp"

namespace bokgi::report {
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
  json.open('{').key("id").string(mistake.family());
  if (!mistake.variant().empty()) json.key("variant").string(mistake.variant());
  return json.key("step").string(mistake.step);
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

std::string_view name_of(judge::Verdict verdict) {
  constexpr std::string_view kNames[] = {"accepted",     "wrong_answer",  "extra_output",
                                         "no_output",    "runtime_error", "time_limit",
                                         "memory_limit", "output_limit",  "compile_error"};
  return kNames[static_cast<int>(verdict)];
}

// Empty for a program that has none.
judge::Fault revealed_fault(const Telling& telling) {
  judge::Fault fault = telling.finding.shown() != nullptr ? *telling.finding.shown() : judge::Fault();
  if (telling.hides_remark()) fault.remark.reset();
  if (telling.reveal == Reveal::input) fault.location.reset();
  if (telling.reveal != Reveal::all) {
    fault.mistakes.clear();
    fault.diagnosis = {};
  }
  return fault;
}

void write_diagnosis(JsonWriter& json, const Problem& problem, const judge::Fault& fault) {
  json.key("mistakes").array(fault.mistakes, [&](const judge::NamedMistake& named) {
    open_mistake(json, problem.mistakes()[named.index]).key("counterexample");
    write_trial(json, named.exhibit ? &*named.exhibit : nullptr);
    json.close('}');
  });
  const auto write_score = [&](const judge::Fit& fit) {
    json.key("agrees").integer(fit.agrees).key("of").integer(fit.of);
  };
  write_optional(json, "evidence", fault.diagnosis.named, write_score);
  json.key("indistinguishable").array(fault.diagnosis.rivals, [&](MistakeSet rival) {
    write_set(json, problem, rival);
  });
  write_optional(json, "closest", fault.diagnosis.closest, [&](const judge::Fit& fit) {
    write_set(json.key("mistakes"), problem, fit.mistakes);
    write_score(fit);
  });
  write_optional(json, "first_difference", fault.location, [&](const judge::Location& location) {
    json.key("round").integer(location.round).key("step");
    location.step.empty() ? json.literal("null") : json.string(location.step);
  });
  json.key("first_difference_exact")
      .literal(!fault.location         ? "null"
               : fault.location->exact ? "true"
                                       : "false");
}

void write_lines(JsonWriter& json, const Telling& telling, const judge::Fault& fault) {
  const std::vector<int> lines = pointed_lines(telling);
  write_optional(
      json, "location", lines.empty() ? std::nullopt : std::optional(lines),
      [&](const std::vector<int>& pointed) {
        json.key("lines").array(pointed, [&](int line) { json.integer(line); }).key("variable");
        const bool is_watched = fault.watched && !fault.watched->lines.empty();
        is_watched && !fault.watched->variable.empty() ? json.string(fault.watched->variable)
                                                       : json.literal("null");
        json.key("sure").boolean(is_watched ? fault.watched->sure : fault.mend || fault.trial.stray_write);
      });
  json.key("edits").open('[');
  if (fault.mend && telling.reveal == Reveal::all) {
    json.open('{').key("line").integer(fault.mend->line).key("before").string(fault.mend->before);
    json.key("after").string(fault.mend->after).close('}');
  }
  json.close(']');
}

void write_symptoms(JsonWriter& json, const judge::Finding& finding, const judge::Fault& fault,
                    Language language) {
  using judge::Cause;
  const judge::Blemishes& blemishes = finding.blemishes;
  const bool is_its_own =
      fault.cause != Cause::file && fault.cause != Cause::wants_count && fault.cause != Cause::wants_no_count;
  const bool out_of_time =
      finding.verdict() == judge::Verdict::time_limit && !finding.given_input && is_its_own;
  const std::pair<bool, std::string_view> symptoms[] = {
      {out_of_time && fault.slowness.hangs, "hangs"},
      {out_of_time && !fault.slowness.hangs, "slow"},
      {finding.under_pypy.has_value(), "passes_under_pypy"},
      {blemishes.noisy, "debug_output"},
      {!blemishes.forms.empty(), "wrong_form"},
      {blemishes.reads_file.has_value(), "reads_file"},
      {blemishes.writes_file.has_value(), "writes_file"},
      {fault.cause == Cause::varies, "nondeterministic"},
      {fault.cause == Cause::carries_state, "state_carried_over"},
      {fault.cause == Cause::shares_limit, "cases_share_limit"},
      {fault.cause == Cause::wants_count, "wants_multi"},
      {fault.cause == Cause::wants_no_count, "ignores_case_count"},
      {fault.trial.stray_write.has_value(), "writes_outside_array"},
      {finding.undefined_behaviour.has_value(), "undefined_behaviour"},
      {finding.cut_short, "search_cut_short"}};
  json.key("symptoms").array(symptoms, [&](const auto& symptom) {
    if (symptom.first) json.string(symptom.second);
  });
  std::vector<judge::Remark> remarks;
  for (const auto& remark : {finding.compile_error, fault.remark, blemishes.reads_file, blemishes.writes_file,
                             finding.undefined_behaviour}) {
    if (remark) remarks.push_back(*remark);
  }
  const auto write_remark = [&](const judge::Remark& remark) {
    json.open('{').key("line");
    remark.line > 0 ? json.integer(remark.line) : json.literal("null");
    json.key("message").string(remark.message.in(language)).key("detail").string(remark.detail).close('}');
  };
  json.key("remarks").array(remarks, write_remark).key("warnings").array(finding.refusals, write_remark);
}

}  // namespace

std::string json_report(const Telling& telling, Language language) {
  const judge::Finding& finding = telling.finding;
  const judge::Fault fault = revealed_fault(telling);
  JsonWriter json;
  json.open('{').key("problem").string(telling.problem.info().slug).key("source").string(telling.source);
  json.key("language").string(finding.language).key("verdict").string(name_of(finding.verdict()));
  json.key("seed")
      .integer(static_cast<std::int64_t>(finding.seed))
      .key("inputs_tried")
      .integer(finding.inputs_tried);
  write_trial(json.key("counterexample"), finding.fault ? &fault.trial : nullptr);
  json.key("saved");
  telling.leads.input_file.empty() ? json.literal("null") : json.string(telling.leads.input_file);
  write_diagnosis(json, telling.problem, fault);
  write_set(json.key("partial_mistakes"), telling.problem,
            telling.reveal == Reveal::all ? finding.blemishes.mistakes : 0);
  write_lines(json, telling, fault);
  write_symptoms(json, finding, fault, language);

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
  return json.key("error").literal("null").close('}').take() + '\n';
}

std::string json_error(const Problem* problem, std::string_view source, const Message& error,
                       Language language) {
  JsonWriter json;
  json.open('{').key("problem");
  problem == nullptr ? json.literal("null") : json.string(problem->info().slug);
  json.key("source").string(source).key("verdict").literal("null").key("error").string(error.in(language));
  return json.close('}').take() + '\n';
}

}  // namespace bokgi::report
