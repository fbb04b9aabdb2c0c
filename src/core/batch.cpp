#include "core/batch.hpp"

#include <deque>
#include <mutex>

#include "core/parallel.hpp"

namespace bokgi {
namespace {

// Enough text that taking turns at the reader is cheap, and little enough to stay in the cache.
constexpr std::size_t kBytesPerTurn = std::size_t{32} << 10;

std::int64_t read_count(const Problem& problem, NumberReader& reader) {
  require_batches(problem);
  return reader.next({"cases", kCaseCounts});
}

class BatchReader {
 public:
  BatchReader(const Problem& problem, NumberReader& reader, Limits limits)
      : problem_(problem), reader_(reader), limits_(limits), total_(read_count(problem, reader)) {}

  std::int64_t done() const { return done_; }
  std::int64_t total() const { return total_; }
  bool has_more() const { return done_ < total_; }

  CasePtr next() {
    const std::int64_t number = ++done_;
    try {
      CasePtr input = problem_.read(reader_, limits_);
      if (!has_more()) reader_.finish();
      return input;
    } catch (const InputError& refusal) {
      done_ = total_;
      Error error = refusal.error();
      error.message =
          say({"case {0} of {1}, {2}", "케이스 {1}개 중 {0}번, {2}"}, number, total_, error.message);
      throw InputError(std::move(error));
    }
  }

 private:
  const Problem& problem_;
  NumberReader& reader_;
  Limits limits_;
  std::int64_t total_;
  std::int64_t done_ = 0;
};

}  // namespace

void require_batches(const Problem& problem) {
  if (!problem.facts().counts_cases) return;
  throw Failure(say({"the input of {} already begins with its own case count, so leave out --multi",
                     "{} 문제는 입력이 원래 케이스 수로 시작하므로 --multi를 빼 주세요"},
                    problem.facts().slug));
}

std::string batch_text(std::span<const CasePtr> cases) {
  std::string text = std::to_string(cases.size()) + '\n';
  for (const CasePtr& input : cases) text += input->text();
  return text;
}

std::string batch_answer(std::size_t number, std::string_view answer) {
  std::string line = "#";
  return line.append(std::to_string(number)).append(" ").append(answer).append("\n");
}

std::vector<CasePtr> read_batch(const Problem& problem, NumberReader& reader, Limits limits) {
  std::vector<CasePtr> cases;
  for (BatchReader batch(problem, reader, limits); batch.has_more();) cases.push_back(batch.next());
  return cases;
}

std::string solve_batch(const Problem& problem, NumberReader& reader,
                        const std::function<void(std::int64_t done, std::int64_t total)>& progress) {
  constexpr std::int64_t kCasesWorthAThread = 64;
  BatchReader batch(problem, reader, Limits::accepted);
  std::mutex turn;
  std::deque<std::string> outputs;  // One per turn; a deque keeps them in place as it grows.
  in_parallel(batch.total() < kCasesWorthAThread ? 1 : core_count(), [&](std::size_t /*worker*/) {
    std::vector<CasePtr> cases;
    for (std::unique_lock lock(turn); batch.has_more(); lock.lock()) {
      std::size_t number = batch.done();
      const std::size_t start = reader.bytes_read();
      while (batch.has_more() && reader.bytes_read() - start < kBytesPerTurn) cases.push_back(batch.next());
      std::string& output = outputs.emplace_back();
      if (progress) progress(batch.done(), batch.total());
      lock.unlock();
      std::string lines;
      for (const CasePtr& input : cases) lines += batch_answer(++number, input->solve());
      output = std::move(lines);
      cases.clear();
    }
  });
  std::string whole;
  for (const std::string& output : outputs) whole += output;
  return whole;
}

}  // namespace bokgi
