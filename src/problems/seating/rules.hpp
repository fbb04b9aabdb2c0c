#pragma once

#include "kit/definition.hpp"

namespace bokgi::seating {

inline constexpr int kFree = 0;

struct Student {
  bool likes(int other) const { return std::count(liked.begin(), liked.end(), other) != 0; }
  bool operator<(const Student& other) const { return number < other.number; }

  int number = 0;
  std::array<int, 4> liked = {};
};

struct Input {
  int size = 0;
  std::vector<Student> students;  ///< In the order in which they sit down.
};

inline void format(Format& f, Input& in) {
  f.size("N", in.size, {3, 20});
  const int count = in.size * in.size;
  std::vector<int> lines(count + 1);
  f.records(in.students, {count}, [&](Student& student) {
    f.number("student", student.number, {1, count});
    f.promise(++lines[student.number] == 1, "student", "student-twice", student.number);
    for (int& other : student.liked) {
      f.number("liked", other, {1, count});
      f.promise(other != student.number, "liked", "likes-self", other);
      f.promise(std::count(student.liked.data(), &other, other) == 0, "liked", "liked-twice", other);
    }
  });
}

/// A seat, and its neighbours as one student counts them.
struct Seat {
  std::pair<int, int> appeal() const { return {liked, free}; }

  Spot at;
  int liked = 0;
  int free = 0;
};

struct Room {
  explicit Room(const Input& input) : in(&input), seats(input.size, input.size) {}

  Seat rate(Spot spot, const Student& student) const {
    Seat seat{spot};
    for (const Compass side : kSides) {
      const Spot beside = ahead(spot, side);
      if (!seats.holds(beside)) continue;
      seat.liked += student.likes(seats[beside]) ? 1 : 0;
      seat.free += seats[beside] == kFree ? 1 : 0;
    }
    return seat;
  }

  const Input* in;
  Grid seats;
  std::vector<Seat> options;  ///< The free seats that the latest student saw, in reading order.
  Seat chosen;
  Grid points;  ///< Of each seat, once the room is scored.
};

inline State state_of(const Room& room) {
  return grid_state(room.seats, {{"total", {{room.points.sum()}}}});
}

struct Rules {
  Rule<void(Room&, const Student&)> look = [](Room& room, const Student& student) {
    room.options.clear();
    for (Spot spot; spot.row < room.seats.rows; ++spot.row) {
      for (spot.column = 0; spot.column < room.seats.columns; ++spot.column) {
        if (room.seats[spot] == kFree) room.options.push_back(room.rate(spot, student));
      }
    }
  };
  Rule<void(Room&, const Student&)> sit = [](Room& room, const Student& student) {
    room.seats[room.chosen.at] = student.number;
  };
  /// By the number of liked neighbours.
  std::array<int, 5> worth = {0, 1, 10, 100, 1000};
  Rule<Grid(const Rules&, const Room&)> score = [](const Rules& rules, const Room& room) {
    Grid points(room.seats.rows, room.seats.columns);
    for (const Student& student : room.in->students) {
      for (const Spot spot : room.seats.all(student.number))
        points[spot] = rules.worth[room.rate(spot, student).liked];
    }
    return points;
  };

  void seat(Room& room, const Student& student) const {
    look(room, student);
    // Of equal seats this keeps the first: the smallest row, and then the smallest column.
    room.chosen = *std::max_element(room.options.begin(), room.options.end(),
                                    [](const Seat& a, const Seat& b) { return a.appeal() < b.appeal(); });
    sit(room, student);
  }
};

inline Outcome play(const Rules& rules, const Input& in, Run<Room>& run) {
  Room room(in);
  run.step("start", room);
  for (const Student& student : in.students) {
    run.next_round();
    run.count(2 * room.seats.size());
    rules.seat(room, student);
    run.step("seat", room);
  }
  room.points = rules.score(rules, room);
  run.step("score", room);
  return answer(room.points.sum());
}

}  // namespace bokgi::seating
