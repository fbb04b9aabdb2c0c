#include "embedded/migration_document.hpp"
#include "problems/migration/rules.hpp"

namespace bokgi::migration {
namespace {

std::string figure(double people) {
  return formatted("{:g}", std::round(people * 10) / 10);
}

void draw_unions(const Shot<Land>& shot, Scene& scene) {
  constexpr Tone kTones[] = {Tone::accent, Tone::warm, Tone::good, Tone::violet, Tone::bright};
  const Land& land = shot.now;
  std::vector<int> leaders;
  for (int at = 0; at < land.in->people.size(); ++at) {
    if (!land.is_united(at)) continue;
    if (land.leader_of(at) == at) leaders.push_back(at);
    const auto rank = std::lower_bound(leaders.begin(), leaders.end(), land.leader_of(at)) - leaders.begin();
    scene.markers.push_back({.at = scene.spot(at),
                             .symbol = {Symbol::Look::ground, "u", shot.words.text("union")},
                             .label = std::to_string(rank + 1),
                             .tone = kTones[rank % std::ssize(kTones)]});
  }
  constexpr std::size_t kMostTold = 3;
  scene.caption = shot.words(shot.step, leaders.size(), land.days);
  int number = 0;
  for (const int at : std::span(leaders).first(std::min(leaders.size(), kMostTold))) {
    const Country& all = land.countries[at];
    scene.tell(shot.words(shot.step == "group" ? "members" : "mean", ++number, all.members, figure(all.total),
                          figure(all.people)));
  }
}

void draw(const Shot<Land>& shot, Scene& scene) {
  const Land& land = shot.now;
  const Input& in = *land.in;
  for (const Country& country : land.countries)
    scene.texts.push_back(country.people == std::floor(country.people) ? "" : figure(country.people));
  if (std::count(scene.texts.begin(), scene.texts.end(), "") == in.people.size()) scene.texts.clear();
  for (const auto& [one, other] : land.borders) scene.lines.push_back({scene.spot(one), scene.spot(other)});
  scene.note(shot.words.text("days"), land.days);
  if (shot.step == "start") {
    scene.caption = shot.words("start", in.people.rows, in.low, in.high);
  } else if (shot.step != "open") {
    draw_unions(shot, scene);
  } else if (land.borders.empty()) {
    scene.caption = shot.words("quiet", in.low, in.high, land.days);
  } else {
    const auto [one, other] = land.borders.front();
    scene.caption = shot.words("open", in.low, in.high, land.borders.size(), name_of(scene.spot(one)),
                               name_of(scene.spot(other)), figure(land.gap(one, other)));
  }
}

// Where a rounded fraction meets a bound, the order of a program's additions decides, so nothing is
// predicted.
void share_fractions(Land& land) {
  const auto is_exact = [](double people) { return people * 4096 == std::floor(people * 4096); };
  constexpr double kTaint = 1e-11;  // Keeps a mean of rounded fractions from passing for exact.
  for (const int at : land.stirred) {
    const double mean = land.union_of(at).total / land.union_of(at).members;
    land.countries[at].people = is_exact(mean) ? mean : mean + kTaint;
  }
  for (const int at : land.stirred) {
    land.for_each_neighbour(at, [&](int neighbour) {
      const double gap = land.gap(at, neighbour);
      const bool is_close = std::min(std::abs(gap - land.in->low), std::abs(gap - land.in->high)) < 1e-7;
      if (is_close && !(is_exact(land.countries[at].people) && is_exact(land.countries[neighbour].people)))
        throw NoAnswer{};
    });
  }
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"strict-bounds", &Rules::open,
       [](Land& land) {
         open_where(land, [&](double gap) { return land.in->low < gap && gap < land.in->high; });
       }},
      {"one-big-union", &Rules::group,
       around(
           [](auto& group, Land& land) {
             group(land);
             for (const int at : land.stirred) land.unite(land.stirred.front(), at);
           },
           "joins")},
      {"touching-unions-join", &Rules::group,
       around(
           [](auto& group, Land& land) {
             group(land);
             for (const int at : land.stirred) {
               land.for_each_neighbour(at, [&](int neighbour) {
                 if (land.is_united(neighbour)) land.unite(at, neighbour);
               });
             }
           },
           "joins")},
      {"stops-after-first-union", &Rules::group, around([](auto& group, Land& land) {
         group(land);
         const int first = *std::min_element(land.stirred.begin(), land.stirred.end());
         for (const int at : land.stirred) {
           if (land.leader_of(at) != first) land.stand_alone(at);
         }
       })},
      {"exact-mean", &Rules::share, share_fractions},
      {"counts-unions", &Rules::count_day, [](Land& land) { land.days += land.unions(); }},
      {"counts-quiet-day", &Rules::result, [](const Land& land) { return land.days + 1; }},
      {"gives-up-at-2000", &Rules::result,
       around([](auto& result, const Land& land) { return land.date > kMostDays ? -1 : result(land); })},
  };
}

// Bounds that some gaps meet and others miss, anywhere between 0 and 100.
void repair(Input& in, Random& random) {
  const int spread = random.one_of({4, 9, 20, 50, 100});
  const int least = random.edgy({0, 100 - spread});
  for (int& people : in.people.cells) people = least + random.between(0, spread);
  in.low = random.between(1, std::max(1, spread / 3));
  in.high = in.low + random.between(0, spread / 2);
}

void stretch_to_limits(Input& in, Random& random) {
  in.low = random.edgy({1, 100});
  in.high = random.edgy({in.low, 100});
  for (int& people : in.people.cells) people = random.edgy({0, 100});
}

// A narrow range from near 0 takes a random map 100 to 200 days to settle.
void unsettle(Input& in, Random& random) {
  in.people = Grid(50, 50);
  for (int& people : in.people.cells) people = random.between(0, 100);
  in.low = 1;
  in.high = random.between(14, 30);
}

// One pair moves each day, along the rows and back: the mean of a pair is 7 away from the next country.
Input zigzag(int side, int days, Random& random) {
  constexpr int kGap = 7;
  const int cells = side * side;
  // Along the way: what each country starts with, and its mean with the one before.
  std::vector<int> starts(cells, 50);
  std::vector<int> means(cells + 1, 50);
  const auto opens = [](int one, int other) { return std::abs(one - other) == kGap; };
  const auto above = [&](int at) { return at < side || at % side == 0 ? -1 : at - 2 * (at % side) - 1; };
  for (int at = 1; at < cells;) {
    starts[at] = means[at - 1] + random.one_of({-kGap, kGap});
    means[at] = (means[at - 1] + starts[at]) / 2;
    bool fails = starts[at] < 0 || starts[at] > 100;
    if (const int up = above(at); up >= 0) {
      fails |= opens(starts[at], starts[up]) || opens(starts[at], means[up]) ||
               opens(starts[at], means[up + 1]) || opens(means[at], means[up + 1]);
    }
    if (const int up = above(at - 1); up >= 0) fails |= opens(means[at], means[up + 1]);
    at = fails ? std::max(1, at - random.between(0, 5)) : at + 1;
  }
  // The land as it stands with so many days to go.
  Input in{kGap, kGap, Grid(side, side)};
  const int front = cells - 1 - days;
  for (int at = 0; at < cells; ++at) {
    const Spot spot{at / side, at / side % 2 == 0 ? at % side : side - 1 - at % side};
    in.people[spot] = at > front ? starts[at] : means[std::min(at + 1, front)];
  }
  return in;
}

Input short_zigzag(Random& random) {
  const int side = random.between(2, 6);
  return zigzag(side, side * side - 1, random);
}

std::vector<Input> corners() {
  Random random(1);
  // One union of all, which a recursive search enters 2,500 deep.
  Input chequered{100, 100, Grid(50, 50)};
  for (int at = 0; at < 2'500; ++at) chequered.people.cells[at] = (at / 50 + at) % 2 * 100;
  return {{1, 1, Grid(1, 1)}, chequered, zigzag(50, kMostDays - 1, random), zigzag(50, kMostDays, random)};
}

Generators<Input> generators() {
  return {{"extremes", Shape::Size::tiny, stretch_to_limits},
          {"zigzag", Shape::Size::small, short_zigzag},
          {"max", Shape::Size::large, unsettle}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Land, Rules> defined({.facts = {"migration", 16234, {2}, 512},
                                                    .document = embedded::migration_document(),
                                                    .format = format,
                                                    .play = play,
                                                    .mistakes = mistakes,
                                                    .draw = draw,
                                                    .repair = repair,
                                                    .generators = generators,
                                                    .corners = corners});
  return defined;
}

}  // namespace bokgi::migration
