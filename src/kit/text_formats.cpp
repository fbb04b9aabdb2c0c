#include "kit/text_formats.hpp"

#include "kit/format.hpp"

namespace bokgi {
namespace {

using Cells = std::vector<std::int32_t>;

void check_stride(std::int64_t line, const Wanted& wanted, std::int32_t stride, std::int32_t value) {
  if (stride != 1 && (value - wanted.range.least) % stride != 0)
    refuse_off_stride(line, wanted, stride, value);
}

class Reader final : public Format {
 public:
  Reader(const KitProblem& problem, NumberReader& reader, Limits limits)
      : Format(problem, kFills | kChecks, limits), reader_(reader) {}

 private:
  void one(const Item& item, std::int32_t& value) override {
    if (item.words.empty() && item.bounds.stride == 1 && reader_.next_if_plain(range_of(item), value)) return;
    const Wanted wanted = want(item);
    value = item.words.empty() ? static_cast<std::int32_t>(reader_.next(wanted))
                               : reader_.one_of(wanted, item.words);
    check_stride(line(), wanted, item.bounds.stride, value);
  }
  void many(const Item& item, Cells& cells, Extent rows, Extent columns) override {
    Wanted wanted = want(item);
    if (item.letters.empty()) {
      wanted.list_size = std::int64_t{rows.count} * columns.count;
      wanted.position = 0;
      cells = item.words.empty() ? reader_.list(wanted) : reader_.list_of(wanted, item.words);
      return;
    }
    wanted.list_size = rows.count;
    for (wanted.position = 1; wanted.position <= rows.count; ++wanted.position)
      reader_.letters(wanted, item.letters, columns.count, cells);
  }
  std::int64_t line() const override { return reader_.line(); }

  NumberReader& reader_;
};

class Checker final : public Format {
 public:
  Checker(const KitProblem& problem, Limits limits) : Format(problem, kChecks, limits) {}

 private:
  void one(const Item& item, std::int32_t& value) override {
    const Wanted wanted = want(item);
    if (!wanted.range.holds(value)) refuse_out_of_range(0, wanted, std::to_string(value));
    check_stride(0, wanted, item.bounds.stride, value);
  }
  void many(const Item& item, Cells& cells, Extent rows, Extent columns) override {
    Wanted wanted = want(item);
    wanted.list_size = std::int64_t{rows.count} * columns.count;
    if (std::ssize(cells) != wanted.list_size) refuse_list_size(wanted, std::ssize(cells));
    const auto stray = std::find_if(cells.begin(), cells.end(), [range = wanted.range](std::int32_t value) {
      return !range.holds(value);
    });
    wanted.position = stray - cells.begin() + 1;
    if (stray != cells.end()) refuse_out_of_range(0, wanted, std::to_string(*stray));
  }
};

class Writer final : public Format {
 public:
  explicit Writer(const KitProblem& problem) : Format(problem, kLooks) {}
  void end_line() override {
    if (!text.empty()) text.back() = '\n';
  }

  std::string text;

 private:
  void one(const Item& item, std::int32_t& value) override {
    if (!item.letters.empty()) return text.push_back(item.letters[value]);
    item.words.empty() ? text.append(std::to_string(value)) : text.append(item.words[value]);
    text += ' ';
  }
  void many(const Item& item, Cells& cells, Extent /*rows*/, Extent columns) override {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      one(item, cells[at]);
      if ((at + 1) % columns.count != 0) continue;
      if (!item.letters.empty()) text += ' ';
      end_line();
    }
  }
  void end_record(Extent /*length*/) override { end_line(); }
};

// Plays the largest input's part, so that limits which depend on other numbers come out at their widest.
class Lister final : public Format {
 public:
  Lister(const KitProblem& problem, ProblemInfo& info) : Format(problem, kFills), info_(info) {}
  void cap(std::string_view /*name*/, std::string_view figure, std::int64_t /*value*/,
           std::int64_t most) override {
    info_.caps.push_back({figure, most});
  }

 private:
  void one(const Item& item, std::int32_t& value) override {
    const bool is_length = item.role == Item::Role::length || item.role == Item::Role::rounds;
    const Range range = item.bounds.contest;
    value = static_cast<std::int32_t>(is_length ? std::max<std::int64_t>(1, range.least) : range.most);
    const auto is_it = [&](const Field& field) { return field.name == item.name; };
    if (std::any_of(info_.fields.begin(), info_.fields.end(), is_it)) return;
    Field& field = info_.fields.emplace_back(
        Field{.name = item.name, .contest = item.bounds.contest, .accepted = item.bounds.accepted});
    for (const std::string_view word : item.words) field.choices.emplace_back(word);
    for (const char letter : item.letters) field.choices.emplace_back(1, letter);
    if (field.contest.most - field.contest.least == item.bounds.stride && item.bounds.stride > 1)
      field.choices = {std::to_string(field.contest.least), std::to_string(field.contest.most)};
  }
  void many(const Item& item, Cells& cells, Extent rows, Extent columns) override {
    cells.resize(static_cast<std::size_t>(rows.count) * columns.count);
    one(item, cells.front());
  }

  ProblemInfo& info_;
};

class Measurer final : public Format {
 public:
  explicit Measurer(const KitCase& input) : Format(input.problem(), kLooks) { input.describe(*this); }

  std::vector<std::pair<std::string_view, std::int32_t>> extents;
  std::int64_t stated_rounds = 0;

 private:
  void one(const Item& item, std::int32_t& value) override {
    if (item.role == Item::Role::value) return;
    // Of a size that each record has, the largest.
    if (extents.empty() || extents.back().first != item.name) extents.emplace_back(item.name, value);
    extents.back().second = std::max(extents.back().second, value);
    if (item.role == Item::Role::rounds) stated_rounds = value;
  }
  void many(const Item& /*item*/, Cells& /*cells*/, Extent /*rows*/, Extent /*columns*/) override {}
};

}  // namespace

void read_into(const KitCase& blank, NumberReader& reader, Limits limits) {
  Reader format(blank.problem(), reader, limits);
  blank.describe(format);
}

std::optional<Error> breach_of(const KitCase& input, Limits limits) {
  try {
    Checker checker(input.problem(), limits);
    input.describe(checker);
    return std::nullopt;
  } catch (const InputError& refusal) {
    return refusal.error();
  }
}

void list_limits(const KitProblem& problem, ProblemInfo& info) {
  Lister lister(problem, info);
  problem.blank()->describe(lister);
}

std::string KitCase::text() const {
  Writer writer(problem_);
  describe(writer);
  writer.end_line();
  return std::move(writer.text);
}

Message KitCase::size() const {
  std::string extents;
  for (const auto& [name, count] : Measurer(*this).extents)
    extents += formatted("{}{} = {}", extents.empty() ? "" : ", ", name, count);
  const Section& phrases = problem_.phrases();
  return phrases.find("size") != nullptr ? phrases("size", extents, solve({})) : Message{extents, extents};
}

std::int64_t KitCase::stated_rounds() const {
  return Measurer(*this).stated_rounds;
}

}  // namespace bokgi
