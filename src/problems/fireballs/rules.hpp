#pragma once

#include "kit/definition.hpp"

namespace bokgi::fireballs {

struct Ball {
  Spot at;
  int mass = 0;
  int speed = 0;
  int direction = 0;  ///< As a Compass.
};

struct Input {
  int size = 0;
  int rounds = 0;
  std::vector<Ball> balls;
};

inline void format(Format& f, Input& in) {
  const Extent size = f.size("N", in.size, {4, 50});
  const Extent balls = f.length("M", in.balls, {0, std::int64_t{in.size} * in.size});
  f.rounds("K", in.rounds, {1, 1'000});
  Grid taken(in.size, in.size);
  f.records(in.balls, balls, [&](Ball& ball) {
    f.position("r", ball.at.row, size, 1);
    f.position("c", ball.at.column, size, 1);
    f.promise_own_cell(taken, ball.at, "r");
    f.number("m", ball.mass, {1, 1'000});
    f.number("s", ball.speed, {1, 1'000});
    f.number("d", ball.direction, {0, 7});
  });
}

struct Game {
  Grid counts;  ///< Of the balls in each cell.
  std::vector<Ball> balls;
  int rounds_left = 0;
  Grid places = counts;  ///< Where each cell's next ball goes, while crowds are gathered.
};

inline State state_of(const Game& game) {
  std::vector<std::array<int, 5>> sorted;
  sorted.reserve(game.balls.size());
  Numbers masses{std::vector<std::int64_t>(game.counts.size())};
  for (const Ball& ball : game.balls) {
    sorted.push_back({ball.at.row + 1, ball.at.column + 1, ball.mass, ball.speed, ball.direction});
    masses.values[game.counts.index(ball.at)] += ball.mass;
  }
  std::sort(sorted.begin(), sorted.end());
  Numbers balls;
  for (const auto& ball : sorted) balls.values.insert(balls.values.end(), ball.begin(), ball.end());
  return grid_state(game.counts, {{"mass", masses}, {"balls", balls}});
}

inline int mass_of(std::span<const Ball> balls) {
  int mass = 0;
  for (const Ball& ball : balls) mass += ball.mass;
  return mass;
}

inline std::int64_t speed_of(std::span<const Ball> balls) {
  std::int64_t speed = 0;
  for (const Ball& ball : balls) speed += ball.speed;
  return speed;
}

inline void move(Game& game) {
  const int size = game.counts.rows;
  const auto wrapped = [=](int place) { return place + (place < 0 ? size : 0) - (place >= size ? size : 0); };
  for (Ball& ball : game.balls) {
    --game.counts[ball.at];
    const Spot far = ahead(ball.at, static_cast<Compass>(ball.direction), ball.speed % size);
    ball.at = {wrapped(far.row), wrapped(far.column)};
    ++game.counts[ball.at];
  }
}

/// The balls of one cell.
using Crowd = std::span<const Ball>;

/// Removes the balls of cells that hold so many, and lists them cell by cell.
inline std::vector<Ball> take_crowds(Game& game, int fewest) {
  std::vector<Ball> met(game.balls.size());
  std::size_t meeting = 0;
  std::size_t alone = 0;
  // Writing each to both lists saves a branch that no processor can guess.
  for (const Ball ball : game.balls) {
    const std::size_t meets = game.counts[ball.at] >= fewest ? 1 : 0;
    met[meeting] = game.balls[alone] = ball;
    meeting += meets;
    alone += 1 - meets;
  }
  game.balls.resize(alone);
  met.resize(meeting);
  std::vector<Ball> crowds(meeting);
  for (const Ball& ball : met) game.places[ball.at] = -1;
  for (int end = 0; const Ball& ball : met) {
    std::int32_t& place = game.places[ball.at];
    if (place < 0) place = std::exchange(end, end + game.counts[ball.at]);
    crowds[place++] = ball;
  }
  return crowds;
}

struct Rules {
  int fewest_that_merge = 2;
  Rule<bool(int)> lasts = [](int mass) { return mass > 0; };
  Rule<std::int64_t(Crowd)> speed = [](Crowd crowd) { return speed_of(crowd) / std::ssize(crowd); };
  Rule<bool(Crowd)> leaves_straight = [](Crowd crowd) {
    return std::all_of(crowd.begin(), crowd.end(),
                       [&](const Ball& ball) { return (ball.direction + crowd[0].direction) % 2 == 0; });
  };
  Rule<void(const Rules&, Game&)> merge = [](const Rules& rules, Game& game) {
    const std::vector<Ball> crowds = take_crowds(game, rules.fewest_that_merge);
    for (Crowd left = crowds; !left.empty();) {
      const Crowd crowd = left.first(std::exchange(game.counts[left[0].at], 0));
      left = left.subspan(crowd.size());
      rules.split(crowd, game);
    }
  };

  void split(Crowd crowd, Game& game) const {
    const int mass = mass_of(crowd) / 5;
    if (!lasts(mass)) return;
    const std::int64_t shared_speed = speed(crowd);
    if (shared_speed > INT32_MAX / 100) throw NoAnswer{};  // A mistaken program may overflow next.
    for (int direction = leaves_straight(crowd) ? 0 : 1; direction < 8; direction += 2)
      game.balls.push_back({crowd[0].at, mass, static_cast<int>(shared_speed), direction});
    game.counts[crowd[0].at] = 4;
  }
};

inline Outcome play(const Rules& rules, const Input& in, Run<Game>& run) {
  Game game{Grid(in.size, in.size), in.balls, in.rounds};
  for (const Ball& ball : in.balls) ++game.counts[ball.at];
  run.step("start", game);
  while (game.rounds_left-- > 0) {
    run.next_round();
    run.count(game.counts.size() + std::ssize(game.balls));
    move(game);
    run.step("move", game);
    rules.merge(rules, game);
    run.step("merge", game);
  }
  return answer(mass_of(game.balls));
}

}  // namespace bokgi::fireballs
