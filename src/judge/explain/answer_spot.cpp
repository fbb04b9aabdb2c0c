#include "judge/explain/answer_spot.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace bokgi::judge {
namespace {

constexpr int kFarthestPosition = 4;
constexpr std::size_t kMostLabels = 6;
constexpr std::size_t kMostSpots = 3;
constexpr std::size_t kMostSamples = 60;

// The word, or start of a word, just before `number`, which is a view into `output`.
std::string_view label_before(std::string_view output, std::string_view number) {
  std::string_view before = output.substr(0, static_cast<std::size_t>(number.data() - output.data()));
  before = before.substr(0, before.find_last_not_of(" \t\r\n") + 1);
  return before.substr(before.find_last_of(" \t\r\n") + 1);
}

bool is_alone_on_its_line(std::string_view output, std::string_view number) {
  const auto start = static_cast<std::size_t>(number.data() - output.data());
  const std::size_t before = output.substr(0, start).find_last_not_of(" \t\r");
  const std::size_t after = output.find_first_not_of(".0 \t\r", start + number.size());
  return (before == std::string_view::npos || output[before] == '\n') &&
         (after == std::string_view::npos || output[after] == '\n');
}

std::string_view right_answer(const Trial& trial) {
  return trial.answers.back();
}

std::vector<AnswerSpot> candidate_spots(const std::vector<const Trial*>& samples) {
  std::vector<AnswerSpot> spots;
  for (int distance = 0; distance < kFarthestPosition; ++distance) {
    for (const auto kind : {AnswerSpot::Kind::lone_number, AnswerSpot::Kind::number}) {
      spots.push_back({kind, -1 - distance});
      spots.push_back({kind, distance});
    }
  }
  std::map<std::string_view, int> labels;
  for (const Trial* trial : samples) {
    const std::string_view answer = right_answer(*trial);
    for (const std::string_view number : numbers_in(trial->run.output)) {
      if (number != answer) continue;
      const std::string_view label = label_before(trial->run.output, number);
      if (label.find_first_not_of("-0123456789") != std::string_view::npos) ++labels[label];
    }
  }
  std::vector<std::pair<std::string_view, int>> ranked(labels.begin(), labels.end());
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  ranked.resize(std::min(ranked.size(), kMostLabels));
  for (const auto& label : ranked)
    spots.push_back({AnswerSpot::Kind::labelled, -1, std::string(label.first)});
  return spots;
}

}  // namespace

std::string AnswerSpot::in(std::string_view output) const {
  if (kind == Kind::lines) return answer_lines_in(output, form);
  std::vector<std::string_view> numbers = numbers_in(output);
  std::erase_if(numbers, [&](std::string_view number) {
    return (kind == Kind::lone_number && !is_alone_on_its_line(output, number)) ||
           (kind == Kind::labelled && label_before(output, number) != label);
  });
  const std::ptrdiff_t at = position < 0 ? std::ssize(numbers) + position : position;
  return at >= 0 && at < std::ssize(numbers) ? std::string(numbers[at]) : "";
}

std::vector<AnswerSpot> likely_spots(std::span<const Trial> trials) {
  if (!trials.empty() && !trials.front().form.is_one_number())
    return {{.kind = AnswerSpot::Kind::lines, .form = trials.front().form}};
  if (std::none_of(trials.begin(), trials.end(), std::mem_fn(&Trial::is_noisy))) return {AnswerSpot{}};
  std::vector<const Trial*> samples;
  for (const Trial& trial : trials) {
    if (trial.run.ending == Run::Ending::finished && samples.size() < kMostSamples) samples.push_back(&trial);
  }

  std::vector<std::pair<int, AnswerSpot>> scored;
  std::set<std::vector<std::string>> readings;
  for (AnswerSpot& spot : candidate_spots(samples)) {
    std::vector<std::string> reading;
    int right = 0;
    for (const Trial* trial : samples) {
      reading.push_back(spot.in(trial->run.output));
      right += reading.back() == right_answer(*trial) ? 1 : 0;
    }
    if (readings.insert(std::move(reading)).second) scored.emplace_back(right, std::move(spot));
  }
  std::stable_sort(scored.begin(), scored.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  // A spot that is always right is the answer; what the others hold is only debug output.
  scored.resize(scored.front().first == std::ssize(samples) ? 1 : std::min(scored.size(), kMostSpots));
  std::vector<AnswerSpot> spots;
  spots.reserve(scored.size());
  for (auto& entry : scored) spots.push_back(std::move(entry.second));
  return spots;
}

}  // namespace bokgi::judge
