#include "embedded/conveyor_document.hpp"
#include "problems/conveyor/rules.hpp"

namespace bokgi::conveyor {
namespace {

// The top side runs to the right, and the underside back.
Spot spot_of(const Belt& belt, int position) {
  return position < belt.length ? Spot{0, position} : Spot{1, belt.size() - 1 - position};
}

void tell_walk(const Shot<Belt>& shot, int leavers, Scene& scene) {
  constexpr std::string_view kFates[] = {"walkers", "before-worn", "behind-robot"};
  const Belt& before = shot.before;
  std::string lists[3];
  for (int robot = 0; robot < std::ssize(before.robots); ++robot) {
    const int from = before.robots[robot];
    const bool walks = robot < leavers || shot.now.robots[robot - leavers] != from;
    std::string& list = lists[walks ? 0 : before.durability(from + 1) == 0 ? 1 : 2];
    add_to_list(list, from + 1);
    if (walks) list += formatted(" → {}", from + 2);
  }
  if (before.robots.empty()) scene.tell(shot.words("no-robots"));
  for (int fate = 0; fate < 3; ++fate) {
    if (!lists[fate].empty()) scene.tell(shot.words(kFates[fate], lists[fate]));
  }
}

void draw(const Shot<Belt>& shot, Scene& scene) {
  constexpr std::string_view kRobotShape = "M11 2h2v4h7v14H4V6h7zM8 10v3h2v-3zM14 10v3h2v-3zM8 16v1h8v-1z";
  const Belt& belt = shot.now;
  const Section& words = shot.words;
  scene.board = {.rows = 2, .columns = belt.length};
  for (int position = 0; position < belt.size(); ++position) {
    scene.spots.push_back(spot_of(belt, position));
    if (shot.step == "turn")
      scene.origins.push_back(spot_of(belt, (position + belt.size() - 1) % belt.size()));
    if (belt.durability(position) == 0) scene.lit.push_back(position);
  }
  scene.lit_meaning = words.text("worn");
  // It is -1 where a robot has just been loaded.
  const int leavers = static_cast<int>(std::ssize(shot.before.robots) - std::ssize(belt.robots));
  for (int robot = 0; robot < std::ssize(belt.robots); ++robot) {
    Marker& marker = scene.markers.emplace_back(
        Marker{{0, belt.robots[robot]}, {Symbol::Look::piece, "R", words.text("robot"), kRobotShape}});
    if (leavers >= 0 && shot.before.robots[robot + leavers] != belt.robots[robot])
      marker.from = Spot{0, shot.before.robots[robot + leavers]};
  }
  scene.note(words.text("worn"), belt.worn);
  if (shot.step == "turn") {
    scene.tell(words("turn", belt.size(), belt.durability(0)));
  } else if (shot.step == "walk") {
    tell_walk(shot, leavers, scene);
  } else if (shot.step == "load") {
    scene.tell(leavers < 0 ? words("load", belt.durability(0) + 1, belt.durability(0)) : words("no-load"));
    scene.tell(words(belt.worn >= belt.limit ? "stops" : "goes-on", belt.worn, belt.limit, shot.round));
    if (belt.worn >= belt.limit) scene.note(words.text("answer"), shot.round);
  } else {
    scene.tell(words("start", belt.length, belt.length + 1, belt.size(), belt.limit));
  }
  if (leavers > 0) scene.tell(words("leaves", belt.length));
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"late-exit", &Rules::turn, [](Belt& belt) { belt.carry(); }},
      {"wear-on-turn", &Rules::turn, around([](auto& turn, Belt& belt) {
         turn(belt);
         for (const int position : belt.robots) {
           if (belt.durability(position) > 0) belt.wear(position);
         }
       })},
      {"newest-first", &Rules::walk,
       [](const Rules& rules, Belt& belt) {
         for (int robot = static_cast<int>(belt.robots.size()) - 1; robot >= 0; --robot) {
           if (rules.may_walk(belt, robot)) rules.step_on(belt, belt.robots[robot]);
         }
         belt.unload();
       }},
      {"worn-cell-traps", &Rules::may_walk, around([](auto& may_walk, const Belt& belt, int robot) {
         return belt.durability(belt.robots[robot]) > 0 && may_walk(belt, robot);
       })},
      {"no-wear-at-exit", &Rules::step_on,
       [](Belt& belt, int& position) {
         if (++position != belt.exit()) belt.wear(position);
       }},
      {"load-first", &Rules::round,
       [](const Rules& rules, Belt& belt, Run<Belt>& run) {
         load(belt);
         run.step("load", belt);
         rules.turn(belt);
         run.step("turn", belt);
         rules.walk(rules, belt);
         run.step("walk", belt);
       }},
      {"exactly-k", &Rules::stops, [](int worn, int limit) { return worn == limit; }},
      {"top-only", &Rules::count_worn,
       [](const Belt& belt) {
         int worn = 0;
         for (int position = 0; position < belt.length; ++position)
           worn += belt.durability(position) == 0 ? 1 : 0;
         return worn;
       }},
  };
}

void repair(Input& in, Random& random) {
  in.limit = random.edgy({1, 2 * std::int64_t{in.length}});
}

// Weak cells wear out early, and robots then queue behind them on the strong ones.
void jam(Input& in, Random& random) {
  in.length = random.between(4, 10);
  in.limit = random.between(2, 2 * std::int64_t{in.length});
  in.durabilities.resize(2 * static_cast<std::size_t>(in.length));
  const int strongest = random.one_of({3, 6, 15});
  for (int& durability : in.durabilities) durability = random.one_in(4) ? 1 : random.between(2, strongest);
}

void outlast(Input& in, Random& random) {
  in.limit = 2 * in.length - random.one_of({0, 0, 1, 10});
}

// In the longest run one strong cell, just beyond the first robot's walk, loses only 1 in each lap.
std::vector<Input> corners() {
  Input longest{100, 200, std::vector(200, 1)};
  longest.durabilities[49] = 1'000;
  return {longest,
          {100, 200, std::vector(200, 1'000)},
          {100, 1, std::vector(200, 1'000)},
          {2, 4, std::vector(4, 1'000)}};
}

// The format cannot cut N, since the belt has two cells for each.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (int cut = in.length / 2; cut > 0; cut /= 2) {
    for (int first = 0; first + 2 * cut <= 2 * in.length; first += cut) {
      Input shorter{in.length - cut, std::min(in.limit, 2 * (in.length - cut)), in.durabilities};
      const auto gap = shorter.durabilities.begin() + first;
      shorter.durabilities.erase(gap, gap + 2 * static_cast<std::ptrdiff_t>(cut));
      inputs.push_back(shorter);
      shorter.limit = in.limit - 2 * cut;
      if (shorter.limit > 0) inputs.push_back(shorter);
    }
  }
  for (int less = in.limit / 2; less > 0; less /= 2)
    inputs.push_back({in.length, in.limit - less, in.durabilities});
  return inputs;
}

}  // namespace

const Problem& problem() {
  using enum Shape::Size;
  static const Defined<Input, Belt, Rules> defined(
      {.facts = {"conveyor", 20055, {1}, 512},
       .document = embedded::conveyor_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"jammed", small, jam}, {"max", large, outlast}};
           },
       .corners = corners,
       .smaller = smaller});
  return defined;
}

}  // namespace bokgi::conveyor
