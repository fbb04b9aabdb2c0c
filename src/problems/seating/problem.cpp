#include "embedded/seating_document.hpp"
#include "problems/seating/rules.hpp"

namespace bokgi::seating {
namespace {

void draw_seat(const Shot<Room>& shot, Scene& scene) {
  const Room& room = shot.now;
  const Section& words = shot.words;
  const Student& student = room.in->students[shot.round - 1];
  const Seat& chosen = room.chosen;
  int equals = 0;
  for (const Seat& seat : room.options) {
    if (seat.liked == chosen.liked) scene.light(seat.at);
    if (seat.appeal() == chosen.appeal()) ++equals;
  }
  scene.lit_meaning = words.text("rivals");
  const Symbol liked_one{Symbol::Look::ground, "+", words.text("friend")};
  for (const int other : student.liked) {
    for (const Spot spot : room.seats.all(other)) scene.markers.push_back({spot, liked_one});
  }
  const auto& liked = student.liked;
  scene.caption = words("sits", student.number, liked[0], liked[1], liked[2], liked[3], name_of(chosen.at));
  scene.tell(room.options.size() == 1 ? words("last-seat")
             : scene.lit.size() == 1  ? words("by-liked", chosen.liked)
             : equals == 1            ? words("by-free", chosen.liked, scene.lit.size(), chosen.free)
                                      : words("by-place", chosen.liked, chosen.free, equals));
}

void draw(const Shot<Room>& shot, Scene& scene) {
  const Room& room = shot.now;
  const Grid& points = room.points;
  scene.blank = kFree;
  if (shot.step == "start") scene.caption = shot.words("start", room.seats.rows, room.seats.size());
  if (shot.step == "seat") draw_seat(shot, scene);
  if (shot.step != "score") return;
  for (int at = 0; at < points.size(); ++at)
    scene.texts.push_back(formatted("{}:{}", room.seats.cells[at], points.cells[at]));
  scene.caption = shot.words("score", points.count(1), points.count(10), points.count(100),
                             points.count(1000), points.sum());
  scene.note(shot.words.text("total"), points.sum());
}

void sit_top_left_by_default(Room& room, const Student& student) {
  if (room.chosen.appeal() == std::pair(0, 0)) room.chosen.at = {};
  room.seats[room.chosen.at] = student.number;
}

Grid score_on_seating(const Rules& rules, const Room& full) {
  Room room(*full.in);
  Grid points = room.seats;
  for (const Student& student : room.in->students) {
    rules.seat(room, student);
    const Spot spot = room.chosen.at;
    if (room.seats[spot] == student.number) points[spot] += rules.worth[room.rate(spot, student).liked];
  }
  return points;
}

auto miscounting(void (*change)(const Room&, Seat&)) {
  return [change, look = Rules().look](Room& room, const Student& student) {
    look(room, student);
    for (Seat& seat : room.options) change(room, seat);
  };
}

Mistakes<Input, Rules> mistakes() {
  return {
      {"zero-best-default:scores-zero", &Rules::sit, sit_top_left_by_default},
      {"zero-best-default:crashes", &Rules::sit,
       [](Room& room, const Student& student) {
         sit_top_left_by_default(room, student);
         if (&student == &room.in->students.back() && room.seats.count(kFree) > 0)
           throw NoAnswer{Outcome::Kind::crash};
       }},
      {"zero-best-unseated", &Rules::sit,
       [](Room& room, const Student& student) {
         if (room.chosen.appeal() > std::pair(0, 0)) room.seats[room.chosen.at] = student.number;
       }},
      {"no-empty-tiebreak", &Rules::look, miscounting([](const Room&, Seat& seat) { seat.free = 0; })},
      {"edge-is-empty", &Rules::look, miscounting([](const Room& room, Seat& seat) {
         for (const Compass side : kSides) seat.free += room.seats.holds(ahead(seat.at, side)) ? 0 : 1;
       })},
      {"by-number", [](Input& in) { std::sort(in.students.begin(), in.students.end()); }},
      {"score-on-seating", &Rules::score, score_on_seating},
      {"zero-scores-one", &Rules::worth, {1, 1, 10, 100, 1000}},
  };
}

/// The student likes the first four of these that the limits allow, and then the lowest numbers.
void befriend(Student& student, std::vector<int> wishes) {
  wishes.insert(wishes.end(), {1, 2, 3, 4, 5});
  student.liked = {};
  auto wish = wishes.begin();
  for (int& other : student.liked) {
    while (*wish == kFree || *wish == student.number || student.likes(*wish)) ++wish;
    other = *wish;
  }
}

/// Each likes students who are at most `reach` lines away.
Input enrol(int size, int reach, Random& random) {
  const int count = size * size;
  Input in{size, std::vector<Student>(count)};
  for (int line = 0; line < count; ++line) in.students[line].number = line + 1;
  random.shuffle(in.students);
  for (int line = 0; line < count; ++line) {
    std::vector<int> wishes(12);
    for (int& wish : wishes)
      wish = in.students[random.between(std::max(0, line - reach), std::min(count - 1, line + reach))].number;
    befriend(in.students[line], wishes);
  }
  return in;
}

// Chance almost never gives four liked neighbours, so students come to like those that they got.
Input settle_in(int size, Random& random) {
  Input in = enrol(size, size * size, random);
  Room room(in);
  const Rules rules;
  for (const Student& student : in.students) rules.seat(room, student);
  for (Student& student : in.students) {
    std::vector<int> wishes;
    for (const Compass side : kSides) {
      const Spot beside = ahead(room.seats.find(student.number), side);
      if (room.seats.holds(beside) && !random.one_in(8)) wishes.push_back(room.seats[beside]);
    }
    wishes.insert(wishes.end(), student.liked.begin(), student.liked.end());
    befriend(student, wishes);
    random.shuffle(student.liked);
  }
  return in;
}

Input any_class(int size, Random& random) {
  return random.one_in(5) ? settle_in(size, random) : enrol(size, random.one_of({4, 8, 400, 400}), random);
}

Generators<Input> generators() {
  using enum Shape::Size;
  return {{"tiny", tiny, +[](Random& random) { return any_class(3, random); }},
          {"modest", small, +[](Random& random) { return any_class(random.between(4, 7), random); }},
          {"friendly", small, +[](Random& random) { return settle_in(random.between(3, 6), random); }},
          {"any", large, +[](Random& random) { return any_class(random.between(8, 20), random); }},
          {"max", large, +[](Random& random) { return any_class(20, random); }}};
}

std::vector<Input> corners() {
  Random random(1);
  std::vector<Input> inputs = {settle_in(3, random), settle_in(20, random), enrol(20, 0, random)};
  for (const int size : {5, 8, 10, 11, 12, 16, 19, 20}) inputs.push_back(enrol(size, size * size, random));
  return inputs;
}

// Smaller rooms, each for a run of the lines. The students' numbers keep their order.
std::vector<Input> smaller(const Input& in) {
  std::vector<Input> inputs;
  for (int size = 3; size < in.size; ++size) {
    const int spare = in.size * in.size - size * size;
    for (int first = 0; first <= spare; first += spare / 7) {
      inputs.push_back({size, {in.students.begin() + first, in.students.end() - (spare - first)}});
      std::vector<int> names(in.students.size() + 1);
      for (const Student& student : inputs.back().students) names[student.number] = 1;
      for (int last = 0; int& name : names) name = name != 0 ? ++last : 0;
      for (Student& student : inputs.back().students) {
        const auto& liked = student.liked;
        student.number = names[student.number];
        befriend(student, {names[liked[0]], names[liked[1]], names[liked[2]], names[liked[3]]});
      }
    }
  }
  return inputs;
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Room, Rules> defined({.facts = {"seating", 21608, {1, false}, 1024},
                                                    .document = embedded::seating_document(),
                                                    .format = format,
                                                    .play = play,
                                                    .mistakes = mistakes,
                                                    .draw = draw,
                                                    .generators = generators,
                                                    .corners = corners,
                                                    .smaller = smaller});
  return defined;
}

}  // namespace bokgi::seating
