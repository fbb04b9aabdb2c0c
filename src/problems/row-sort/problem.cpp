#include <set>

#include "embedded/row_sort_document.hpp"
#include "problems/row-sort/rules.hpp"

namespace bokgi::row_sort {
namespace {

std::string first_line(const Grid& array, bool is_row) {
  constexpr std::size_t kMostTold = 12;
  Numerals line;
  read_line(array, is_row, 0, line);
  std::string text;
  for (const int value : std::span(line).first(std::min(line.size(), kMostTold)))
    add_to_list(text, value, " ");
  return line.size() > kMostTold ? text + " …" : text;
}

void draw(const Shot<Table>& shot, Scene& scene) {
  const Table& table = shot.now;
  const Grid& array = table.array;
  const Grid& before = shot.before.array;
  const Section& words = shot.words;
  const Spot target = table.target();
  scene.in_use = {std::min(array.rows, table.room.row), std::min(array.columns, table.room.column)};
  if (shot.step == "sort") {
    scene.tell(words(table.sorted_rows ? "rows" : "columns", before.rows, before.columns,
                     first_line(before, table.sorted_rows), first_line(array, table.sorted_rows), array.rows,
                     array.columns));
  }
  // Only a mistaken run outgrows the room.
  if (scene.in_use != Spot{array.rows, array.columns}) scene.tell(words("cropped"));
  if (target.row < scene.in_use->row && target.column < scene.in_use->column) scene.light(target);
  scene.lit_meaning = words.text("target");
  scene.tell(!array.holds(target) ? words("outside", name_of(target))
                                  : words(table.has_wanted() ? "found" : "differs", name_of(target),
                                          array[target], table.in->wanted));
  scene.note(words.text("operations"), table.second);
  if (table.has_wanted() || table.second != Rules().last_second) return;
  scene.tell(words("never"));
  scene.note(words.text("answer"), -1);
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"square-sorts-columns", &Rules::sorts_rows,
       [](const Grid& array) { return array.rows > array.columns; }},
      {"counts-zeros", &Rules::drop_zeros, [](Numerals& /*line*/) {}},
      {"stops-at-zero", &Rules::drop_zeros,
       [](Numerals& line) { line.erase(std::find(line.begin(), line.end(), 0), line.end()); }},
      {"stale-tail", &Rules::rewrite, around([](auto& rewrite, const Rules& rules, Numerals& line) {
         const Numerals old = line;
         rewrite(rules, line);
         while (line.size() < old.size()) line.push_back(old[line.size()]);
       })},
      {"outside-crashes", &Rules::is_found,
       [](const Table& table) {
         if (!table.array.holds(table.target())) throw NoAnswer{Outcome::Kind::crash};
         return table.has_wanted();
       }},
      {"skips-time-zero", &Rules::is_found,
       around([](auto& is_found, const Table& table) { return table.second > 0 && is_found(table); })},
      {"stops-at-99", &Rules::last_second, 99},
      {"allows-101", &Rules::last_second, 101},
  };
}

// For each second up to the last, the inputs with this start whose cell and value first meet then.
std::vector<std::vector<Input>> aims_of(const Grid& start, int last_second) {
  const Rules rules;
  std::vector<Numerals> lines;
  std::vector<std::vector<Input>> aims(last_second + 1);
  std::set<std::array<int, 3>> seen;
  for (Table table{nullptr, start}; table.second <= last_second; operate(rules, table, lines)) {
    for (int at = 0; at < table.array.size(); ++at) {
      const Spot spot = table.array.spot(at);
      if (table.array[spot] != 0 && seen.insert({spot.row, spot.column, table.array[spot]}).second)
        aims[table.second].push_back({spot.row + 1, spot.column + 1, table.array[spot], start});
    }
  }
  return aims;
}

Grid random_start(Random& random) {
  Grid start(3, 3);
  const int largest = random.one_of({2, 3, 5, 9, kLargest});
  for (int& value : start.cells) value = random.edgy({1, largest});
  return start;
}

// A random cell and value hardly ever meet, so these are chosen by playing.
template <int Earliest, int Latest>
Input aimed(Random& random) {
  while (true) {
    const Grid start = random_start(random);
    const std::vector<Input> aims = aims_of(start, random.between(Earliest, Latest)).back();
    if (!aims.empty()) return aims[random.between(0, std::ssize(aims) - 1)];
  }
}

Input input_of(const std::array<int, 12>& numbers) {
  Input in{numbers[0], numbers[1], numbers[2]};
  in.start.cells.assign(numbers.begin() + 3, numbers.end());
  return in;
}

// Three each that first meet after 99, 100 and 101 operations. The order within a row makes no difference.
Input last_moment(Random& random) {
  constexpr std::array<int, 12> kFound[] = {
      {2, 3, 34, 20, 73, 11, 91, 79, 81, 33, 32, 20},  {5, 11, 11, 5, 4, 5, 2, 1, 1, 5, 3, 2},
      {31, 6, 2, 11, 12, 10, 6, 1, 10, 9, 2, 1},       {11, 19, 11, 12, 1, 9, 8, 2, 12, 6, 12, 1},
      {13, 26, 10, 3, 4, 3, 4, 4, 2, 3, 1, 1},         {9, 15, 4, 2, 2, 4, 3, 1, 1, 5, 2, 5},
      {24, 21, 2, 47, 17, 17, 11, 51, 48, 76, 84, 56}, {14, 16, 4, 4, 3, 5, 3, 4, 5, 2, 4, 2},
      {17, 24, 8, 8, 5, 5, 1, 2, 7, 12, 2, 1}};
  Input in = input_of(kFound[random.between(0, std::ssize(kFound) - 1)]);
  for (std::size_t first = 0; first < in.start.cells.size(); first += 3) {
    std::span<int> row = std::span(in.start.cells).subspan(first, 3);
    random.shuffle(row);
  }
  return in;
}

Input unaimed(Random& random) {
  const int reach = random.one_of({3, 8, kLargest});
  return {random.edgy({1, reach}), random.edgy({1, reach}), random.edgy({1, reach}), random_start(random)};
}

Input out_of_reach(Random& random) {
  Input in{kLargest, kLargest, kLargest};
  for (int& value : in.start.cells) value = random.between(1, kLargest);
  return in;
}

// The last grows the most, of 40,000 starts that a search tried.
std::vector<Input> corners() {
  return {{1, 1, kLargest, Grid(3, 3, kLargest)},
          {1, 3, 1, Grid(3, 3, 2)},
          input_of({1, 5, 100, 100, 1, 2, 3, 3, 3, 4, 4, 5}),
          input_of({100, 100, 100, 3, 49, 25, 52, 3, 1, 17, 26, 13})};
}

// A simpler start misses the old aim, so aim again, and sooner.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (const std::vector<Input>& aims : aims_of(in.start, 4))
    inputs.insert(inputs.end(), aims.begin(), aims.end());
  return inputs;
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"tiny", tiny, aimed<0, 4>}, {"aimed", small, aimed<3, 14>},  {"last-moment", small, last_moment},
          {"unaimed", small, unaimed}, {"late", large, aimed<15, 101>}, {"max", large, out_of_reach}};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Table, Rules> defined({.facts = {.slug = "row-sort",
                                                               .number = 17140,
                                                               .time = {0.5, /*has_extra=*/false},
                                                               .memory_limit_megabytes = 512,
                                                               .fixed_work = 86'000},
                                                     .document = embedded::row_sort_document(),
                                                     .format = format,
                                                     .play = play,
                                                     .mistakes = mistakes,
                                                     .draw = draw,
                                                     .generators = generators,
                                                     .corners = corners,
                                                     .smaller = smaller});
  return defined;
}

}  // namespace bokgi::row_sort
