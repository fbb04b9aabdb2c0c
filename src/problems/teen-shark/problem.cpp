#include "embedded/teen_shark_document.hpp"
#include "kit/symbols.hpp"
#include "problems/teen-shark/rules.hpp"

namespace bokgi::teen_shark {
namespace {

void draw_swim(const Shot<View>& shot, Scene& scene) {
  const Sea& was = shot.before.sea;
  const Sea& sea = shot.now.sea;
  const Section& words = shot.words;
  const int fish = shot.now.swimmer;
  const Spot from = spot_of(was.cell_of(fish));
  const Spot to = spot_of(sea.cell_of(fish));
  const Spot faced = ahead(from, compass_of(was.headings[fish]));
  scene.caption = words("faces", fish, name_of(from), name_of(compass_of(was.headings[fish])));
  if (to == from) return scene.tell(words("stays"));
  if (to != faced) {
    Compass way = Compass::north;
    while (ahead(from, way) != to) way = static_cast<Compass>(static_cast<int>(way) + 1);
    scene.tell(words(!is_inside(faced)    ? "meets-edge"
                     : faced == sea.shark ? "meets-shark"
                                          : "meets-closed",
                     name_of(way)));
  }
  scene.tell(words(was.fish_at(to) != 0 ? "trades" : "moves", name_of(to), was.fish_at(to)));
  for (int at = 0; at < kFishes; ++at) scene.origins.push_back(spot_of(at));
  std::swap(scene.origins[index_of(from)], scene.origins[index_of(to)]);
  scene.light(to);
  scene.lit_meaning = words.text("swimmer");
}

void draw_eat(const Shot<View>& shot, Scene& scene) {
  const Sea& was = shot.before.sea;
  const Sea& sea = shot.now.sea;
  const Section& words = shot.words;
  std::string prey;
  for (int cells = 1; cells < kSide; ++cells) {
    if (has(shot.now.targets, cells)) add_to_list(prey, was.fish_at(in_front(was, cells)));
  }
  scene.caption = words(prey.empty() ? "enters" : "hunts", prey);
  scene.tell(
      words("eats", was.fish_at(sea.shark), name_of(sea.shark), name_of(compass_of(sea.shark_heading))));
  if (prey.empty()) return;
  scene.path = {was.shark};
  while (scene.path.back() != sea.shark)
    scene.path.push_back(ahead(scene.path.back(), compass_of(was.shark_heading)));
}

void draw(const Shot<View>& shot, Scene& scene) {
  const Sea& sea = shot.now.sea;
  const Section& words = shot.words;
  scene.board.kind = Board::Kind::rooms;
  scene.blank = 0;
  scene.arrow_meaning = words.text("heading");
  for (int at = 0; at < kFishes; ++at) {
    if (sea.cells[at] != 0)
      scene.arrows.push_back({spot_of(at), compass_of(sea.headings[sea.cells[at]]), ""});
  }
  scene.note(words.text("eaten"), sea.eaten);
  if (shot.step == "start") {
    scene.caption = words("start");
    return;
  }
  scene.markers = {{.at = sea.shark,
                    .symbol = {Symbol::Look::actor, "S", words.text("shark"), kSharkOutline},
                    .heading = compass_of(sea.shark_heading)}};
  if (shot.step == "eat") return draw_eat(shot, scene);
  if (shot.step == "swim") return draw_swim(shot, scene);
  scene.caption = words("leaves", name_of(compass_of(sea.shark_heading)), sea.eaten);
  scene.note(words.text("answer"), shot.now.answer);
}

bool holds_fish(const Sea& sea, Spot spot) {
  return sea.fish_at(spot) != 0;
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"turn-not-kept", &Rules::swim, around([](auto& swim, const Rules& rules, Sea& sea, int fish) {
         const int heading = sea.headings[fish];
         swim(rules, sea, fish);
         sea.headings[fish] = heading;
       })},
      {"turns-clockwise", &Rules::turn, [](int heading) { return heading == 1 ? 8 : heading - 1; }},
      // These two come to the same, since only the shark leaves a cell empty.
      {"fish-avoid-empty", &Rules::is_open, holds_fish},
      {"old-cell-stays-blocked", &Rules::is_open, holds_fish},
      {"gap-stops-shark", &Rules::targets, around([](auto& targets, const Rules& rules, const Sea& sea) {
         int gap = 1;
         while (sea.fish_at(in_front(sea, gap)) != 0) ++gap;
         return targets(rules, sea) & all_of(gap);
       })},
      {"reach-two", &Rules::reach, 2},
      {"greedy-bite", &Rules::targets, around([](auto& targets, const Rules& rules, const Sea& sea) {
         const auto fish_in = [&](Set target) {
           return sea.fish_at(in_front(sea, std::countr_zero(target)));
         };
         Set best = 0;
         for (Set left = targets(rules, sea); left != 0; left &= left - 1) {
           if (best == 0 || fish_in(left) > fish_in(best)) best = first_of(left);
         }
         return best;
       })},
      {"headings-not-restored", &Rules::restore,
       [](Sea& sea, const Sea& saved) {
         const auto headings = sea.headings;
         sea = saved;
         sea.headings = headings;
       }},
  };
}

Input any_sea(Random& random) {
  Input in;
  for (int at = 0; at < kFishes; ++at) in.fishes[at] = {at + 1, random.between(1, 8)};
  random.shuffle(in.fishes);
  return in;
}

// With any other first heading the shark faces the edge, and leaves at once.
Input open_sea(Random& random) {
  Input in = any_sea(random);
  in.fishes[0].heading = random.between(5, 7);
  return in;
}

template <int Tries>
Input busiest_sea(Random& random) {
  const Rules rules;
  Input busiest;
  for (std::int64_t tried = 0, most_work = 0; tried < Tries; ++tried) {
    const Input in = open_sea(random);
    Rehearsal<View> run;
    play(rules, in, run);
    if (run.work > most_work) busiest = in;
    most_work = std::max(most_work, run.work);
  }
  return busiest;
}

// Found by climbing: the most plays, and a shark that eats every fish.
std::vector<Input> corners() {
  return {{{{{1, 6},
             {4, 2},
             {13, 5},
             {9, 2},
             {16, 5},
             {8, 3},
             {11, 1},
             {12, 8},
             {2, 8},
             {6, 6},
             {7, 1},
             {3, 6},
             {5, 4},
             {14, 3},
             {15, 3},
             {10, 5}}}},
          {{{{15, 5},
             {5, 6},
             {1, 4},
             {8, 7},
             {7, 1},
             {11, 6},
             {12, 1},
             {2, 8},
             {6, 8},
             {14, 5},
             {4, 8},
             {13, 6},
             {9, 2},
             {10, 4},
             {3, 8},
             {16, 5}}}}};
}

std::vector<Input> with_a_fish_facing_up(const Input& in) {
  std::vector<Input> inputs;
  for (int at = kFishes - 1; at >= 0; --at) {
    if (in.fishes[at].heading > 1) inputs.emplace_back(in).fishes[at].heading = 1;
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, View, Rules> defined({.facts = {.slug = "teen-shark",
                                                              .number = 19236,
                                                              .time = {1, /*has_extra=*/false},
                                                              .memory_limit_megabytes = 512,
                                                              .seeks = Seeks::highest},
                                                    .document = embedded::teen_shark_document(),
                                                    .format = format,
                                                    .play = play,
                                                    .mistakes = mistakes,
                                                    .draw = draw,
                                                    .generators =
                                                        [] {
                                                          return Generators<Input>{
                                                              {"tiny", Shape::Size::tiny, open_sea},
                                                              {"any", Shape::Size::small, any_sea},
                                                              {"busy", Shape::Size::small, busiest_sea<4>},
                                                              {"max", Shape::Size::large, busiest_sea<200>}};
                                                        },
                                                    .corners = corners,
                                                    .smaller = with_a_fish_facing_up});
  return defined;
}

}  // namespace bokgi::teen_shark
