#include "embedded/operators_document.hpp"
#include "problems/operators/rules.hpp"

namespace bokgi::operators {
namespace {

constexpr std::string_view kSigns = "+-*/";

Message working_of(const Expression& now, std::int64_t before, const Section& words) {
  const Operator sign = now.sign(now.placed - 1);
  const int number = now.in->numbers[now.placed];
  const std::string_view phrase = sign == kDivide && before % number != 0 ? "cuts" : "gives";
  const bool is_right = now.value == applied(before, sign, number);
  return words(is_right ? phrase : "miscounts", before, kSigns[sign], number, now.value);
}

void draw(const Shot<Sheet>& shot, Scene& scene) {
  const auto& [now, largest, smallest] = shot.now;
  const Section& words = shot.words;
  scene.texts.resize(scene.size());
  for (int gap = 0; gap < now.placed; ++gap)
    scene.texts[gap + 1] = formatted("{}{}", kSigns[now.sign(gap)], now.in->numbers[gap + 1]);
  scene.note(words.text("value"), now.value);
  if (shot.step == "start") {
    scene.caption = words("start", now.left[kPlus], now.left[kMinus], now.left[kTimes], now.left[kDivide]);
  } else if (shot.step == "keep") {
    scene.caption = words("keep", now.value, largest, smallest);
    scene.note(words.text("largest"), largest);
    scene.note(words.text("smallest"), smallest);
  } else {
    scene.caption =
        now.placed == 0 ? words("begin", now.value) : working_of(now, shot.before.expression.value, words);
    scene.light({0, now.placed});
    scene.lit_meaning = words.text("joined");
  }
}

std::int64_t rounding_down(const Expression& now) {
  const bool divides = now.sign(now.placed - 1) == kDivide;
  return left_to_right(now) - (divides && now.value % now.in->numbers[now.placed] < 0 ? 1 : 0);
}

std::int64_t with_fractions(const Expression& now) {
  double value = now.in->numbers.front();
  for (int gap = 0; gap < now.placed; ++gap) {
    const double number = now.in->numbers[gap + 1];
    value = std::array{value + number, value - number, value * number, value / number}[now.sign(gap)];
  }
  if (std::abs(value) > static_cast<double>(kMostSafeValue)) throw NoAnswer{};
  return static_cast<std::int64_t>(value);
}

std::int64_t by_precedence(const Expression& now) {
  std::int64_t earlier = 0;
  std::int64_t term = now.in->numbers.front();
  for (int gap = 0; gap < now.placed; ++gap) {
    if (now.sign(gap) == kPlus || now.sign(gap) == kMinus) earlier += std::exchange(term, 0);
    if (std::abs(term) > kMostSafeValue) throw NoAnswer{};
    term = applied(term, now.sign(gap), now.in->numbers[gap + 1]);
  }
  return earlier + term;
}

// A starting value stays in the answer unless some result beats it.
auto starting_from(std::int64_t high, std::int64_t low, std::string_view group) {
  const auto wrapper = [=](auto& print, std::int64_t largest, std::int64_t smallest) {
    return print(std::max(high, largest), std::min(low, smallest));
  };
  return around(wrapper, group);
}

Mistakes<Input, Rules> mistakes() {
  const auto from_real_billion = [](auto& print, std::int64_t largest, std::int64_t smallest) {
    return smallest < kMostValue ? print(largest, smallest)
                                 : Outcome{.answer = print(largest, kMostValue).answer + ".0"};
  };
  return {
      {"mul-div-swapped", [](Input& in) { std::swap(in.counts[kTimes], in.counts[kDivide]); }},
      {"precedence", &Rules::work_out, by_precedence},
      {"real-division", &Rules::work_out, with_fractions},
      {"floor-division", &Rules::work_out, rounding_down},
      {"max-starts-at-zero", &Rules::print, starting_from(0, INT64_MAX, "maximum")},
      {"sentinels-swapped", &Rules::print, starting_from(kMostValue, -kMostValue, "minimum")},
      {"small-sentinel:100000000", &Rules::print, starting_from(INT64_MIN, 100'000'000, "minimum")},
      {"small-sentinel:987654321", &Rules::print, starting_from(INT64_MIN, 987'654'321, "minimum")},
      {"small-sentinel:999999999", &Rules::print, starting_from(INT64_MIN, 999'999'999, "minimum")},
      {"float-sentinel", &Rules::print, around(from_real_billion, "minimum")},
  };
}

void deal(Input& in, Random& random, std::initializer_list<int> signs = {kPlus, kMinus, kTimes, kDivide}) {
  in.counts = {};
  for (std::size_t gap = 1; gap < in.numbers.size(); ++gap) ++in.counts[random.one_of(signs)];
}

void go_negative(Input& in, Random& random) {
  in.numbers.resize(random.between(3, 6));
  for (int& number : in.numbers) number = random.between(2, 12);
  in.numbers.front() = random.between(1, 4);
  deal(in, random, {kMinus, kMinus, kMinus, kDivide, kDivide, kTimes});
}

// Only a plain product makes even the smallest result that large. Half of these come to 10^9 exactly.
Input near_billion(Random& random) {
  Input in{{100, 100, 100, 100, 10}};
  in.numbers.resize(random.between(5, 7), 1);
  if (random.one_in(2)) in.numbers.front() = random.one_in(2) ? 99 : random.between(9, 98);
  for (int moves = 0; moves < 12; ++moves) {
    int& from = in.numbers[random.between(0, std::ssize(in.numbers) - 1)];
    int& to = in.numbers[random.between(0, std::ssize(in.numbers) - 1)];
    const int factor = random.one_of({2, 5, 10});
    if (from % factor != 0 || to * factor > 100) continue;
    from /= factor;
    to *= factor;
  }
  in.counts[kTimes] = static_cast<int>(in.numbers.size()) - 1;
  return in;
}

Generators<Input> generators() {
  using enum Shape::Size;
  const auto spread_evenly = [](Input& in, Random& random) { random.shuffle(in.counts = {3, 3, 2, 2}); };
  return {{"negative", tiny, go_negative}, {"billion", small, near_billion}, {"max", large, spread_evenly}};
}

// The smallest legal result; ten of one operator; and the most orders.
std::vector<Input> corners() {
  return {{{1, 11, 100, 100, 100, 100}, {0, 1, 4, 0}},
          {std::vector(11, 100), {10, 0, 0, 0}},
          {std::vector(11, 100), {0, 10, 0, 0}},
          {{10, 10, 10, 10, 10, 1, 10, 10, 10, 10, 1}, {0, 0, 10, 0}},
          {{100, 1, 2, 1, 1, 3, 1, 1, 1, 2, 1}, {0, 0, 0, 10}},
          {{97, 100, 3, 88, 41, 7, 99, 64, 13, 100, 59}, {2, 3, 3, 2}}};
}

// A number can only go together with an operator. The kit drops a count below 0.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (std::ptrdiff_t at = 0; at < std::ssize(in.numbers); ++at) {
    for (const Operator sign : kOperators) {
      Input& shorter = inputs.emplace_back(in);
      shorter.numbers.erase(shorter.numbers.begin() + at);
      --shorter.counts[sign];
    }
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Sheet, Rules> defined(
      {.facts = {"operators", 14888, {2}, 512, {.lines = 2}, Seeks::both},
       .document = embedded::operators_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = [](Input& in, Random& random) { deal(in, random); },
       .generators = generators,
       .corners = corners,
       .smaller = smaller});
  return defined;
}

}  // namespace bokgi::operators
