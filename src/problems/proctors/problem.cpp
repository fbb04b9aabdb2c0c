#include "embedded/proctors_document.hpp"
#include "problems/proctors/rules.hpp"

namespace bokgi::proctors {
namespace {

void draw(const Shot<Exam>& shot, Scene& scene) {
  constexpr std::size_t kMostRoomsTold = 5;
  const Exam& exam = shot.now;
  const Input& in = *exam.in;
  const Section& words = shot.words;
  std::int64_t chiefs = 0;
  std::int64_t assistants = 0;
  for (const Room& room : exam.rooms) {
    chiefs += room.chiefs;
    assistants += room.assistants;
  }
  if (shot.step == "assist" || shot.step == "add") {
    for (const Room& room : exam.rooms)
      scene.texts.push_back(formatted("{}{:+}", room.chiefs, room.assistants));
  }
  scene.board.column_name = words.text("room");
  scene.note(words.text("chiefs"), chiefs);
  scene.note(words.text("assistants"), assistants);
  if (shot.step == "start") {
    scene.caption = words("start", in.rooms.size(), in.per_chief, in.per_assistant);
  } else if (shot.step == "chief") {
    scene.caption = words("chief", in.per_chief);
  } else if (shot.step == "assist") {
    scene.caption = words("assist");
    for (std::size_t at = 0; at < std::min(kMostRoomsTold, exam.rooms.size()); ++at) {
      const Room& room = exam.rooms[at];
      scene.tell(room.excess <= 0 && room.assistants == 0
                     ? words("needs-none", at + 1)
                     : words("needs", at + 1, room.excess, in.per_assistant, room.assistants));
    }
  } else {
    scene.caption = words("add", chiefs, assistants, exam.total);
    scene.note(words.text("total"), exam.total);
  }
}

// The three ways to round up agree until the excess is negative.
auto unclamped(std::int64_t (*round_up)(std::int64_t excess, int each)) {
  return around([=](auto& assist, std::int64_t excess,
                    int each) { return excess < 0 ? round_up(excess, each) : assist(excess, each); },
                "negative-remainder");
}

// A room gets what it adds to the need of all the rooms so far. Every run has its own copy of this.
struct Pooling {
  template <class Assist>
  std::int64_t operator()(const Assist& assist, std::int64_t excess, int each) const {
    const std::int64_t before = assist(pool, each);
    pool += std::max<std::int64_t>(0, excess);
    return assist(pool, each) - before;
  }

  mutable std::int64_t pool = 0;
};

Mistakes<Input, Rules> mistakes() {
  return {
      {"b-c-swapped", [](Input& in) { std::swap(in.per_chief, in.per_assistant); }},
      {"chief-optional", &Rules::chief,
       [](int people, const Input& in) {
         const Room room = with_chief(people, in);
         const int each = in.per_assistant;
         return assistants_for(people, each) <= assistants_for(room.excess, each) ? Room{.excess = people}
                                                                                  : room;
       }},
      {"many-chiefs", [](Input& in) { in.per_assistant = std::max(in.per_chief, in.per_assistant); }},
      {"negative-remainder:modulo", &Rules::assist,
       unclamped([](std::int64_t excess, int each) { return excess / each + (excess % each != 0 ? 1 : 0); })},
      {"negative-remainder:ceil", &Rules::assist,
       unclamped([](std::int64_t excess, int each) { return excess / each; })},
      {"negative-remainder:padded", &Rules::assist,
       unclamped([](std::int64_t excess, int each) { return (excess + each - 1) / each; })},
      {"floor-division", &Rules::assist,
       [](std::int64_t excess, int each) { return excess > 0 ? excess / each : 0; }},
      {"always-one-more", &Rules::assist,
       [](std::int64_t excess, int each) { return excess > 0 ? excess / each + 1 : 0; }},
      {"pooled-rooms", &Rules::assist, around(Pooling{})},
      {"sum-32-bit", &Rules::add,
       [](std::int64_t total, const Room& room) { return static_cast<std::int32_t>(added(total, room)); }},
  };
}

// Half the rooms hold what a chief and some assistants can just watch, give or take one.
Input exam_of(Random& random, int rooms, int most) {
  Input in{std::vector<int>(rooms), random.edgy({1, most})};
  in.per_assistant = random.edgy({1, random.one_in(2) ? most : std::min(most, 5)});
  for (int& people : in.rooms) {
    const int full = in.per_chief + random.between(0, 3) * in.per_assistant;
    people = random.one_in(2) ? full + random.between(-1, 1) : random.edgy({1, std::min(2 * most, kMost)});
    people = std::clamp(people, 1, kMost);
  }
  return in;
}

Input fullest(Random& random) {
  Input in{std::vector<int>(kMost), random.between(1, kMost / 2), random.between(2, 20)};
  for (int& people : in.rooms) people = random.between(1, kMost);
  return in;
}

// The standard shapes would put a dozen inputs of megabytes into every check.
Generators<Input> generators() {
  using enum Shape::Size;
  return {{"tiny", tiny, [](Random& random) { return exam_of(random, random.between(1, 6), 9); }},
          {"modest", small, [](Random& random) { return exam_of(random, random.between(1, 30), 100); }},
          {"crowded", small, [](Random& random) { return exam_of(random, random.between(1, 8), kMost); }},
          {"many", large, [](Random& random) { return exam_of(random, random.between(100, 20'000), kMost); }},
          {"max", large, fullest}};
}

// With B = C = 1, everybody needs a proctor.
Input needing(std::int64_t total) {
  Input in{std::vector<int>((total + kMost - 1) / kMost, kMost), 1, 1};
  in.rooms.back() = static_cast<int>((total - 1) % kMost + 1);
  return in;
}

std::vector<Input> corners() {
  return {{{1}, 1, 1},
          {{kMost, kMost - 1, 1}, kMost, kMost},
          {{kMost}, 1, kMost - 2},
          needing(INT32_MAX),
          needing(INT32_MAX + std::int64_t{1}),
          needing(UINT32_MAX + std::int64_t{2}),
          {std::vector<int>(kMost, 1), kMost, 1},
          needing(std::int64_t{kMost} * kMost)};
}

}  // namespace

const Problem& problem() {
  static const Defined<Input, Exam, Rules> defined(
      {.facts = {"proctors", 13458, {2}, 512},
       .document = embedded::proctors_document(),
       .format = format,
       .play = play<Replaceable>,
       .mistakes = mistakes,
       .draw = draw,
       .generators = generators,
       .corners = corners,
       .tuned = [](const Input& in, Run<Exam>& run) { return play<Fixed>({}, in, run); }});
  return defined;
}

}  // namespace bokgi::proctors
