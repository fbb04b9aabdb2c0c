#include "embedded/districts_document.hpp"
#include "problems/districts/rules.hpp"

namespace bokgi::districts {
namespace {

void show_people(const Plan& plan, Scene& scene) {
  for (const int people : plan.people->cells) scene.texts.push_back(std::to_string(people));
}

void draw_score(const Plan& plan, const Section& words, Scene& scene) {
  const Grid& districts = plan.districts;
  show_people(plan, scene);
  for (int at = 0; at < districts.size(); ++at) {
    const Spot spot = districts.spot(at);
    for (const Spot next : {ahead(spot, Compass::east), ahead(spot, Compass::south)}) {
      if (districts.holds(next) && districts[next] != districts[spot])
        scene.lines.push_back({spot, next, Line::Kind::wall});
    }
  }
  const Sums& sums = plan.sums;
  const auto [least, most] = std::minmax_element(sums.begin(), sums.end());
  scene.caption = words("score", sums[0], sums[1], sums[2], sums[3], sums[4], *most, *least, gap_of(sums));
  scene.note(words.text("gap"), gap_of(sums));
  scene.note(words.text("answer"), plan.answer);
}

bool is_thin(const Diamond& diamond) {
  return std::max(diamond.d1, diamond.d2) >= 2 * std::min(diamond.d1, diamond.d2) + 2;
}

std::vector<Diamond> diamonds_on(int side) {
  std::vector<Diamond> diamonds;
  for_each_diamond(Rules(), side, [&](const Diamond& diamond) { diamonds.push_back(diamond); });
  return diamonds;
}

void draw(const Shot<Plan>& shot, Scene& scene) {
  const Plan& plan = shot.now;
  const Diamond& diamond = plan.diamond;
  const Section& words = shot.words;
  if (shot.step == "score") return draw_score(plan, words, scene);
  if (shot.step == "start") {
    show_people(plan, scene);
    scene.caption =
        words("start", plan.people->sum(), with_commas(std::ssize(diamonds_on(plan.people->rows))));
    return;
  }
  scene.blank = 0;
  for (const Spot corner : {diamond.top(), diamond.left(), diamond.right(), diamond.bottom()})
    scene.light(corner);
  scene.lit_meaning = words.text("corner");
  if (shot.step == "outline") {
    scene.caption =
        words("outline", diamond.x + 1, diamond.y + 1, diamond.d1, diamond.d2, name_of(diamond.top()),
              name_of(diamond.left()), name_of(diamond.right()), name_of(diamond.bottom()));
  } else if (shot.step == "fill") {
    scene.caption =
        words("fill", plan.districts.count(5) - shot.before.districts.count(5), plan.districts.count(5));
  } else {
    scene.caption = words("label", diamond.top().column + 1, diamond.left().row + 1, diamond.right().row + 1,
                          diamond.bottom().column + 1);
    if (is_thin(diamond)) scene.tell(words("thin"));
  }
}

// Gives these cells of a row to the boxes that hold them: to both, or else to that with the lower number.
void deal_by_boxes(Row& row, Columns cells, const Seams& seams, bool to_both) {
  const Columns left = cells & before(row.left_district == 1 ? seams.top : seams.bottom);
  const Columns right = cells & ~before(row.right_district == 2 ? seams.top : seams.bottom);
  row.middle &= ~cells;
  row.left = (row.left & ~cells) | (to_both || row.left_district < row.right_district ? left : left & ~right);
  row.right =
      (row.right & ~cells) | (to_both || row.right_district < row.left_district ? right : right & ~left);
}

auto by_boxes(bool to_both) {
  return around(
      [to_both](auto& divide, const Diamond& diamond, const Seams& seams, Rows& rows) {
        divide(diamond, seams, rows);
        for (Row& row : rows) deal_by_boxes(row, ~row.middle, seams, to_both);
      },
      "boxes");
}

// `reached(diamond, row)` gives the inner cells that district 5 does get.
auto filling_only(Columns (*reached)(const Diamond&, int)) {
  return around(
      [reached](auto& divide, const Diamond& diamond, const Seams& seams, Rows& rows) {
        divide(diamond, seams, rows);
        for (int r = diamond.top().row; r <= diamond.bottom().row; ++r)
          deal_by_boxes(rows[r], between(diamond.low(r) + 1, diamond.high(r) - 1) & ~reached(diamond, r),
                        seams, false);
      },
      "fill");
}

// In a rectangle with a side of 1, the inner cells touch only at their corners.
Columns flooded(const Diamond& diamond, int row) {
  if (diamond.d1 > 1 && diamond.d2 > 1) return ~Columns{0};
  return row == diamond.x + 1 ? between(diamond.y, diamond.y) : 0;
}

void add_triangles(const Diamond& diamond, Rows& rows) {
  const auto add = [&](int row, int low, int high) {
    rows[row].middle |= between(low, high);
    rows[row].left &= ~rows[row].middle;
    rows[row].right &= ~rows[row].middle;
  };
  const Spot top = diamond.top();
  const Spot bottom = diamond.bottom();
  for (int i = 0; i <= diamond.d1; ++i) {
    add(top.row + i, top.column - i, top.column);
    add(bottom.row - i, bottom.column, bottom.column + i);
  }
  for (int i = 0; i <= diamond.d2; ++i) {
    add(top.row + i, top.column, top.column + i);
    add(bottom.row - i, bottom.column - i, bottom.column);
  }
}

Mistakes<Input, Rules> mistakes() {
  const auto keeping_off = [](bool (*touches)(const Diamond&, int last)) {
    return around([touches](auto& fits, const Diamond& diamond,
                            int side) { return fits(diamond, side) && !touches(diamond, side - 1); },
                  "margin");
  };
  const auto shifted = [](int Seams::*seam, int by) {
    return around(
        [seam, by](auto& seams_of, const Diamond& diamond) {
          Seams seams = seams_of(diamond);
          seams.*seam += by;
          return seams;
        },
        "seams");
  };
  return {
      {"zero-side", &Rules::shortest_side, 0},
      {"left-column-missed:left", &Rules::fits,
       keeping_off([](const Diamond& d, int /*last*/) { return d.left().column == 0; })},
      {"left-column-missed:right", &Rules::fits,
       keeping_off([](const Diamond& d, int last) { return d.right().column == last; })},
      {"left-column-missed:bottom", &Rules::fits,
       keeping_off([](const Diamond& d, int last) { return d.bottom().row == last; })},
      {"border-only", &Rules::divide,
       filling_only([](const Diamond& /*diamond*/, int /*row*/) { return Columns{0}; })},
      {"flood-inside", &Rules::divide, filling_only(flooded)},
      {"triangle-fill", &Rules::divide,
       around(
           [](auto& divide, const Diamond& diamond, const Seams& seams, Rows& rows) {
             divide(diamond, seams, rows);
             add_triangles(diamond, rows);
           },
           "fill")},
      {"first-range-wins", &Rules::divide, by_boxes(false)},
      {"overlap-counted-twice", &Rules::divide, by_boxes(true)},
      {"seam-shifted:top", &Rules::seams, shifted(&Seams::top, -1)},
      {"seam-shifted:left", &Rules::seams, shifted(&Seams::left, 1)},
      {"seam-shifted:right", &Rules::seams, shifted(&Seams::right, -1)},
      {"seam-shifted:bottom", &Rules::seams, shifted(&Seams::bottom, 1)},
  };
}

// Under this choice the districts are as equal as the limits allow, so that it is almost surely the best.
Input balanced_for(const Diamond& diamond, int side, Random& random) {
  const Rules rules;
  Rows rows(side);
  rules.divide(diamond, rules.seams(diamond), rows);
  const Grid districts = numbered(rows);
  int fewest_cells = districts.size();
  for (int district = 1; district <= 5; ++district)
    fewest_cells = std::min(fewest_cells, districts.count(district));
  const int each = random.between(40, kMostPeople) * fewest_cells;
  Input in{Grid(side, side, 1)};
  for (int district = 1; district <= 5; ++district) {
    std::vector<Spot> spots = districts.all(district);
    random.shuffle(spots);
    int cells_left = static_cast<int>(spots.size());
    int people_left = std::max(0, each - cells_left);
    for (const Spot spot : spots) {
      const int wish = random.between(0, 2 * people_left / cells_left--);
      const int more = std::min(
          {std::max(wish, people_left - cells_left * (kMostPeople - 1)), people_left, kMostPeople - 1});
      in.people[spot] += more;
      people_left -= more;
    }
  }
  return in;
}

Input balanced(int side, bool thin, Random& random) {
  std::vector<Diamond> diamonds = diamonds_on(side);
  if (thin) std::erase_if(diamonds, [](const Diamond& diamond) { return !is_thin(diamond); });
  return balanced_for(diamonds[random.between(0, std::ssize(diamonds) - 1)], side, random);
}

Input lopsided(Random& random) {
  const int side = random.between(5, 7);
  Input in{Grid(side, side)};
  const int light = random.one_of({1, 3, 10});
  for (int& people : in.people.cells) people = random.between(1, light);
  for (int heavy = random.between(1, 4); heavy > 0; --heavy) {
    const Spot spot{random.edgy({0, side - 1}), random.edgy({0, side - 1})};
    in.people[spot] = random.between(20, kMostPeople);
  }
  return in;
}

// On the largest board: the longest sides, the largest square, and the greatest sums.
std::vector<Input> corners() {
  Random random(1);
  std::vector<Input> inputs = {{Grid(5, 5, 1)}};
  for (const Diamond diamond : {Diamond{1, 14, 14, 3}, {1, 3, 2, 15}, {1, 10, 9, 9}})
    inputs.push_back(balanced_for(diamond, kLongestSide, random));
  inputs.push_back({Grid(kLongestSide, kLongestSide, kMostPeople)});
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Plan, Rules> defined(
      {.facts = {.slug = "districts",
                 .number = 17779,
                 .time = {1},
                 .memory_limit_megabytes = 512,
                 .seeks = Seeks::lowest},
       .document = embedded::districts_document(),
       .format = format,
       .play = play,
       .mistakes = mistakes,
       .draw = draw,
       .generators =
           [] {
             return Generators<Input>{
                 {"balanced", Shape::Size::small,
                  +[](Random& random) { return balanced(random.between(5, 8), false, random); }},
                 {"thin", Shape::Size::small,
                  +[](Random& random) { return balanced(random.between(6, 8), true, random); }},
                 {"lopsided", Shape::Size::small, lopsided}};
           },
       .corners = corners});
  return defined;
}

}  // namespace bokgi::districts
