#include "embedded/consulting_document.hpp"
#include "problems/consulting/rules.hpp"

namespace bokgi::consulting {
namespace {

// The most that the days from this one on can pay, by the right rules.
std::int64_t best_from(const Input& in, int day) {
  Rehearsal<Plan> run;
  search(Rules(), {&in, day}, run);
  return run.best_score();
}

void tell_decision(const Shot<Plan>& shot, Scene& scene) {
  const Input& in = *shot.now.in;
  const Section& words = shot.words;
  const int day = shot.before.day;
  const Job job = in.jobs[day];
  const int last_day = day + job.length;
  scene.caption = shot.step == "take"    ? words("take", day + 1, last_day, job.pay, shot.now.day + 1)
                  : last_day > in.days() ? words("too-long", day + 1, last_day, in.days())
                                         : words("skip", day + 1);
  if (last_day <= in.days())
    scene.tell(words("prospects", job.pay, best_from(in, last_day), best_from(in, day + 1)));
}

void draw(const Shot<Plan>& shot, Scene& scene) {
  const Plan& plan = shot.now;
  const Input& in = *plan.in;
  const Section& words = shot.words;
  scene.blank = 0;
  scene.board.column_name = words.text("day");
  scene.inset.name = words.text("offers");
  for (int day = 0; day < in.days(); ++day) {
    const Job job = in.jobs[day];
    scene.inset.spots.insert(scene.inset.spots.end(), {{day, 0}, {day, 1}, {day, 2}});
    for (const int number : {day + 1, job.length, job.pay})
      scene.inset.labels.push_back(std::to_string(number));
    if (has(plan.taken, day) && job.length > 1 && day + 1 < in.days())
      scene.lines.push_back({{0, day}, {0, std::min(in.days(), day + job.length) - 1}, Line::Kind::track});
  }
  scene.note(words.text("pay"), plan.pay);
  if (shot.step == "start") {
    scene.caption = words("start", in.days());
  } else if (shot.step == "stop") {
    scene.caption = words("stop", plan.pay, plan.best_pay);
    scene.note(words.text("best"), plan.best_pay);
  } else {
    const auto today = static_cast<std::size_t>(shot.before.day);
    tell_decision(shot, scene);
    scene.lit = {today};
    scene.lit_meaning = words.text("today");
    scene.inset.lit = {3 * today + 1, 3 * today + 2};
  }
}

Set kept_greedily(const Rules& rules, const Input& in) {
  Set kept = 0;
  for (int day = in.days() - 1; day >= 0; --day) {
    const Set overlapped = kept & all_of(rules.free_again(in, day));
    int their_pay = 0;
    for (int later = day; later < in.days(); ++later)
      their_pay += has(overlapped, later) ? in.jobs[later].pay : 0;
    if (rules.fits(in, day) && in.jobs[day].pay > their_pay) kept = (kept & ~overlapped) | Set{1} << day;
  }
  return kept;
}

Options only_take_if(bool takes) {
  return {.may_take = takes, .may_skip = !takes};
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"last-day-refused", &Rules::fits,
       [](const Input& in, int day) { return day + in.jobs[day].length < in.days(); }},
      {"overrun-allowed", &Rules::fits, [](const Input& /*in*/, int /*day*/) { return true; }},
      {"rest-day", &Rules::free_again,
       [](const Input& in, int day) { return day + in.jobs[day].length + 1; }},
      {"last-day-shared", &Rules::free_again,
       [](const Input& in, int day) { return day + std::max(1, in.jobs[day].length - 1); }},
      {"must-take-first", &Rules::options, around([](auto& options, const Rules& rules, const Plan& plan) {
         return plan.day == 0 && rules.fits(*plan.in, 0) ? only_take_if(true) : options(rules, plan);
       })},
      {"take-whenever-free", &Rules::options,
       around([](auto& /*options*/, const Rules& rules,
                 const Plan& plan) { return only_take_if(rules.fits(*plan.in, plan.day)); },
              "strategy")},
      {"no-idle-days", &Rules::options,
       around(
           [](auto& options, const Rules& rules, const Plan& plan) {
             if (plan.taken == 0) return options(rules, plan);
             const int latest = static_cast<int>(std::bit_width(plan.taken)) - 1;
             return only_take_if(rules.free_again(*plan.in, latest) == plan.day &&
                                 rules.fits(*plan.in, plan.day));
           },
           "strategy")},
      {"backward-greedy", &Rules::options,
       around([](auto& /*options*/, const Rules& rules,
                 const Plan& plan) { return only_take_if(has(kept_greedily(rules, *plan.in), plan.day)); },
              "strategy")},
  };
}

// Most random jobs would not fit into a few days.
void repair(Input& in, Random& random) {
  const int longest = random.between(2, 5);
  for (Job& job : in.jobs) {
    if (job.length > std::min(longest, in.days()) && !random.one_in(5))
      job.length = random.between(1, longest);
  }
}

// With pay in step with length, many plans come close, and no greedy choice is safe.
void contend(Input& in, Random& random) {
  in.jobs.resize(random.between(4, 9));
  const int daily = random.one_of({2, 5, 10});
  for (Job& job : in.jobs) {
    job.length = random.between(1, 3);
    job.pay = job.length * daily + random.between(1 - daily, daily);
  }
}

std::vector<Input> corners() {
  Input only_the_last{std::vector<Job>(15, {5, 1})};
  only_the_last.jobs.back() = {1, 1'000};
  return {{{{1, 7}}},
          {{{2, 7}}},
          {{{5, 3}, {4, 2}, {3, 9}, {2, 4}}},
          {std::vector<Job>(15, {5, 1'000})},
          only_the_last,
          {std::vector<Job>(15, {1, 1'000})}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Plan, Rules> defined(
      {.facts = {.slug = "consulting",
                 .number = 14501,
                 .time = {2},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::highest},
       .document = embedded::consulting_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"contended", Shape::Size::tiny, contend}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::consulting
