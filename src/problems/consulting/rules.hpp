#pragma once

#include "kit/definition.hpp"
#include "kit/sets.hpp"

namespace bokgi::consulting {

struct Job {
  int length = 0;
  int pay = 0;
};

struct Input {
  int days() const { return static_cast<int>(jobs.size()); }

  std::vector<Job> jobs;  ///< By the day that offers it, counting from 0.
};

inline void format(Format& f, Input& in) {
  f.records(in.jobs, f.length("N", in.jobs, {1, 15}), [&](Job& job) {
    f.number("T", job.length, {1, 5});
    f.number("P", job.pay, {1, 1'000});
  });
}

/// What has been decided before `day`, which is free.
struct Plan {
  bool is_over() const { return day >= in->days(); }

  const Input* in = nullptr;
  int day = 0;
  Set taken = 0;
  int pay = 0;
  int best_pay = 0;  ///< Of all plans, once the search has ended.
};

inline State state_of(const Plan& plan) {
  std::vector<int> calendar(plan.in->days());
  for (int start = 0; start < plan.in->days(); ++start) {
    if (!has(plan.taken, start)) continue;
    std::fill_n(calendar.begin() + start, std::min(plan.in->jobs[start].length, plan.in->days() - start),
                start + 1);
  }
  return row_state(calendar, {{"day", {{plan.day + 1}}}, {"pay", {{plan.pay}}}});
}

struct Options {
  bool may_take = false;
  bool may_skip = false;
};

struct Rules {
  Rule<bool(const Input&, int)> fits = [](const Input& in, int day) {
    return day + in.jobs[day].length <= in.days();
  };
  Rule<int(const Input&, int)> free_again = [](const Input& in, int day) {
    return day + in.jobs[day].length;
  };
  Rule<Options(const Rules&, const Plan&)> options = [](const Rules& rules, const Plan& plan) {
    return Options{.may_take = rules.fits(*plan.in, plan.day), .may_skip = true};
  };
};

inline Plan after_taking(const Rules& rules, Plan plan) {
  plan.taken |= Set{1} << plan.day;
  plan.pay += plan.in->jobs[plan.day].pay;
  plan.day = rules.free_again(*plan.in, plan.day);
  return plan;
}

inline void search(const Rules& rules, Plan plan, Run<Plan>& run) {
  for (; !plan.is_over(); ++plan.day) {
    run.count(1);
    const Options options = rules.options(rules, plan);
    if (options.may_take) search(rules, after_taking(rules, plan), run);
    if (!options.may_skip) return;
  }
  run.consider(plan.taken, plan.pay);
}

inline Outcome play(const Rules& rules, const Input& in, Run<Plan>& run) {
  Plan plan{&in};
  run.step("start", plan);
  search(rules, plan, run);
  plan.best_pay = static_cast<int>(run.best_score());
  while (!plan.is_over()) {
    run.next_round();
    if (has(run.shown(), plan.day)) {
      plan = after_taking(rules, plan);
      run.step("take", plan);
    } else {
      ++plan.day;
      run.step("skip", plan);
    }
  }
  run.step("stop", plan);
  return answer(plan.best_pay);
}

}  // namespace bokgi::consulting
