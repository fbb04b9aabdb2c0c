#include "judge/explain/streams.hpp"

#include <algorithm>
#include <set>

#include "judge/inputs.hpp"

namespace bokgi::judge {
namespace {

constexpr std::size_t kSamples = 6;
constexpr int kConvincing = 3;

// Tiny inputs with different answers, so that no constant output is right twice.
std::vector<CasePtr> samples_of(const Problem& problem) {
  constexpr std::uint64_t kMostTries = 200;
  const RandomInputs inputs(problem, 0, RandomInputs::Purpose::survey);
  std::vector<CasePtr> samples;
  std::set<std::string> answers;
  for (std::uint64_t at = 0; at < kMostTries && samples.size() < kSamples; ++at) {
    const CasePtr input = inputs.of_size(Shape::Size::tiny, at).cases.front();
    if (!is_disputed(problem, *input) && answers.insert(input->solve()).second) samples.push_back(input);
  }
  return samples;
}

bool answers_samples(Examiner& examiner, const std::vector<CasePtr>& samples) {
  int right = 0;
  for (std::size_t at = 0; right < kConvincing && right + samples.size() - at >= kConvincing; ++at)
    right += examiner.glance({{samples[at]}}).answered_rightly() ? 1 : 0;
  return right == kConvincing;
}

// This shows a case count being read even when the answers are wrong.
bool answers_each_case(Examiner& examiner, const std::vector<CasePtr>& samples) {
  for (const std::size_t cases : {2, 3}) {
    const Trial trial =
        examiner.glance({{samples.begin(), samples.begin() + std::min(cases, samples.size())}});
    if (!trial.passed() && !trial.reading) return false;
  }
  return true;
}

}  // namespace

bool find_file_use(Examiner& examiner, const Trial& failure, Blemishes& blemishes) {
  const Run& run = failure.run;
  const Program& program = examiner.program();
  // A program that falls back on standard input is none the worse for having looked for a file.
  const bool may_read = !run.read_input && !run.wanted_file.empty();
  const bool may_write = !run.written_file.empty() && words_in(run.output).empty();
  if (!may_read && !may_write) {
    // Not every runner sees every opening, but this program ended or hung with its input untouched.
    if (!run.read_input && run.ending != Run::Ending::crashed)
      blemishes.reads_file = program.find_file_use({}, false);
    return blemishes.reads_file.has_value();
  }

  bool& lends = examiner.terms.staging.lends_streams;
  for (const CasePtr& sample : samples_of(examiner.problem())) {
    lends = false;
    const Trial plain = examiner.glance({{sample}});
    lends = true;
    const Trial lent = examiner.glance({{sample}});
    // What it writes to a file may be a mere log, unless that is the answer.
    const bool matters = may_read ? !same_behaviour(plain, lent) || plain.run.errors != lent.run.errors
                                  : lent.answered_rightly() && !plain.answered_rightly();
    if (!matters) continue;
    if (may_read) blemishes.reads_file = program.find_file_use(run.wanted_file, false);
    if (lent.run.output_is_from_file)
      blemishes.writes_file = program.find_file_use(lent.run.written_file, true);
    return true;
  }
  lends = false;
  return false;
}

std::optional<Cause> find_count_mismatch(Examiner& examiner, const Trial& failure) {
  if (failure.stray_write || failure.test.cases.size() > 1 || examiner.problem().facts().counts_cases)
    return std::nullopt;
  const std::vector<CasePtr> samples = samples_of(examiner.problem());
  bool& count = examiner.terms.case_count;
  if (answers_samples(examiner, samples) || (count && answers_each_case(examiner, samples)))
    return std::nullopt;
  count = !count;
  // A few right answers can come by chance from an input that is read one number off; a line for each case
  // cannot.
  const bool suits_it = count ? answers_each_case(examiner, samples) : answers_samples(examiner, samples);
  count = !count;
  if (!suits_it) return std::nullopt;
  return count ? Cause::wants_no_count : Cause::wants_count;
}

}  // namespace bokgi::judge
