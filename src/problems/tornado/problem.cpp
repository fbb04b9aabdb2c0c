#include "embedded/tornado_document.hpp"
#include "problems/tornado/rules.hpp"

namespace bokgi::tornado {
namespace {

Spot in_window(const Desert& desert, Spot spot) {
  return {spot.row - desert.corner.row, spot.column - desert.corner.column};
}

// Traced backwards from the tornado, until it leaves the window.
void draw_way_so_far(const Desert& desert, std::int64_t moves, Scene& scene) {
  auto leg = desert.way.begin();
  for (; moves > leg->length; ++leg) moves -= leg->length;
  for (Spot to = in_window(desert, desert.tornado); moves > 0;) {
    const Spot from = ahead(to, leg->heading, -1);
    if (!desert.sand.holds(from)) return;
    scene.lines.push_back({from, std::exchange(to, from), Line::Kind::track});
    if (--moves == 0 && leg != desert.way.begin()) moves = (--leg)->length;
  }
}

void draw_scatter(const Shot<Desert>& shot, Scene& scene) {
  const Desert& desert = shot.now;
  const Parcels& parcels = desert.parcels;
  const Spot cell = in_window(desert, desert.tornado);
  const int sand = shot.before.sand[cell];
  for (const Parcel& parcel : parcels) {
    if (parcel.amount > 0)
      scene.flows.push_back({cell, in_window(desert, parcel.to), std::to_string(parcel.amount)});
  }
  if (const Spot next = in_window(desert, parcels.back().to); sand > 0 && desert.sand.holds(next))
    scene.light(next);
  scene.lit_meaning = shot.words.text("rest");
  scene.caption = sand == 0
                      ? shot.words("no-sand", name_of(desert.tornado))
                      : shot.words("scatter", sand, parcels[0].amount, parcels[2].amount, parcels[4].amount,
                                   parcels[6].amount, parcels[8].amount, parcels.back().amount);
  if (desert.lost > shot.before.lost) scene.tell(shot.words("blown-off", desert.lost - shot.before.lost));
}

void draw(const Shot<Desert>& shot, Scene& scene) {
  constexpr std::string_view kFunnel = "M2 3h20v3H2zM5 8h15v3H5zM8 13h9v3H8zM9 18h4v3H9z";
  const Desert& desert = shot.now;
  const Section& words = shot.words;
  const Spot cell = in_window(desert, desert.tornado);
  scene.blank = 0;
  scene.board.corner = desert.corner;
  scene.markers = {{cell, {Symbol::Look::piece, "T", words.text("tornado"), kFunnel}, "", desert.heading}};
  scene.note(words.text("lost"), desert.lost);
  draw_way_so_far(desert, shot.round, scene);
  if (shot.step == "scatter") {
    draw_scatter(shot, scene);
  } else if (shot.step == "move") {
    scene.before = {};  // The window may have moved, but no sand has.
    scene.markers.front().from = ahead(cell, desert.heading, -1);
    scene.caption = words("move", name_of(desert.heading), name_of(desert.tornado), desert.sand[cell]);
  } else {
    scene.caption = words("start", name_of(desert.tornado));
  }
}

Mistakes<Input, Rules> mistakes() {
  const auto then = [](void (*change)(int sand, Parcels& parcels)) {
    return around([=](auto& split, int sand, Spot cell, Compass heading, Parcels& parcels) {
      split(sand, cell, heading, parcels);
      change(sand, parcels);
    });
  };
  return {
      {"clockwise", &Rules::way, around([](auto& way, int side) {
         std::vector<Leg> legs = way(side);
         for (std::size_t at = 1; at < legs.size(); at += 2) legs[at].heading = turned(legs[at].heading, 2);
         return legs;
       })},
      {"pattern-not-turned", &Rules::split,
       around([](auto& split, int sand, Spot cell, Compass /*heading*/, Parcels& parcels) {
         split(sand, cell, Compass::west, parcels);
       })},
      {"rounded-shares", &Rules::split, then([](int sand, Parcels& parcels) {
         for (std::size_t at = 0; at < kShares.size(); ++at) {
           const int rounded = (sand * kShares[at].percent + 50) / 100;
           parcels.back().amount -= rounded - std::exchange(parcels[at].amount, rounded);
         }
       })},
      {"rest-is-55", &Rules::split,
       then([](int sand, Parcels& parcels) { parcels.back().amount = sand * 55 / 100; })},
      {"lost-shares-stay", &Rules::land, around([](auto& land, Grid& sand, Parcels& parcels) {
         for (std::size_t at = 0; at < kShares.size(); ++at) {
           if (!sand.holds(parcels[at].to)) parcels.back().amount += parcels[at].amount;
         }
         return land(sand, parcels);
       })},
      {"lost-rest-uncounted", &Rules::land, around([](auto& land, Grid& sand, Parcels& parcels) {
         const int lost = land(sand, parcels);
         return sand.holds(parcels.back().to) ? lost : lost - parcels.back().amount;
       })},
      {"no-last-leg", &Rules::way, around([](auto& way, int side) {
         std::vector<Leg> legs = way(side);
         legs.pop_back();
         return legs;
       })},
  };
}

// Below 10 no share gets any sand, and below 100 not all do.
void repair(Input& in, Random& random) {
  const int most = random.one_of({30, 200, 1'000, 1'000});
  for (int& sand : in.sand.cells) sand = random.one_in(6) ? random.edgy({0, most}) : random.between(0, most);
  in.sand[in.centre()] = 0;
}

// Few enough to follow by hand, and often where a share is just whole or just short of it.
void heap(Input& in, Random& random) {
  in.sand = Grid(in.sand.rows, in.sand.rows);
  for (int heaps = random.between(1, 4); heaps > 0; --heaps) {
    const int sand = random.one_of({9, 10, 20, 49, 50, 99, 100, 700, 999, 1'000});
    in.sand.cells[random.between(0, in.sand.size() - 1)] = sand;
  }
  in.sand[in.centre()] = 0;
}

std::vector<Input> corners() {
  Input fullest{Grid(499, 499, 1'000)};
  fullest.sand[fullest.centre()] = 0;
  return {{Grid(3, 3)}, fullest};
}

// The format's cuts would bring sand to the centre.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (int cut = (in.sand.rows - 1) / 4 * 2; cut >= 2; cut = cut / 4 * 2) {
    for (const Spot corner :
         {Spot{cut / 2, cut / 2}, Spot{0, 0}, Spot{0, cut}, Spot{cut, 0}, Spot{cut, cut}}) {
      Input& part = inputs.emplace_back(Input{square_of(in.sand, corner, in.sand.rows - cut)});
      part.sand[part.centre()] = 0;
    }
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Desert, Rules> defined(
      {.facts = {"tornado", 20057, {1}, 512},
       .document = embedded::tornado_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .repair = repair,
       .generators =
           [] {
             return Generators<Input>{{"heaps", Shape::Size::small, heap}};
           },
       .corners = corners,
       .smaller = smaller});
  return defined;
}

}  // namespace bokgi::tornado
