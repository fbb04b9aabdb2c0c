#pragma once

#include "kit/definition.hpp"

namespace bokgi::proctors {

inline constexpr int kMost = 1'000'000;

struct Input {
  std::vector<int> rooms;  ///< The people in each.
  int per_chief = 0;
  int per_assistant = 0;
};

inline void format(Format& f, Input& in) {
  f.grid("A", in.rooms, {1}, f.length("N", in.rooms, {1, kMost}), {1, kMost});
  f.number("B", in.per_chief, {1, kMost});
  f.number("C", in.per_assistant, {1, kMost});
}

struct Room {
  int chiefs = 0;
  int excess = 0;  ///< People beyond the chief's share; negative if there is room to spare.
  int assistants = 0;
};

inline Room with_chief(int people, const Input& in) {
  return {.chiefs = 1, .excess = people - in.per_chief};
}

inline std::int64_t assistants_for(std::int64_t excess, int per_assistant) {
  return (std::max<std::int64_t>(0, excess) + per_assistant - 1) / per_assistant;
}

inline std::int64_t added(std::int64_t total, const Room& room) {
  return total + room.chiefs + room.assistants;
}

/// A rule runs once for each of a million rooms, so the right ones are inlined.
template <template <auto> class Slot>
struct RulesIn {
  Slot<with_chief> chief;
  Slot<assistants_for> assist;
  Slot<added> add;
};
using Rules = RulesIn<Replaceable>;

struct Exam {
  const Input* in = nullptr;
  std::vector<Room> rooms;
  std::int64_t total = 0;
};

inline State state_of(const Exam& exam) {
  std::vector<int> unwatched;
  Numbers proctors;
  for (const Room& room : exam.rooms) {
    unwatched.push_back(std::max(0, room.excess));
    proctors.values.push_back(room.chiefs + room.assistants);
  }
  return row_state(unwatched, {{"proctors", proctors}, {"total", {{exam.total}}}});
}

/// Each frame shows one step in all the rooms.
inline void replay(const Input& in, const std::vector<Room>& staffed, std::int64_t total, Run<Exam>& run) {
  Exam exam{&in};
  for (const int people : in.rooms) exam.rooms.push_back({.excess = people});
  run.step("start", exam);
  run.next_round();
  exam.rooms = staffed;
  for (Room& room : exam.rooms) room.assistants = 0;
  run.step("chief", exam);
  exam.rooms = staffed;
  run.step("assist", exam);
  exam.total = total;
  run.step("add", exam);
}

template <template <auto> class Slot>
Outcome play(const RulesIn<Slot>& rules, const Input& in, Run<Exam>& run) {
  const bool is_observed = run.is_observed();
  std::vector<Room> staffed;
  std::int64_t total = 0;
  for (const int people : in.rooms) {
    Room room = rules.chief(people, in);
    room.assistants = static_cast<int>(rules.assist(room.excess, in.per_assistant));
    total = rules.add(total, room);
    if (is_observed) staffed.push_back(room);
  }
  run.count(std::ssize(in.rooms));
  if (is_observed) replay(in, staffed, total, run);
  return answer(total);
}

}  // namespace bokgi::proctors
